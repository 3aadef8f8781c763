"""Inducements that are used up in play: what is left of each, and what using one does."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, cast, get_args

from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.book import Rules
from matches.rules.log import steps
from matches.rules.log.field import WeatherChanged
from matches.rules.log.state import Bench, Item, State
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import Used
from matches.rules.play.conditions import draw_weather
from matches.rules.play.table import Table, labelled
from matches.rules.sides import Side, other

BRIBE_NEEDS, MASCOT_NEEDS, ROCK_NEEDS = 2, 4, 4
MAGE_SHIFT = 2
# Each of these is a thing of its own. Of the others, any one does as well as the next.
_BY_NAME: tuple[Item, ...] = ("card", "wizard", "rock", "other")


class Spendable(NamedTuple):
    item: Item
    # In English, as a step names it.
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


def why_not_now(item: Item, state: State, side: Side) -> str:
    """Empty if it can be used. The page offers a button only then."""
    if item == "weather_mage" and state.indoors:
        return _("There is no weather under a roof.")
    if item == "weather_mage" and state.phase == "full_time":
        return _("It is full time.")
    if item == "rock" and (state.phase != "drive" or not _no_stars(state[other(side)].playing)):
        nobody = _("Nobody of %(team)s is on the pitch for a rock to hit.")
        return nobody % {"team": state[other(side)].name}
    return ""


def _no_stars(people: Iterable[Person]) -> list[Person]:
    """No prayer falls on a star."""
    return [person for person in people if person.role != "star"]


def spend(table: Table, step: steps.Spend) -> None:
    table.require("setup", "drive", "full_time")
    team, left = table.name(step.side), spendables(table.state[step.side], table.rules)
    thing = next((each for each in left if each.name == step.name), None)
    if thing is None:
        raise Refusal("%(team)s have no %(name)s left to use.", team=team, name=term(step.name))
    if why := why_not_now(thing.item, table.state, step.side):
        raise Refusal(why)
    title = _("%(team)s use their %(name)s") % {"team": team, "name": term(thing.name)}
    table.title = labelled(title, step.called) if step.called else title
    table.do(Used(step.side, thing.item, thing.name))
    if rule := _ROLLED.get(thing.item):
        rule(table, step.side)


def offer_bribe(table: Table, side: Side, person: Person, key: str = "") -> bool:
    """Whether one keeps him in the match. `key` ends the keys of the choice and the roll."""
    for attempt in range(table.state[side].left("bribe")):
        if attempt:
            end, question = (
                f"{key}_again{attempt}",
                _("Do %(team)s use another bribe for %(player)s?"),
            )
        else:
            end, question = key, _("Do %(team)s use a bribe for %(player)s?")
        question %= {"team": table.name(side), "player": person.label}
        if not table.cup.may(f"bribe{end}", question):
            break
        table.do(Used(side, "bribe"))
        if _bribe(table, side, end):
            return True
    return False


def _bribe(table: Table, side: Side, key: str = "") -> bool:
    label = _("The bribe works on %(needs)s+") % {"needs": BRIBE_NEEDS}
    roll = table.cup.roll(f"bribe_roll{key}", "d6", label)
    works = roll >= BRIBE_NEEDS
    if works:
        table.say(_("The referee takes the bribe (d6: %(roll)s).") % {"roll": roll})
    else:
        table.say(_("The referee ignores the bribe (d6: %(roll)s).") % {"roll": roll})
    return works


def _call_on_mascot(table: Table, side: Side) -> None:
    label = _("The mascot's re-roll works on %(needs)s+") % {"needs": MASCOT_NEEDS}
    roll = table.cup.roll("mascot", "d6", label)
    if roll >= MASCOT_NEEDS:
        line = _("This half's re-roll from the mascot works: roll again (d6: %(roll)s).")
    else:
        line = _("This half's re-roll from the mascot fails (d6: %(roll)s).")
    table.say(line % {"roll": roll})


def _work_the_weather(table: Table, side: Side) -> None:
    table.do(WeatherChanged(draw_weather(table, table.state.setting.climate, shift=MAGE_SHIFT)))


def _throw_rock(table: Table, side: Side) -> None:
    bench = table.state[other(side)]
    playing, perhaps = _no_stars(bench.playing), _no_stars(bench.perhaps_playing)
    label = _("Which player of %(team)s is the rock thrown at?") % {"team": bench.name}
    [person] = table.draw("rock_at", label, playing, others=perhaps)
    label = _("The rock knocks %(player)s down on %(needs)s+")
    roll = table.cup.roll("rock", "d6", label % {"player": person.label, "needs": ROCK_NEEDS})
    if roll >= ROCK_NEEDS:
        line = _("%(player)s is knocked down: roll his armour (d6: %(roll)s).")
    else:
        line = _("%(player)s ducks (d6: %(roll)s).")
    table.say(line % {"player": table.who(other(side), person), "roll": roll})


# The others are played at the table, and only counted here.
_ROLLED: dict[Item, Callable[[Table, Side], object]] = {
    "bribe": _bribe,
    "mascot": _call_on_mascot,
    "weather_mage": _work_the_weather,
    "rock": _throw_rock,
}
