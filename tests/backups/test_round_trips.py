"""Whatever has been played comes back the same.

One side is the tests' database and the other a new SQLite, so a run on PostgreSQL crosses between
the two kinds in both directions.
"""

import pytest
from django.core.management import call_command
from django.db import connection

from league.core.empty_database import throwaway_database
from league.core.models import League
from league.teams.models import Team
from tests.builders import make_league, make_team
from tests.exports.helpers import all_rows, all_tables, run, unpack
from tests.exports.history import play_a_league


@pytest.mark.parametrize("seed", [1, 2])
def test_a_backup_and_an_archive_go_there_and_back(db, seed, tmp_path):
    make_team(make_league("first"), "Takers of the first ids", players=1)
    play_a_league(seed)
    tables, rows = all_tables(), all_rows()
    run("backup", tmp_path / "out.backup")
    run("export_league", tmp_path / "out.zip", "--league", "mud")

    with throwaway_database():
        call_command("migrate", verbosity=0)
        assert connection.vendor == "sqlite" and not League.objects.exists()
        run("restore", tmp_path / "out.backup")
        assert (all_tables(), all_rows()) == (tables, rows)
        run("backup", tmp_path / "back.backup")
        run("import_league", tmp_path / "out.zip", "--league", "away")
        assert all_tables("away") == tables
        run("audit")
        run("export_league", tmp_path / "back.zip", "--league", "away")

    Team.objects.update(coach_name="Changed since")
    run("restore", tmp_path / "back.backup", "--overwrite")
    assert (all_tables(), all_rows()) == (tables, rows)
    run("import_league", tmp_path / "back.zip", "--league", "home-again")
    assert all_tables("home-again") == tables
    run("audit")

    out, back = (unpack(tmp_path / name)[1] for name in ("out.zip", "back.zip"))
    assert [name for name in out if not out[name]] == [], "give `play_a_league` a row of these"
    assert "is loaded from an archive" in back["core.cause"].pop()["words"]
    back["core.league"][0]["slug"] = "mud"
    assert back == out
