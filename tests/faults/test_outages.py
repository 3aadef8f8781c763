"""A real server whose disk takes no more, or whose database goes away, in mid-match."""

import os
import time
from contextlib import closing

import pytest

from tests.faults.table import Table
from tests.live import postgres
from tests.live.site import Site

# Each starts its own database, so a second run on PostgreSQL would only repeat the first.
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(bool(os.environ.get("DATABASE_URL")), reason="run with SQLite"),
]


def in_mid_match(site):
    (seeded,) = site.seed(tables=1, matches=3)
    table = Table(site.start(), seeded)
    table.play(3)
    table.choose()
    return table


def assert_play_goes_on(site, table, revision, server):
    """The refused tap left nothing behind, counts once now, and no restart was needed."""
    for _ in range(20):
        if table.phone.get("/healthz").status == 200:
            break
        time.sleep(0.5)
    assert (table.coach.poll().status, table.coach.revision) == (204, revision)
    refused = table.unanswered
    table.play(1)
    moved_on = table.coach.revision
    assert moved_on > revision
    assert (table.coach.send(refused).status, table.coach.revision) == (200, moved_on)
    table.play(5)
    assert (site.process, server.poll()) == (server, None)
    assert "agrees with its log" in site.manage("audit")
    assert "Traceback" not in site.log.read_text()


def test_a_full_disk_is_explained_and_play_goes_on_when_there_is_room(tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit the files of a running process")
    with Site(tmp_path) as site, closing((table := in_mid_match(site)).phone):
        server, revision = site.process, table.coach.revision
        limits = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        written = (site.data / "turfwar.sqlite3-wal").stat().st_size
        # Room for the start of the tap's transaction, and not for its end.
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (written + 5000, limits[1]))
        reply = table.tap()
        assert (reply.status, "disk is full" in reply.text) == (503, True)
        assert table.coach.open().status == 200
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, limits)
        assert_play_goes_on(site, table, revision, server)


def test_a_database_that_is_away_is_explained_and_play_goes_on_when_it_is_back(tmp_path):
    pytest.importorskip("psycopg_pool")
    if not postgres.programs():
        pytest.skip("needs PostgreSQL's server")
    with (
        postgres.Cluster() as cluster,
        Site(tmp_path, cluster.url) as site,
        closing((table := in_mid_match(site)).phone),
    ):
        server, revision = site.process, table.coach.revision
        cluster.crash()
        for reply in (table.tap(), table.phone.get("/healthz")):
            assert (reply.status, "cannot reach its database" in reply.text) == (503, True)
        cluster.start()
        assert_play_goes_on(site, table, revision, server)
