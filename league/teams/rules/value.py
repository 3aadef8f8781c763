"""Team value."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from league.core.rules.words import counted
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import FULL_SIDE as FULL_SIDE

MOST_PLAYERS = 16


class Club(Protocol):
    """What a team is worth apart from its players."""

    race: str
    rerolls: int
    fan_factor: int
    assistant_coaches: int
    ex_pro_coaches: int
    cheerleaders: int
    apothecary: bool


class ValuePart(NamedTuple):
    label: str
    gold: int


def value_parts(club: Club, fit_values: Sequence[int], rules: Rules) -> list[ValuePart]:
    """The sum, from the values of the fit players. Journeymen still to come count too."""
    race, prices = rules.race(club.race), rules.prices
    parts = [ValuePart(counted(len(fit_values), "fit player"), sum(fit_values))]
    bought = [
        (club.fan_factor, "point of Fan Factor", "points of Fan Factor", prices.fan_factor),
        (club.assistant_coaches, "assistant coach", "assistant coaches", prices.assistant_coach),
        (club.ex_pro_coaches, "ex-pro coach", "ex-pro coaches", prices.ex_pro_value),
        (club.cheerleaders, "cheerleader", "", prices.cheerleader),
        (int(club.apothecary), "apothecary", "", prices.apothecary),
    ]
    if race:
        short = max(FULL_SIDE - len(fit_values), 0)
        bought[:0] = [
            (short, "journeyman", "journeymen", race.journeyman_positions[0].cost),
            (club.rerolls, "re-roll", "", race.reroll_cost),
        ]
    return parts + [
        ValuePart(counted(count, one, many), count * each)
        for count, one, many, each in bought
        if count
    ]


def team_value(club: Club, fit_values: Sequence[int], rules: Rules) -> int:
    return sum(part.gold for part in value_parts(club, fit_values, rules))
