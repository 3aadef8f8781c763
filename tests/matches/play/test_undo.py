"""Undo, amendments, and steps that wait for an answer."""

from datetime import timedelta

import pytest
from django.utils import timezone

from league.core.acting import AlreadyDone
from league.core.ledger import post
from league.core.rules.refusal import Refusal
from matches.actions.play.amending import amend, draw_again, strike_off
from matches.actions.play.steps import answer, take_step
from matches.actions.play.undo import undo, undo_last_die
from matches.actions.results.confirming import confirm_result, dispute_result
from matches.actions.results.corrections import take_back, void_match
from matches.rules.log import steps
from tests.matches.play.looking import both, ground, place, player, stored, team

AFTER = {
    "mvp_home": ("9",),
    "mvp_away": ("9",),
    "winnings_home": 3,
    "winnings_away": 3,
    "fans_home_3d6": 3,
    "fans_away_2d6": 2,
}


def test_nothing_lasts_until_the_last_die_and_no_die_is_rolled_twice(game):
    match = game().start()
    take_step(match.act(), match.match, steps.KickOff(), typed=True)
    answer(match.act(), match.match, "event", 54)
    answer(match.act(), match.match, "turns", 2)
    assert (match.log.pending.question.key, both(match, "marker")) == ("cut", (0, 0))
    with pytest.raises(Refusal, match="already moved on"):
        answer(match.act(), match.match, "turns", 6)
    with pytest.raises(Refusal, match="needs an answer first"):
        match.step(steps.Feat("home", "completions", 1))
    answer(match.act(), match.match, "cut", None, roll_rest=True)
    sources = [(each.key, each.source) for each in match.log.events[-1].record.answers]
    assert sources == [("event", "typed"), ("turns", "typed"), ("cut", "rolled")]
    assert both(match, "marker") == (2, 2)


def test_the_request_that_began_a_step_writes_nothing_when_repeated(game):
    match = game({"apothecary": 1}).start().kickoff()

    def send():
        take_step(match.act(key="once"), match.match, steps.Injury("home", 1, "ko"))

    send()
    with pytest.raises(AlreadyDone):
        send()
    answer(match.act(), match.match, "apothecary_home_1", "no")
    with pytest.raises(AlreadyDone):
        send()
    assert match.log.match.last_event == 3


def test_a_dropped_step_leaves_its_dice_in_the_log(game):
    match = game().start()
    take_step(match.act(), match.match, steps.KickOff(), typed=True)
    answer(match.act(), match.match, "event", 55)
    dropped = match.undo().log.events[-1].record
    assert (dropped.kind, dropped.answers[0].value) == ("dropped", 55)
    assert (match.state.phase, match.log.pending) == ("setup", None)


def test_a_wrong_key_is_asked_for_again_and_stays_in_the_log(game):
    match = game().start()
    take_step(match.act(), match.match, steps.KickOff(), typed=True)
    answer(match.act(), match.match, "event", 54)
    answer(match.act(), match.match, "turns", 6)
    log = undo_last_die(match.act(), match.match)
    assert [each.value for each in log.events[-1].record.answers] == [54, 6]
    answer(match.act(), match.match, "turns", 1)
    answer(match.act(), match.match, "cut", 2)
    assert (both(match, "marker"), ground(match).cut) == ((1, 1), 2)


def test_a_die_that_the_product_rolled_cannot_be_asked_for_again(game):
    match = game()
    take_step(match.act(), match.match, steps.Start())
    with pytest.raises(Refusal):
        undo_last_die(match.act(), match.match)
    assert match.log.pending.question.key == "toss_choice"


def test_undo_takes_the_dugout_rolls_with_the_touchdown(game):
    match = game().start().kickoff().step(steps.Injury("home", 1, "ko"))
    match.step(steps.Touchdown("away", 2, 5), recovery_home_1=6).undo()
    assert (match.state.phase, place(match, "home", 1)) == ("drive", "ko")
    assert player(match, "away", 5).spp == 0


def test_undo_ends_once_something_else_has_changed_a_team(game):
    match = game().start().finish()
    post(match.act().cause("adjustment", "A fine"), team(match, "away"), "treasury", 10_000)
    with pytest.raises(Refusal, match=r"too late to undo.*A fine"):
        match.undo()


