"""A victim drawn late, overtime that is opened again, and a touchdown in a Blitz."""

import pytest

from league.core.rules.refusal import Refusal
from matches.actions.play.amending import draw_again, strike_off
from matches.rules.log import steps
from tests.matches.play.looking import both
from tests.matches.play.test_before_and_after import rematch
from tests.matches.play.test_match_page import phone, tap, url


def test_a_victim_is_drawn_again_from_those_still_in_the_match(game):
    match = game().start().kickoff(51, home=9, away=2, hit_away=("7",), injury_away_1=2)
    for number in (1, 2, 3, 4, 5, 6, 8, 9):
        match.step(steps.Injury("away", number, roll=61))
    match.step(steps.SendOff("away", 10))
    draw_again(match.act(), match.match, 2, "away", 7)
    assert "hit #11 Ravens 11." in match.said
    assert [each.number for each in match.state["away"].playing] == [11]


def test_overtime_goes_on_when_its_touchdown_is_struck_off(game):
    match = rematch(game(), stage="playoff")
    match.start().to_full_time().step(steps.Overtime("home")).kickoff().touchdown("away", 2, 1)
    touchdown = len(match.log.events)
    match.step(steps.Whistle())
    with pytest.raises(Refusal, match="Undo the final whistle first"):
        strike_off(match.act(), match.match, touchdown)
    strike_off(match.undo().act(), match.match, touchdown)
    assert (match.state.phase, match.state.half, both(match, "marker")) == ("setup", 3, (1, 2))
    assert match.kickoff().touchdown("home", 2).state.phase == "full_time"


def test_a_touchdown_in_a_blitz_takes_no_turn(game):
    match = game().start("home").kickoff(65)
    cast = match.cast
    for side, offered in (("home", True), ("away", False)):
        form = phone(cast.coach).get(url(cast, "match_form", "touchdown"), {"side": side})
        assert ("Before the first turn" in form.text) == offered
    with pytest.raises(Refusal, match="Only the kicking team"):
        match.touchdown("away", 0)
    tap(cast, cast.coach, "touchdown", side="home", turn=0, scorer=1)
    assert (both(match, "score"), both(match, "marker")) == ((1, 0), (0, 0))
    assert "before the first turn" in match.said
