"""Mercenaries, stars, Igors and apothecaries."""

import pytest

from league.core.rules.refusal import Refusal
from matches.rules.log import steps
from matches.rules.log.steps import Guest, Order
from tests.matches.play.looking import place, player, start, stored

RICH = {"treasury": 500_000}


def test_a_mercenary_costs_30_000_more_and_his_skill_50_000(game):
    order = Order(200_000, mercenaries=(Guest(position="Blitzer", skill="Tackle"),))
    match = start(game(RICH), order)
    hired = match.state["home"].people[-1]
    assert (hired.number, hired.skills) == (12, ("Block", "Loner", "Tackle"))
    assert stored(match, "treasury") == (500_000 - 90_000 - 30_000 - 50_000, 0)
    match.kickoff().touchdown("home", 2, hired.serial).finish()
    assert match.cast.home.players.count() == 11


@pytest.mark.parametrize(
    ("players", "order", "words"),
    [
        (11, {"mercenaries": (Guest(position="Ogre"),) * 2}, "at most 1 of Ogre"),
        (11, {"mercenaries": (Guest(position="Troll"),)}, "no position called Troll"),
        (16, {"stars": (Guest("Grim", 10_000),)}, "more than 16 players"),
    ],
)
def test_guests_keep_to_the_rosters_limits(game, players, order, words):
    with pytest.raises(Refusal, match=words):
        start(game(RICH | {"players": players}), Order(500_000, **order))


def test_a_star_whom_both_hire_is_paid_twice_and_plays_for_neither(game):
    order = Order(100_000, stars=(Guest("Grim", 100_000),))
    match = start(game(RICH, RICH), order, order)
    assert [len(match.state[side].people) for side in ("home", "away")] == [11, 11]
    assert stored(match, "treasury") == (400_000, 400_000)


def test_an_igor_gives_one_more_regeneration_roll(game):
    match = start(game(RICH | {"race": "Undead"}), Order(100_000, {"Igor": 1})).kickoff()
    match.step(steps.Injury("home", 1, roll=61), regeneration=3, igor_roll=4)
    match.step(steps.Injury("home", 2, roll=61), regeneration=3)
    assert [player(match, "home", n).status for n in (1, 2)] == ["fit", "dead"]


def test_an_apothecary_makes_a_knock_out_a_stun_once(game):
    match = game({"apothecary": 1}).start().kickoff()
    match.step(steps.Injury("home", 1, "ko"), apothecary_home_1="yes")
    assert (place(match, "home", 1), 1 in match.state["home"].on_pitch) == ("fit", True)
    assert match.state["home"].left("apothecary") == 0
