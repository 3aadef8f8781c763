"""A whole rulebook, and the one that the product ships."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import msgspec

from league.rulebooks.rules.base import Part
from league.rulebooks.rules.game import Career, CasualtyRow, Expenses, Inducement, Options, Prices
from league.rulebooks.rules.rosters import Race, Skill
from league.rulebooks.rules.tables import EventTable, PitchTable, WeatherTable

CASUALTY_DICE = "d68"


class Rules(Part, frozen=True):
    # The version of the stored format, not of a league's rulebook.
    format: Literal[1]
    kickoff: EventTable
    chaos: EventTable
    weather: WeatherTable
    pitch: PitchTable
    prices: Prices
    options: Options
    casualties: tuple[CasualtyRow, ...]
    inducements: tuple[Inducement, ...]
    career: Career
    expenses: Expenses
    races: tuple[Race, ...]
    skills: tuple[Skill, ...]

    def race(self, name: str) -> Race | None:
        return next((race for race in self.races if race.name == name), None)

    def casualty(self, roll: int) -> CasualtyRow:
        return next(row for row in self.casualties if roll in row.rolls)


@cache
def default_rules() -> Rules:
    tables: dict[str, Any] = {}
    for file in (files("league.rulebooks") / "data").iterdir():
        if file.name.endswith(".toml"):
            tables |= tomllib.loads(file.read_text(encoding="utf-8"))
    return msgspec.convert(tables, Rules)
