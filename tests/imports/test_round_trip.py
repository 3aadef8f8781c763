"""Our own tables, written out and imported into an empty league."""

import io
from itertools import pairwise

import pytest

from league.exports.formats import FORMATS
from league.exports.tables import TABLES, Scope
from league.teams.actions.adjusting import adjust_player
from matches.actions.results.recording import Result, record_result
from matches.actions.season.calling_off import call_off
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.retirement import retire_team
from matches.actions.season.seasons import create_season
from matches.rules.sides import BySide
from tests.builders import FOUNDED, act_in, make_league, make_team
from tests.imports.helpers import audit, bring, faults

NAMES = ["=SUM(A1)", "+SUM(A1)", "'@Ard &amp; <b>Fast</b>", "-Éclair-", "-Eclair-", "Bye"]
KINDS = {"teams": "openings", "grounds": "openings", "players": "roster", "fixtures": "results"}


def rows(league, name):
    found = [row._asdict() for row in TABLES[name].rows(Scope(league))]
    # An imported result has no ground.
    return [row | {"ground": None} if row.get("status") == "played" else row for row in found]


def written(league, name, form):
    file = io.BytesIO()
    FORMATS[form].write(TABLES[name], TABLES[name].rows(Scope(league)), file)
    return file.getvalue()


def fill(league):
    teams = [
        make_team(league, name, players=2, treasury=5 * n, ground={"roof": "dome", "cut": 4 * n})
        for n, name in enumerate(NAMES)
    ]
    act = act_in(league, at=FOUNDED)
    star, fallen = teams[0].players.all()
    adjust_player(act, star, {"touchdowns": 6, "st": 4, "niggles": 1}, "Seen", ["Spikes", "Pro"])
    adjust_player(act, fallen, {"dead": 1}, "Seen")
    old, new = create_season(act, "=Old"), create_season(act, "New")
    results = [
        ("league", Result(BySide(2, 1), FOUNDED, BySide(0, 3))),
        ("league", Result(BySide(2, 1), FOUNDED, BySide(0, 3))),
        ("friendly", Result(BySide(0, 1), FOUNDED, conceded=("home",))),
        ("playoff", Result(BySide(1, 1), FOUNDED, shoot_out_winner="away")),
    ]
    for stage, result in results:
        record_result(act, add_fixture(act, old, teams[0], teams[5], stage=stage), result, "import")
    call_off(act, [add_fixture(act, old, teams[1], teams[2], round=2)], "Snow")
    for home, away in pairwise(teams[:5]):
        add_fixture(act, new, home, away, round=1, deadline=FOUNDED.date())
    retire_team(act, teams[5])


@pytest.mark.parametrize(("form", "order"), [("csv", 1), ("xlsx", -1)])
def test_our_own_files_come_back_unchanged(league, form, order):
    fill(league)
    copy = make_league("copy")
    for name, kind in list(KINDS.items())[::order]:
        for target in (copy, league):
            assert faults(bring(target, written(league, name, form), kind, season="")) == []
    for name in KINDS:
        assert sorted(rows(copy, name), key=str) == sorted(rows(league, name), key=str)
    assert len(rows(league, "fixtures")) == 9
    assert audit(copy) == []
