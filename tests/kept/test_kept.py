"""What each release stored opens whole today. Never change the files to make this pass."""

import json
import sqlite3
from contextlib import closing

import pytest

from league.core.models import User
from league.rulebooks.rules.editions import EDITIONS
from league.rulebooks.rules.files import read_file
from tests.builders import PASSWORD
from tests.exports.helpers import all_tables, run, unpack
from tests.kept.make import KEPT, unpack_database, version
from tests.kept.surface.stored import tags_in
from tests.live.site import Site

RELEASES = sorted(
    (each.parent for each in KEPT.glob("*/tables.json")),
    key=lambda folder: [int(part) for part in folder.name.split(".")],
)
NEWEST = RELEASES[-1]
EACH_RELEASE = pytest.mark.parametrize("kept", RELEASES, ids=[each.name for each in RELEASES])
# A forecast is not stored, and a later release may make a better one.
NOT_STORED = ("closing_chance",)
DJANGOS_OWN = {
    "auth_group",
    "auth_group_permissions",
    "core_user_groups",
    "core_user_user_permissions",
    "django_session",
}


def each_file(pattern):
    files = [file for kept in RELEASES for file in sorted(kept.glob(pattern))]
    return pytest.mark.parametrize("file", files, ids=[f"{f.parent.name}-{f.stem}" for f in files])


def leagues_of(kept):
    """By address, the tables that each league showed."""
    return json.loads((kept / "tables.json").read_text("utf-8"))


def check(kept, slug, tables):
    """A later release may add columns."""
    for name, rows in leagues_of(kept)[slug].items():
        columns = [column for column in rows[0] if column not in NOT_STORED]
        then, now = ([[row[c] for c in columns] for row in each] for each in (rows, tables[name]))
        assert now == then, name


def check_pages(client, slug):
    assert client.get(f"/leagues/{slug}/").status_code == 200
    matches = client.get(f"/api/v1/leagues/{slug}/matches").json()["items"]
    assert {client.get(f"/leagues/{slug}/matches/{m['id']}/").status_code for m in matches} == {200}


def test_the_first_release_and_this_one_are_kept():
    assert (RELEASES[0].name, NEWEST.name) == ("1.0.0", version())


def test_the_newest_has_a_row_in_every_table(tmp_path):
    """Those of Django's own apps apart, and an account's links to them."""
    with closing(sqlite3.connect(unpack_database(NEWEST, tmp_path))) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        empty = {n for (n,) in names if not database.execute(f'SELECT 1 FROM "{n}"').fetchone()}
    assert empty == DJANGOS_OWN, "give tests/kept/whole a row of each"


def test_the_newest_has_a_full_archive_and_a_rulebook_of_each_edition():
    editions = []
    for _, tables in map(unpack, NEWEST.glob("*.zip")):
        (edition,) = {team["edition"] for team in tables["teams.team"]}
        lacks = [] if EDITIONS[edition].has("expensive_mistakes") else ["teams.mistakeroll"]
        assert [name for name, rows in tables.items() if not rows] == lacks
        editions.append(edition)
    rulebooks = [read_file(file.read_bytes()).edition for file in NEWEST.glob("rulebook*.json")]
    assert sorted(editions) == sorted(rulebooks) == sorted(EDITIONS)


def test_the_newest_has_every_effect_and_step():
    stored = json.loads((KEPT / f"surface/{NEWEST.name}.json").read_text("utf-8"))["stored"]
    events = (row for file in NEWEST.glob("*.zip") for row in unpack(file)[1]["matches.event"])
    effects, steps = tags_in(event["body"] for event in events)
    assert effects == set(stored["record.effects holds"])
    assert steps == set(stored["pending.step holds"])


@EACH_RELEASE
def test_its_database_is_migrated(kept, tmp_path):
    site = Site(tmp_path)
    unpack_database(kept, site.data)
    script = (
        "import json; from tests.exports.helpers import all_tables, run;"
        "run('migrate'); run('audit');"
        f"print(json.dumps({{slug: all_tables(slug) for slug in {list(leagues_of(kept))}}}))"
    )
    for slug, tables in json.loads(site.manage("shell", "-v0", "-c", script)).items():
        check(kept, slug, tables)


@EACH_RELEASE
def test_its_backup_is_restored(db, client, settings, kept):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    run("restore", kept / "site.backup")
    run("audit")
    assert User.objects.get(username="founder").check_password(PASSWORD)
    client.force_login(User.objects.get(username="founder"))
    for slug in leagues_of(kept):
        check(kept, slug, all_tables(slug))
        check_pages(client, slug)


@each_file("*.zip")
def test_its_archive_is_loaded(db, file):
    run("import_league", file, "--league", file.stem)
    run("audit")
    check(file.parent, file.stem, all_tables(file.stem))


@each_file("rulebook*.json")
def test_its_rulebook_file_is_read(file):
    rules = read_file(file.read_bytes())
    assert (rules.kickoff.row(54).name, rules.prices.new_pitch) == ("Riot", 150_000)
