"""An entry belongs to the moment at which it was made: it goes there, or the coach is asked."""

import json

import pytest

from matches.actions.play.placing import DoneByAnother, Late, Stale
from matches.actions.play.steps import answer, take_step
from matches.actions.season.fixtures import swap_sides
from matches.rules.log import steps
from matches.rules.sides import BySide
from tests.builders import make_cast
from tests.live.pages import Page
from tests.matches.play.looking import both, place, player
from tests.matches.play.test_match_page import phone, tap, url
from tests.playing import Scripted

# The late phone has seen the start and the kick-off.
SEEN = 2


@pytest.fixture
def drive(game):
    return game({"rerolls": 3}, {"apothecary": 1}).start().kickoff()


def late(match, step, **options):
    return take_step(match.act(), match.match, step, **{"seen": SEEN, **options})


def markers(home, away):
    return steps.SetMarkers(BySide(home, away))


def in_play_order(match):
    return [event.record.kind for event in match.log.standing if event.is_step][SEEN:]


def test_a_late_turn_moves_no_marker_back(drive):
    drive.step(markers(5, 5))
    with pytest.raises(Stale, match="are at 5 and 5"):
        late(drive, markers(2, 2))
    with pytest.raises(DoneByAnother):
        late(drive, markers(5, 5))
    late(drive, markers(5, 6))
    assert both(drive, "marker") == (5, 6)


def test_a_turn_of_the_first_half_is_no_turn_of_the_second(drive):
    drive.step(steps.EndHalf()).kickoff()
    with pytest.raises(Stale, match="End of the first half"):
        late(drive, markers(0, 1))
    assert both(drive, "marker") == (0, 0)


def test_a_late_reroll_is_taken_from_its_own_half(drive):
    drive.touchdown("home", 2).kickoff()
    late(drive, steps.SpendReroll("home"))
    assert drive.state["home"].rerolls == 2
    drive.step(steps.EndHalf()).kickoff()
    late(drive, steps.SpendReroll("home"), another=True)
    assert drive.state["home"].rerolls == 3


def test_a_late_death_goes_into_its_drive_and_can_be_undone(drive):
    drive.step(steps.EndHalf()).kickoff()
    late(drive, steps.Injury("home", 1, by=2, roll=61))
    assert in_play_order(drive) == ["injury", "end_half", "kickoff"]
    assert (player(drive, "home", 1).status, player(drive, "away", 2).spp) == ("dead", 2)
    assert 1 not in drive.state["home"].on_pitch
    assert "goes before “End of the first half”" in drive.said
    assert in_play_order(drive.undo()) == ["end_half", "kickoff"]
    assert place(drive, "home", 1) == "fit"


def test_a_late_entry_keeps_its_place_while_it_waits_for_an_answer(drive):
    drive.step(steps.EndHalf())
    question = late(drive, steps.Injury("away", 1, roll=61)).pending.question
    answer(drive.act(), drive.match, question.key, "no")
    assert in_play_order(drive) == ["injury", "end_half"]


def test_a_late_knock_out_rolls_to_wake_or_is_asked_about(game):
    match = game().start().kickoff().touchdown("home", 2)
    log = late(match, steps.Injury("away", 1, "ko"))
    assert [each.key for each in log.events[-1].record.answers] == ["recovery_away_1"]
    match.kickoff()
    with pytest.raises(Late, match="no roll to recover"):
        late(match, steps.Injury("home", 1, "ko"))


def test_an_entry_whose_kick_off_was_undone_is_asked_about(drive):
    drive.undo().kickoff()
    with pytest.raises(Late):
        late(drive, steps.Feat("home", "completions", 1))


def test_a_late_end_of_the_half_never_ends_the_other_half(drive):
    drive.step(steps.EndHalf()).kickoff()
    for another in (False, True):
        with pytest.raises(DoneByAnother):
            late(drive, steps.EndHalf(), another=another)
    assert (drive.state.half, drive.state.phase) == (2, "drive")


