"""Whose dice are rolled, and the roll to wake of one who is knocked out between drives."""

from matches.actions.play.amending import amend
from matches.rules.log import steps
from tests.matches.play.test_match_page import phone, tap, url
from tests.playing import Scripted


def switch(cast, user, real):
    return phone(user).post(url(cast, "match_dice") + f"?real={real}")


def asked(cast):
    pending = Scripted(cast.match).log.pending
    return pending and pending.question.key


def test_real_dice_chosen_on_one_phone_are_asked_for_on_the_other(cast):
    match = Scripted(cast.match).start().kickoff()
    revision = match.log.match.revision
    switch(cast, cast.coach, 1)
    assert phone(cast.opponent).get(url(cast, "match_poll"), {"revision": revision}).content
    assert 'aria-checked="true"' in phone(cast.opponent).get(url(cast, "match_form", "more")).text
    tap(cast, cast.opponent, "injury", victim="home:1", outcome="casualty")
    assert asked(cast) == "casualty"
    match.undo()
    switch(cast, cast.opponent, 0)
    tap(cast, cast.coach, "injury", victim="home:1", outcome="casualty")
    assert (asked(cast), match.state["away"].casualties) == (None, 1)


def test_only_those_who_play_choose_the_dice(cast):
    assert switch(cast, cast.rival, 1).status_code == 403
    assert switch(cast, cast.coach, "maybe").status_code == 422
    assert not Scripted(cast.match).log.match.real_dice


def test_the_only_knock_out_noted_after_the_touchdown_is_asked_for_its_roll_at_once(cast):
    Scripted(cast.match).start().kickoff().touchdown("home", 2)
    switch(cast, cast.coach, 1)
    tap(cast, cast.coach, "injury", victim="away:1", outcome="ko")
    assert asked(cast) == "recovery_away_1"


def test_the_kick_off_waits_for_the_roll_of_one_whom_an_amendment_has_knocked_out(cast):
    match = Scripted(cast.match).start().kickoff().step(steps.Injury("away", 1, roll=11))
    match.touchdown("home", 2)
    amend(cast.act(), cast.match, 3, steps.Injury("away", 1, "ko"))
    switch(cast, cast.coach, 1)
    tap(cast, cast.coach, "kickoff")
    assert (asked(cast), match.state.phase) == ("recovery_away_1", "setup")
