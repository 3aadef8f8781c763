"""Inducements in play, Secret Weapons, and the weather before the start."""

import pytest

from league.core.rules.refusal import Refusal
from matches.rules.log import steps
from matches.rules.log.steps import Guest, Order
from matches.rules.play.spending import spendables
from matches.rules.sides import BySide
from tests.matches.play.looking import place, start
from tests.matches.results.helpers import send

RICH = {"treasury": 900_000}
BARIK = -1


def left(match):
    return {each.name: each.left for each in spendables(match.state["home"], match.log.rules)}


def with_a_weapon(game, **inducements):
    order = Order(900_000, inducements, (Guest("Barik Farblast"),))
    return start(game(RICH | {"race": "Dwarf"}), order).kickoff()


def test_each_thing_is_spent_once_and_a_card_can_be_named(game):
    order = {"Wizard": 1, "Dirty Tricks card": 2, "Bloodweiser Babes": 1, "Bribe": 1}
    match = start(game(RICH), Order(900_000, order)).kickoff()
    assert left(match) == {"Wizard": 1, "Dirty Tricks card": 2, "Bribe": 1}
    match.step(steps.Spend("home", "Dirty Tricks card", "Pit Trap"))
    assert match.said == "Mudlarks use their Dirty Tricks card: Pit Trap"
    match.step(steps.Spend("home", "Wizard")).step(steps.Spend("home", "Bribe"), bribe_roll=1)
    assert left(match) == {"Dirty Tricks card": 1}
    with pytest.raises(Refusal, match="no Wizard left"):
        match.step(steps.Spend("home", "Wizard"))
    assert left(match.undo()) == {"Dirty Tricks card": 1, "Bribe": 1}


def test_a_secret_weapon_is_sent_off_when_his_drive_ends_and_can_be_recalled(game):
    # A mercenary starts in the Reserves, so his coach is asked whether he played.
    order = Order(900_000, mercenaries=(Guest(position="Deathroller"),))
    match = start(game(RICH | {"race": "Dwarf"}), order).kickoff()
    match.step(steps.Touchdown("away", 2), **{"played_home_-1": "yes"})
    assert place(match, "home", BARIK) == "sent_off"
    match.step(steps.Recall("home", BARIK))
    assert place(match, "home", BARIK) == "fit"
    with pytest.raises(Refusal, match="has not just been sent off"):
        match.step(steps.Recall("home", BARIK))


@pytest.mark.parametrize(("roll", "where"), [(1, "sent_off"), (2, "fit")])
def test_the_bribe_is_offered_for_a_secret_weapon(game, roll, where):
    match = with_a_weapon(game, Bribe=1)
    match.step(steps.Touchdown("away", 2), **{"bribe_home_-1": "yes", "bribe_roll_home_-1": roll})
    assert (place(match, "home", BARIK), left(match)) == (where, {})


@pytest.mark.parametrize(
    ("then", "where", "bribes"),
    [({"bribe_roll_again1": 2}, "fit", 1), ({"bribe_again1": "no"}, "sent_off", 2)],
)
def test_a_bribe_that_fails_is_followed_by_the_offer_of_another(game, then, where, bribes):
    match = start(game(RICH), Order(900_000, {"Bribe": 3})).kickoff()
    match.step(steps.SendOff("home", 2), bribe_roll=1, **then)
    assert (place(match, "home", 2), left(match)) == (where, {"Bribe": bribes})


def test_a_secret_weapon_in_the_line_up_is_sent_off_with_no_question(game):
    match = with_a_weapon(game).step(steps.SetLineUp("home", (1, 2, BARIK)))
    assert place(match.touchdown("away", 2), "home", BARIK) == "sent_off"


def test_a_knocked_out_weapon_who_is_recalled_gets_his_roll_to_wake(game):
    match = with_a_weapon(game).step(steps.Injury("home", BARIK, "ko")).touchdown("away", 2)
    assert place(match, "home", BARIK) == "sent_off"
    match.step(steps.Recall("home", BARIK), **{"recovery_home_-1": 4})
    assert place(match, "home", BARIK) == "fit"


def test_a_secret_weapon_who_stayed_in_the_dugout_is_not_sent_off(game):
    match = with_a_weapon(game).step(steps.SetLineUp("home", tuple(range(1, 12))))
    assert place(match.touchdown("away", 2), "home", BARIK) == "fit"


def test_weather_that_is_rolled_first_is_the_matchs_and_is_rolled_once(game):
    match = game().step(steps.RollWeather(), weather=9, level=2)
    assert match.match.status == "scheduled"
    with pytest.raises(Refusal, match="rolled already"):
        match.step(steps.RollWeather())
    match.step(steps.Start("home", BySide(Order(), Order()), gate=False))
    assert match.state.weather == match.state.worst_weather
    assert (match.state.weather.name, match.state.weather.level) == ("Rain", 2)


def test_weather_that_was_rolled_first_does_not_reach_under_a_roof(game):
    match = game(roof="dome").step(steps.RollWeather(), weather=9, level=2).start()
    assert (match.state.weather.level, match.state.worst_weather.level) == (0, 0)


def test_a_match_whose_weather_was_rolled_can_still_be_sent_from_paper(game):
    match = game().step(steps.RollWeather(), weather=7)
    send(match.cast)
    assert match.log.match.status == "played"