@pytest.mark.parametrize(
    ("since", "order", "marker"),
    [
        (lambda m: m.step(steps.EndHalf()).kickoff(), ["feat", "end_half", "kickoff"], (0, 0)),
        (lambda m: m.step(markers(5, 5)), ["set_markers", "feat"], (5, 5)),
    ],
)
def test_a_late_touchdown_is_offered_for_the_score_and_ends_no_drive(drive, since, order, marker):
    since(drive)
    coach = drive.cast.coach
    reply = tap(drive.cast, coach, "touchdown", side="home", turn=2, scorer=3, seen=SEEN, key="a")
    assert (reply.status_code, drive.state.score.home) == (409, 0)
    (form,) = Page(reply.text).forms
    action, fields = form.press(form.buttons[0])
    for _ in range(2):
        assert phone(coach).post(action, dict(fields)).status_code == 200
    assert (in_play_order(drive), both(drive, "marker")) == (order, marker)
    assert (drive.state.phase, player(drive, "home", 3).touchdowns) == ("drive", 1)


def test_a_late_line_up_comes_back_whole(drive):
    drive.touchdown("home", 2)
    reply = tap(drive.cast, drive.cast.coach, "set_line_up", side="home", players=[1, 2], seen=SEEN)
    assert Page(reply.text).forms[0].offered("players") == ["1", "2"]


def test_an_entry_that_meets_an_open_question_is_marked_as_unsaved(drive):
    late(drive, steps.Injury("away", 1, roll=61))
    entry = {"deed": "completions", "player": "home:1", "keep": 1, "seen": SEEN}
    named = tap(drive.cast, drive.cast.coach, "feat", entry="Pass made", **entry)
    assert "needs an answer first" in json.loads(named["Turfwar-Unsaved"])["why"]
    assert "HX-Retarget" not in named
    # A page of release 1.0.0 has nowhere to keep it but its form.
    assert tap(drive.cast, drive.cast.coach, "feat", **entry)["HX-Retarget"] == "#form-notice"


def test_a_retry_counts_once_although_the_page_has_moved_on(drive):
    entry = {"side": "home", "seen": SEEN, "key": "k"}
    for differs in ({"have": 2, "keep": 1}, {"have": 3, "csrfmiddlewaretoken": "new"}):
        reply = tap(drive.cast, drive.cast.coach, "spend_reroll", **entry, **differs)
        assert reply.status_code == 200
    assert in_play_order(drive) == ["spend_reroll"]


def test_a_late_regeneration_goes_into_its_own_drive(db):
    cast = make_cast({"race": "Shambling Undead"}, {}, "bb2025")
    match = Scripted(cast.match).start(gate_home=1, gate_away=1, weather=7).kickoff()
    match.touchdown("home", 2).kickoff()
    late(match, steps.Injury("home", 1, "regenerated"))
    assert in_play_order(match) == ["injury", "touchdown", "kickoff"]
    assert 1 in match.state["home"].on_pitch


def test_stalling_that_the_other_phone_did_not_tick_is_not_taken_for_done(db):
    cast = make_cast({}, {}, "bb2025")
    match = Scripted(cast.match).start(gate_home=1, gate_away=1, weather=7).finish()
    seen = match.log.match.last_event
    tap(cast, cast.opponent, "aftermath", seen=seen)
    assert "Turfwar-Unsaved" not in tap(cast, cast.coach, "aftermath", seen=seen)
    assert "Turfwar-Unsaved" in tap(cast, cast.coach, "aftermath", seen=seen, stalled="away")


def test_a_start_and_its_orders_are_not_given_to_the_other_team_after_a_swap(db):
    cast = make_cast({"treasury": 100_000}, {"treasury": 100_000})
    forms = Page(phone(cast.coach).get(url(cast)).text).forms
    shown = next(dict(form.untouched()) for form in forms if form.offered("teams"))
    sent = {"teams": shown["teams"], "home_petty_cash": 100_000, "home_induce:Bribe": 1}
    swap_sides(cast.act(), cast.match)
    assert phone(cast.coach).post(url(cast, "match_orders"), sent).status_code == 422
    reply = tap(cast, cast.coach, "start", kicking="home", seen=0, **sent)
    assert "It is now Ravens v Mudlarks" in reply["Turfwar-Unsaved"]
    match = Scripted(cast.match).log.match
    assert (match.status, match.orders) == ("scheduled", {})
