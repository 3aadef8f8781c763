"""Edited rulebooks for tests."""

import msgspec

from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.outline import part_at, replaced

RIOT = ("kickoff", "rows", 16)
HEAT = ("weather", "rows", 0)
HUMAN = ("races", [race.name for race in default_rules().races].index("Human"))


def edited(path, rules=None, **fields):
    rules = rules or default_rules()
    return replaced(rules, path, msgspec.structs.replace(part_at(rules, path), **fields))


def heat_renamed(name):
    rules = edited(HEAT, name=name)
    climates = tuple(each.with_weather_renamed("Heat", name) for each in rules.climates)
    return edited((), rules, climates=climates)
