"""Inducements that are used up in play: what is left of each, and what using one does."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, cast, get_args

from league.core.rules.refusal import Refusal
from league.rulebooks.rules.book import Rules
from matches.rules.log import steps
from matches.rules.log.field import WeatherChanged
from matches.rules.log.state import Bench, Item
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import Used
from matches.rules.play.conditions import draw_weather
from matches.rules.play.table import Table
from matches.rules.sides import Side, other

BRIBE_NEEDS, MASCOT_NEEDS, ROCK_NEEDS = 2, 4, 4
MAGE_SHIFT = 2
# Each of these is a thing of its own. Of the others, any one does as well as the next.
_BY_NAME: tuple[Item, ...] = ("card", "wizard", "rock", "other")


class Spendable(NamedTuple):
    item: Item
    name: str
    left: int

    @property
    def can_be_named(self) -> bool:
        return self.item in ("card", "wizard", "other")


def spendables(bench: Bench, rules: Rules) -> list[Spendable]:
    untracked = {each.name for each in rules.inducements if each.gives is None}
    held: Counter[tuple[Item, str]] = Counter({("apothecary", bench.name_of("apothecary")): 0})
    for bought in bench.hired:
        item = cast(Item, bought.gives or ("other" if bought.name in untracked else ""))
        if item in get_args(Item):
            held[item, bought.name if item in _BY_NAME else bench.name_of(item)] += bought.count
    found = (
        Spendable(item, name, n - bench.spent.count(name) if item in _BY_NAME else bench.left(item))
        for (item, name), n in held.items()
    )
    return [each for each in found if each.left > 0]


def spend(table: Table, step: steps.Spend) -> None:
    table.require("setup", "drive", "full_time")
    team, left = table.name(step.side), spendables(table.state[step.side], table.rules)
    thing = next((each for each in left if each.name == step.name), None)
    if thing is None:
        raise Refusal(f"{team} have no {step.name} left to use.")
    table.title = f"{team} use their {thing.name}" + (f": {step.called}" if step.called else "")
    table.do(Used(step.side, thing.item, thing.name))
    if rule := _ROLLED.get(thing.item):
        rule(table, step.side)


def offer_bribe(table: Table, side: Side, person: Person, key: str = "") -> bool:
    """Whether one keeps him in the match. `key` ends the keys of the choice and the roll."""
    for attempt in range(table.state[side].left("bribe")):
        end, which = (f"{key}_again{attempt}", "another") if attempt else (key, "a")
        question = f"Do {table.name(side)} use {which} bribe for {person.label}?"
        if not table.cup.may(f"bribe{end}", question):
            break
        table.do(Used(side, "bribe"))
        if _bribe(table, side, end):
            return True
    return False


def _bribe(table: Table, side: Side, key: str = "") -> bool:
    roll = table.cup.roll(f"bribe_roll{key}", "d6", f"The bribe works on {BRIBE_NEEDS}+")
    works = roll >= BRIBE_NEEDS
    table.say(f"The referee {'takes' if works else 'ignores'} the bribe (d6: {roll}).")
    return works


def _call_on_mascot(table: Table, side: Side) -> None:
    roll = table.cup.roll("mascot", "d6", f"The mascot's re-roll works on {MASCOT_NEEDS}+")
    outcome = "works: roll again" if roll >= MASCOT_NEEDS else "fails"
    table.say(f"This half's re-roll from the mascot {outcome} (d6: {roll}).")


def _work_the_weather(table: Table, side: Side) -> None:
    table.require("setup", "drive")
    if table.state.indoors:
        raise Refusal("No weather reaches under the roof.")
    table.do(WeatherChanged(draw_weather(table, table.state.setting.climate, shift=MAGE_SHIFT)))


def _throw_rock(table: Table, side: Side) -> None:
    bench = table.state[other(side)]
    # No prayer falls on a star.
    playing, perhaps = (
        [person for person in people if person.role != "star"]
        for people in (bench.playing, bench.perhaps_playing)
    )
    if table.state.phase != "drive" or not playing:
        raise Refusal(f"Nobody of {bench.name} is on the pitch for a rock to hit.")
    label = f"At whom of {bench.name} is the rock thrown?"
    [person] = table.draw("rock_at", label, playing, others=perhaps)
    roll = table.cup.roll("rock", "d6", f"The rock knocks {person.label} down on {ROCK_NEEDS}+")
    outcome = "is knocked down: roll his armour" if roll >= ROCK_NEEDS else "ducks"
    table.say(f"{person.label} of {bench.name} {outcome} (d6: {roll}).")


# The others are played at the table, and only counted here.
_ROLLED: dict[Item, Callable[[Table, Side], object]] = {
    "bribe": _bribe,
    "mascot": _call_on_mascot,
    "weather_mage": _work_the_weather,
    "rock": _throw_rock,
}
