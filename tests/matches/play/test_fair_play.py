"""No way of mending a match gives one coach what the other did not agree to."""

from datetime import timedelta

import pytest
from django.utils import timezone

from league.core.rules.refusal import Refusal
from matches.actions.play import undo
from matches.actions.play.steps import answer, take_step
from matches.actions.results import confirming
from matches.actions.season.seasons import start_season
from matches.rules.log import steps
from tests.matches.results.helpers import Desk, fresh, player
from tests.playing import Scripted


def after(hours):
    return timezone.now() + timedelta(hours=hours)


def roll_aftermath(cast):
    take_step(cast.act(), cast.match, steps.Aftermath(), take_defaults=True)


def test_a_dispute_outlasts_every_undo_but_that_of_the_whistle(cast):
    Scripted(cast.match).start().kickoff().touchdown("home", 3, 1).finish()
    roll_aftermath(cast)
    confirming.dispute_result(cast.act(cast.opponent, at=after(1)), cast.match, "It was 1-1")
    undo.undo(cast.act(cast.coach, at=after(50)), cast.match)
    assert (cast.match.disputed, cast.match.is_confirmed(after(500))) == (True, False)
    undo.undo(cast.act(cast.coach, at=after(51)), cast.match)
    assert (cast.match.status, cast.match.disputed) == ("live", False)


def test_the_48_hours_run_again_from_a_change_to_the_sheet(cast):
    Scripted(cast.match).start().finish()
    take_step(cast.act(cast.coach, at=after(47)), cast.match, steps.Feat("home", "touchdowns", 1))
    assert [cast.match.is_confirmed(after(hours)) for hours in (49, 94, 96)] == [False, False, True]


def test_a_question_left_open_cannot_change_a_confirmed_result(cast):
    Scripted(cast.match).start().finish()
    take_step(cast.act(cast.coach), cast.match, steps.Injury("away", 1, by=1), typed=True)
    with pytest.raises(Refusal, match="is confirmed"):
        answer(cast.act(cast.coach, at=after(49)), cast.match, "casualty", 61)
    assert player(cast.away, 1).status == "fit"


@pytest.mark.parametrize(("by", "status"), [("commissioner", "abandoned"), ("coach", "live")])
def test_a_coach_undoes_only_his_own_abandonment(cast, by, status):
    Scripted(cast.match, getattr(cast, by)).start().kickoff().step(steps.Suspend("abandoned"))
    desk = Desk(cast.coach, cast.match)
    desk.client.post(desk.url("match_undo"))
    assert fresh(cast.match).status == status


def test_a_result_is_not_undone_once_its_season_is_over(cast):
    Scripted(cast.match).start().finish()
    start_season(cast.act())
    with pytest.raises(Refusal, match="Spring is over"):
        undo.undo(cast.act(cast.coach), cast.match)


def test_amending_and_undoing_rolls_no_new_dice(cast):
    match = Scripted(cast.match).start().finish()
    roll_aftermath(cast)
    rolls = []
    for seed in range(4):
        log = take_step(cast.act(seed=seed), cast.match, steps.Feat("home", "touchdowns"))
        answers = (each for event in log.standing for each in event.record.answers)
        rolls += [each.value for each in answers if each.key == "fans_home_3d6"]
        match.undo()
    assert rolls == rolls[:1] * 4


def test_a_plea_of_too_few_players_is_logged_with_the_number_fit(cast):
    match = Scripted(cast.match).start().step(steps.Concede("home", too_few=True))
    assert "The log has 11 players fit" in match.said
