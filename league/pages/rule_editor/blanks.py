"""What a part holds when it has just been added."""

from typing import Any

from msgspec import NODEFAULT, inspect

from league.rulebooks.rules.base import Part
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.checks import names_known
from league.rulebooks.rules.outline import Slot, listing_of, slots_of
from league.rulebooks.rules.tables import Climate, ClimateRow

_LIKELY = {"dice": "d6", "ma": 6, "st": 3, "ag": 3, "av": 8, "needs": 2, "into": "Brute"}


def blank(kind: type[Part], rules: Rules) -> Part:
    if kind is Climate:
        rows = (ClimateRow(row.rolls, row.name) for row in rules.weather.rows)
        return Climate("", rules.weather.dice, tuple(rows))
    slots = slots_of(kind).values()
    return kind(**{s.name: _first_value(kind, s, rules) for s in slots if s.default is NODEFAULT})


def _first_value(kind: type[Part], slot: Slot, rules: Rules) -> Any:
    if slot.many:
        return ()
    if slot.kinds:
        return blank(slot.kinds[0], rules)
    if slot.name in _LIKELY:
        return _LIKELY[slot.name]
    if isinstance(slot.info, inspect.LiteralType):
        return slot.literals[0]
    if isinstance(slot.info, inspect.IntType):
        return max(slot.info.ge or 0, 0)
    # An entry is named before it is first saved. Any other part is saved as it is added.
    if slot.name == "name" and not listing_of(kind).key:
        return listing_of(kind).noun
    race = next((race for race in rules.races if race.positions), None)
    return {
        "skill": names_known(rules)["skill"][0],
        "weather": next((row.name for row in rules.weather.rows), "Fair"),
        "race": race.name if race else "Human",
        "position": race.positions[0].name if race else "Lineman",
    }.get(slot.name, "")
