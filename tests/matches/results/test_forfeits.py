"""However a forfeit is corrected, its score and its gifts are the winner's."""

import pytest

from matches.actions.results.forfeits import forfeit
from matches.actions.season.points import set_terms
from matches.rules.season.terms import Terms
from tests.matches.results.helpers import Desk, errors, fresh, shifts

CORRECT = "correct_match"


@pytest.fixture
def desk(cast):
    set_terms(cast.act(), cast.season, Terms(forfeit_winnings=30_000, forfeit_mvps=1))
    forfeit(cast.act(), fresh(cast.match), ("away",), "Nobody came")
    return Desk(cast.commissioner, cast.match)


def spoils(cast):
    """Touchdowns, gold and MVP awards, of the home team and of the away team."""
    match = fresh(cast.match)
    return [
        (touchdowns, team.treasury, sum(player.mvps for player in team.players.all()))
        for team, touchdowns in ((match.home, match.home_td), (match.away, match.away_td))
    ]


def test_whoever_forfeits_has_no_score_and_no_gifts(cast, desk):
    assert "their score is 0" in errors(desk.post(CORRECT, reason="A slip", home=0, away=2))
    assert "no winnings" in errors(desk.post(CORRECT, reason="A slip", away__winnings=10_000))
    won, lost = (2, 30_000, 1), (0, 0, 0)
    assert spoils(cast) == [won, lost]
    desk.save(CORRECT, conceded="home")
    assert spoils(cast) == [lost, won]
    log = desk.client.get(desk.url("match")).text
    assert "Forfeited by: was Ravens, now Mudlarks." in log and "Conceded by" not in log
    desk.save(CORRECT, conceded="both")
    assert spoils(cast) == [lost, lost]
    desk.save(CORRECT, conceded="away", home=3)
    assert spoils(cast) == [(3, 30_000, 1), lost]


def test_the_preview_of_a_void_says_that_it_is_to_be_played_again(desk):
    fixtures = shifts(desk.preview("void_match"), "Fixtures")
    assert fixtures == {"Mudlarks v Ravens, round 1": {"Still to be played": ("no", "yes")}}
