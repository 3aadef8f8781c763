"""Entries that come late or are changed later, and coaches who set no line-up."""

from random import Random

import pytest

from league.core.rules.cup import Cup, Option
from league.core.rules.refusal import Refusal
from league.teams.actions.adjusting import adjust_player
from matches.actions.play.amending import amend, strike_off
from matches.actions.play.steps import take_step
from matches.rules.log import steps
from tests.builders import make_cast
from tests.matches.results.helpers import Desk, fresh, player
from tests.playing import Scripted

# The start and the kick-off come before it.
FIRST_ENTRY = 3


def kills(number):
    return steps.Injury("away", number, roll=61)


def test_a_knock_out_amended_to_a_death_does_not_wake(cast):
    match = Scripted(cast.match).start().kickoff().step(steps.Injury("away", 1, "ko"))
    match.step(steps.Touchdown("home", 3), recovery_away_1=6)
    amend(cast.act(), cast.match, FIRST_ENTRY, kills(1))
    bench = match.kickoff().state["away"]
    assert (bench.places[1], bench.on_pitch) == ("dead", tuple(range(2, 12)))


def test_the_real_victim_leaves_a_later_line_up(cast):
    match = Scripted(cast.match).start().kickoff().step(kills(1)).touchdown("home", 3).kickoff()
    amend(cast.act(), cast.match, FIRST_ENTRY, kills(2))
    assert 2 not in match.state["away"].on_pitch


def test_nobody_is_put_out_of_the_match_twice(cast):
    Scripted(cast.match).start().kickoff().step(kills(1)).step(kills(2))
    with pytest.raises(Refusal, match="A later entry puts him out"):
        amend(cast.act(), cast.match, FIRST_ENTRY, kills(2))


def test_a_knock_out_noted_after_the_others_have_rolled_rolls_too(cast):
    match = Scripted(cast.match).start().kickoff().step(steps.Injury("away", 1, "ko"))
    match.step(steps.Touchdown("home", 3), recovery_away_1=1)
    match.step(steps.Injury("away", 2, "ko"), recovery_away_2=4)
    assert match.state["away"].places == {1: "ko", 2: "fit"}


def test_a_forgotten_sending_off_is_taken_although_the_match_ended_with_no_referee(cast):
    match = Scripted(cast.match).start().kickoff().step(steps.EndHalf())
    match.kickoff(61, home=12, away=2, referee=2).finish().step(steps.SendOff("away", 1))
    assert match.state["away"].places == {1: "sent_off"}


def test_a_concession_from_paper_stays_won_when_a_touchdown_is_added(cast):
    Scripted(cast.match).start().kickoff()
    Desk(cast.coach, cast.match).post("paper_result", ending__conceded="home", conceded="home")
    take_step(cast.act(), cast.match, steps.Feat("home", "touchdowns", 1))
    assert (fresh(cast.match).home_td, fresh(cast.match).away_td) == (1, 2)


def test_every_star_of_a_team_that_concedes_may_leave(cast):
    # One is missing, one gets to 52 with his touchdown, and the last stays at 50.
    for number, values in enumerate(({"spp": 60, "missing": 1}, {"spp": 49}, {"spp": 50}), 1):
        adjust_player(cast.act(), player(cast.home, number), values, "Veterans")
    Scripted(cast.match).start().kickoff().touchdown("home", 3, 2).step(steps.Concede("home"))
    log = take_step(cast.act(), cast.match, steps.Aftermath(), take_defaults=True)
    asked = {each.key for each in log.events[-1].record.answers if each.key.startswith("leaves")}
    assert asked == {"leaves_home_1", "leaves_home_2"}


@pytest.mark.parametrize(
    "dice",
    [
        {"event": 46, "target": "12", "armour": 12, "injury": 8},
        {"event": 51, "home": 12, "away": 2, "hit_away": ("12",), "injury_away_1": 8},
    ],
)
def test_a_reserve_can_be_named_as_the_victim_unless_a_line_up_was_set(db, dice):
    match = Scripted(make_cast(away={"players": 13}).match).start().kickoff(**dice)
    assert match.state["away"].places == {12: "ko"}
    match.undo().step(steps.SetLineUp("away", tuple(range(1, 12))))
    with pytest.raises(Refusal):
        match.kickoff(**dice)


def test_a_random_draw_keeps_to_the_line_up():
    playing, reserves = [Option("1", "One"), Option("2", "Two")], [Option("12", "Twelve")]
    drawn = {Cup(random=Random(n)).draw("hit", "Who?", playing, 1, reserves)[0] for n in range(40)}
    assert drawn == {"1", "2"}


def test_a_death_that_is_struck_off_never_was(cast):
    match = Scripted(cast.match).start().kickoff().step(steps.Injury("away", 1, by=2, roll=61))
    match.touchdown("home", 3).kickoff()
    strike_off(cast.act(), cast.match, FIRST_ENTRY)
    assert (player(cast.away, 1).status, player(cast.home, 2).spp) == ("fit", 0)
    assert (cast.match.home_cas, cast.match.home_td, cast.match.kickoffs) == (0, 1, 2)


@pytest.mark.parametrize(("scorer", "headings"), [(2, ["1–0"]), (None, ["1–0", "0–0"])])
def test_the_whistle_is_blown_again_only_if_the_score_has_changed(cast, scorer, headings):
    match = Scripted(cast.match).start().kickoff().touchdown("home", 3, 1).finish()
    step = steps.Touchdown("home", 3, scorer, disallowed=scorer is None)
    amend(cast.act(), cast.match, FIRST_ENTRY, step)
    titles = [each.record.title for each in match.log.events if each.record.kind == "whistle"]
    assert titles == [f"Final whistle: {cast.home} {score} {cast.away}" for score in headings]
