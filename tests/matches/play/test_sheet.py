"""Deeds, injuries and the dugout."""

import pytest

from league.core.rules.refusal import Refusal
from matches.rules.log import steps
from matches.rules.sides import BySide
from tests.matches.play.looking import both, place, player, team, with_options


def test_deeds_earn_their_spp(game):
    match = game().start().kickoff()
    match.step(steps.Feat("home", "completions", 1)).step(steps.Feat("home", "interceptions", 1))
    match.step(steps.Injury("away", 2, by=1, roll=11)).touchdown("home", 3, scorer=1)
    star = player(match, "home", 1)
    assert (star.completions, star.interceptions, star.casualties, star.touchdowns) == (1, 1, 1, 1)
    assert (star.spp, both(match, "casualties")) == (1 + 2 + 2 + 3, (1, 0))


@pytest.mark.parametrize(("counted", "total"), [(("block",), 0), (("block", "foul"), 1)])
def test_a_foul_earns_no_spp_and_counts_only_if_the_league_says(game, counted, total):
    match = with_options(game(), counted_casualties=counted).start().kickoff()
    match.step(steps.Injury("away", 2, cause="foul", by=1, roll=11))
    assert (player(match, "home", 1).spp, match.log.match.home_cas) == (0, total)


@pytest.mark.parametrize(
    ("scorers", "their_turn", "markers"),
    [
        ("away", False, (2, 3)),
        ("home", False, (3, 3)),
        ("home", True, (3, 3)),
        ("away", True, (3, 4)),
    ],
)
def test_markers_after_a_touchdown(game, scorers, their_turn, markers):
    match = game().start("home").kickoff().step(steps.Touchdown(scorers, 3, None, their_turn))
    assert (both(match, "marker"), match.state.kicking) == (markers, scorers)


def test_a_touchdown_falls_in_a_new_turn_or_in_one_that_the_markers_show(game):
    match = game().start("home").kickoff().touchdown("away", 3).kickoff()
    with pytest.raises(Refusal, match="turn 4 to 8 of Ravens"):
        match.touchdown("away", 3)
    assert both(match.step(steps.SetMarkers(BySide(5, 5))).touchdown("home", 5), "score") == (1, 1)


def test_knocked_out_players_wake_on_4_before_the_teams_set_up(game):
    match = game().start().kickoff()
    match.step(steps.Injury("home", 1, "ko")).step(steps.Injury("home", 2, "ko"))
    match.step(steps.EndHalf(), recovery_home_1=3, recovery_home_2=4)
    assert (place(match, "home", 1), place(match, "home", 2)) == ("ko", "fit")
    assert match.state.phase == "setup"


def test_a_line_up_carries_over_and_is_filled_up(game):
    match = game({"players": 14}).start().step(steps.SetLineUp("home", tuple(range(4, 15))))
    match.kickoff().step(steps.Injury("home", 14, roll=11)).touchdown("away", 2).kickoff()
    assert set(match.state["home"].on_pitch) == {1, *range(4, 14)}


def test_the_apothecary_gives_a_second_roll_once(game):
    match = game({"apothecary": 1}).start().kickoff()
    match.step(steps.Injury("home", 1, by=3, roll=61), apothecary_home_1="yes", second=12)
    assert (place(match, "home", 1), player(match, "home", 1).status) == ("fit", "fit")
    assert player(match, "away", 3).spp == 2
    assert place(match.step(steps.Injury("home", 2, roll=61)), "home", 2) == "dead"
    assert match.state["home"].left("apothecary") == 0


def test_the_coach_may_keep_the_first_result(game):
    match = game({"apothecary": 1}).start().kickoff()
    choices = {"apothecary_home_1": "yes", "second": 51, "keep": "Smashed Hip"}
    hurt = player(match.step(steps.Injury("home", 1, roll=53), **choices), "home", 1)
    assert (hurt.ma, hurt.niggles) == (5, 0)


@pytest.mark.parametrize(("roll", "status"), [(3, "dead"), (4, "fit")])
def test_regeneration(game, roll, status):
    match = game({"race": "Undead"}).start().kickoff()
    match.step(steps.Injury("home", 1, roll=61), regeneration=roll)
    assert player(match, "home", 1).status == status


def test_decay_rolls_twice_and_both_count(game):
    match = game({"race": "Nurgle"}).start().kickoff()
    rotter = player(match.step(steps.Injury("home", 1, roll=51), decay=55), "home", 1)
    assert (rotter.niggles, rotter.av) == (1, 7)


@pytest.mark.parametrize(("race", "recruits"), [("Nurgle", 2), ("Orc", 0)])
def test_the_dead_can_be_raised(game, race, recruits):
    match = game({"race": race}).start().kickoff()
    match.step(steps.Injury("away", 1, by=1, roll=61)).step(steps.Injury("away", 2, by=1, roll=61))
    assert team(match.finish(), "home").free_recruits == recruits


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (steps.SpendReroll("home"), "no re-roll left"),
        (steps.Injury("home", 99), "not in this match"),
        (steps.Injury("home", 1, roll=19), "cannot be rolled on d68"),
        (steps.SetMarkers(BySide(9, 0)), "from 0 to 8"),
        (steps.SetLineUp("home", tuple(range(1, 13))), "1 to 11 players"),
        (steps.KickOff(), "A drive is being played"),
        (steps.Whistle(), "A drive is being played"),
        (steps.Start("home"), "already started"),
        (steps.Resume(), "Only an adjourned"),
    ],
)
def test_what_is_not_legal_is_refused_and_changes_nothing(game, step, words):
    match = game({"players": 12}).start().kickoff()
    with pytest.raises(Refusal, match=words):
        match.step(step)
    assert match.log.match.last_event == 2