def test_a_scorer_is_put_right_and_later_kickoffs_stay(game):
    match = game().start().kickoff().touchdown("home", 2, scorer=1).kickoff(54, turns=2, cut=3)
    amend(match.act(), match.match, 3, steps.Touchdown("home", 2, scorer=2))
    amend(match.act(), match.match, 5, steps.Touchdown("home", 2, scorer=3))
    assert [player(match, "home", n).spp for n in (1, 2, 3)] == [0, 0, 3]
    assert (both(match, "score"), both(match, "marker"), ground(match).cut) == ((1, 0), (4, 4), 3)
    assert [player(match.undo(), "home", 2).spp, player(match.undo(), "home", 1).spp] == [3, 3]


def test_a_victim_is_put_right_and_keeps_the_roll(game):
    match = game().start().kickoff().step(steps.Injury("away", 1, by=4), casualty=58)
    amend(match.act(), match.match, 3, steps.Injury("away", 2, cause="foul", by=4))
    assert [player(match, "away", n).st for n in (1, 2)] == [3, 2]
    assert (player(match, "home", 4).spp, both(match, "casualties")) == (0, (0, 0))


def test_a_changed_winner_changes_the_gift_and_the_winnings(game):
    match = game().start().kickoff(66, chaos=7, gift=5).touchdown("home", 2, scorer=1).finish()
    assert stored(match.step(steps.Aftermath(), **AFTER), "treasury") == (40_000, 30_000 + 50_000)
    strike_off(match.act(), match.match, 3)
    assert (match.log.match.winner, player(match, "home", 1).spp) == ("", 0)
    assert stored(match, "treasury") == (40_000, 40_000)
    assert player(match, "home", 9).mvps == 1
    assert stored(match.undo(), "treasury") == (40_000, 80_000)


def test_a_deed_is_added_after_the_whistle_until_the_result_is_confirmed(game):
    match = game().start().finish()
    confirm_result(match.act(), match.match, ["home"])
    take_step(match.act(), match.match, steps.Feat("away", "touchdowns", 6))
    assert (match.log.match.winner, player(match, "away", 6).touchdowns) == ("away", 1)
    assert both(match, "confirmed") == (False, False)
    confirm_result(match.act(), match.match, ["home"])
    confirm_result(match.act(), match.match, ["away"])
    for change in (match.undo, lambda: match.step(steps.Feat("home", "completions", 1))):
        with pytest.raises(Refusal, match="is confirmed"):
            change()


def test_a_result_confirms_itself_after_48_hours_unless_disputed(game):
    match = game().start().finish()
    now = timezone.now()
    assert not match.log.match.is_confirmed(now + timedelta(hours=47))
    with pytest.raises(Refusal, match="is confirmed"):
        undo(match.act(at=now + timedelta(hours=48, minutes=1)), match.match)
    dispute_result(match.act(), match.match, "We scored")
    assert not match.log.match.is_confirmed(now + timedelta(days=30))


def test_a_victim_who_was_not_on_the_pitch_is_drawn_again(game):
    dice = {"hit_away": ("7",), "injury_away_1": 10, "casualty_away_1": 61}
    match = game().start().kickoff(51, home=9, away=2, **dice)
    draw_again(match.act(), match.match, 2, "away", 7)
    dead = [n for n in range(1, 12) if player(match, "away", n).dead]
    assert len(dead) == 1
    assert dead != [7]
    assert "#7 Ravens 7 was not on the pitch" in match.said
    assert match.state.kickoffs == 1


def test_a_void_is_taken_back_exactly(game):
    match = game().start().kickoff(53, turns=1).undo().kickoff(54, turns=1, cut=3)
    match.touchdown("home", 3, scorer=1).finish()
    void = void_match(match.act(), match.match, "Wrong teams")
    assert (match.log.match.status, ground(match).cut, player(match, "home", 1).spp) == (
        "scheduled",
        0,
        0,
    )
    take_back(match.act(), match.match, void.number, "Right teams after all")
    assert (match.log.match.status, ground(match).cut, player(match, "home", 1).spp) == (
        "played",
        3,
        3,
    )
