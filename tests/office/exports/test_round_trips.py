"""Whatever has been played comes back the same.

One side is the tests' database and the other a new SQLite, so a run on PostgreSQL crosses between
the two kinds in both directions.
"""

from random import Random

import pytest
from django.core.management import call_command
from django.db import connection

from league.core.models import League
from league.office.exports.schema import throwaway_database
from league.teams.models import Team
from matches.actions.fixtures import add_fixture
from matches.actions.mending import undo
from matches.actions.play import take_step
from matches.actions.seasons import create_season
from matches.queries.log import MatchLog
from tests.builders import act_in, make_league, make_team, make_user
from tests.office.exports.helpers import all_rows, all_tables, run, unpack
from tests.playing import next_step, play_at_random

NAMES = ["=1+1", "Ünïcödé 🏈", "tab\tand \\N \\u0000", "'; --", '"keys"', "élan", "Zed", "_a"]


def play_a_league(seed):
    """Finished matches, one left part played after an undo, and one still to come."""
    random = Random(seed)
    league = make_league(founder=make_user("founder"), time_zone="Asia/Kathmandu")
    teams = [
        make_team(league, name, race=race, ground={"roof": random.choice(["open", "dome"])})
        for name, race in zip(random.sample(NAMES, 3), ("Human", "Orc", "Undead"), strict=True)
    ]
    season = create_season(act_in(league), random.choice(NAMES))
    *finished, live, _ = [
        add_fixture(act_in(league), season, *random.sample(teams, 2), round=n) for n in range(1, 5)
    ]
    for match in finished:
        play_at_random(match, random)
    for _ in range(random.randint(3, 5)):
        step = next_step(MatchLog(league, live).state, random)
        take_step(act_in(league, seed=random.random()), live, step, take_defaults=True)
    undo(act_in(league), live)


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
    assert "arrives from an archive" in back["core.cause"].pop()["words"]
    back["core.league"][0]["slug"] = "mud"
    assert back == out
