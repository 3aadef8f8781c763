"""Results for play-offs that were drawn here."""

import pytest

from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.seasons import start_season
from matches.rules.season.schedule import Plan
from tests.builders import act_in
from tests.imports.helpers import audit, bring, faults
from tests.matches.season.helpers import make_teams

SEMIS = "round,home,away,score\nSemi-final,A,D,2-0\nSemi-final,B,C,0-1\n"


@pytest.fixture
def season(league):
    teams = make_teams(league, "ABCD")
    season = start_season(act_in(league), plan=Plan(legs=0))
    draw_playoffs(act_in(league), season, teams)
    return season


def ties(season):
    return sorted((str(match), match.status, bool(match.tie)) for match in season.matches.all())


@pytest.mark.parametrize(("final", "status"), [("", "scheduled"), ("Final,C,A,3-1", "played")])
def test_imported_results_move_the_bracket_on(league, season, final, status):
    for _ in range(2):
        assert faults(bring(league, SEMIS + final, season=season.name)) == []
        assert ties(season) == [
            ("A v C", status, True),
            ("A v D", "played", True),
            ("B v C", "played", True),
        ]
    assert audit(league) == []


def test_a_tie_needs_a_winner(league, season):
    job = bring(league, SEMIS.replace("0-1", "1-1"), season=season.name)
    assert [fault[:5] for fault in faults(job)] == ["Row 3"]
    assert not season.matches.filter(status="played").exists()
