"""What each release stored opens whole today. Never change the files to make this pass."""

import gzip
import json
from pathlib import Path

import pytest

from league.core.models import User
from league.rulebooks.rules.files import read_file
from tests.builders import PASSWORD
from tests.exports.helpers import all_tables, run
from tests.live.site import Site

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/tables.json"))
EACH_RELEASE = pytest.mark.parametrize("kept", RELEASES, ids=[each.name for each in RELEASES])
# A forecast is not stored, and a later release may make a better one.
NOT_STORED = ("closing_chance",)


def check(kept, slug, tables):
    """A later release may add columns."""
    for name, rows in json.loads((kept / "tables.json").read_text("utf-8"))[slug].items():
        columns = [column for column in rows[0] if column not in NOT_STORED]
        then, now = ([[row[c] for c in columns] for row in each] for each in (rows, tables[name]))
        assert now == then, name


def check_pages(client, slug):
    assert client.get(f"/leagues/{slug}/").status_code == 200
    matches = client.get(f"/api/v1/leagues/{slug}/matches").json()["items"]
    assert {client.get(f"/leagues/{slug}/matches/{m['id']}/").status_code for m in matches} == {200}


def test_a_release_is_kept():
    assert "1.0.0" in [each.name for each in RELEASES]


@EACH_RELEASE
def test_its_database_is_migrated(kept, tmp_path):
    site = Site(tmp_path)
    site.data.mkdir()
    stored = gzip.decompress((kept / "turfwar.sqlite3.gz").read_bytes())
    (site.data / "turfwar.sqlite3").write_bytes(stored)
    site.manage("migrate")
    script = (
        "import json; from tests.exports.helpers import all_tables, run; run('audit');"
        "print(json.dumps({slug: all_tables(slug) for slug in ('demo', 'mud')}))"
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
    for slug in ("demo", "mud"):
        check(kept, slug, all_tables(slug))
        check_pages(client, slug)


@EACH_RELEASE
def test_its_archive_is_loaded(db, kept):
    run("import_league", kept / "mud.zip", "--league", "mud")
    run("audit")
    check(kept, "mud", all_tables())


@EACH_RELEASE
def test_its_rulebook_file_is_read(kept):
    rules = read_file((kept / "rulebook.json").read_bytes())
    assert (rules.kickoff.row(54).name, rules.prices.new_pitch) == ("Riot", 150_000)
