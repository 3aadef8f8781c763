"""The parts of a team's value. Each edition adds them up in its own way."""

from typing import NamedTuple, Protocol

from league.core.rules.words import counted
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import FULL_SIDE as FULL_SIDE
from league.rulebooks.rules.rosters import Position, TeamRule

MOST_PLAYERS = 16


class Affiliated(Protocol):
    race: str
    home_league: str
    patron: str


class TeamAssets(Affiliated, Protocol):
    """What a team is worth apart from its players."""

    rerolls: int
    prize_rerolls: int
    fan_factor: int
    assistant_coaches: int
    ex_pro_coaches: int
    cheerleaders: int
    apothecary: bool


class ValuePart(NamedTuple):
    label: str
    gold: int


class ValueSum(NamedTuple):
    title: str
    parts: list[ValuePart]
    hint: str

    @property
    def gold(self) -> int:
        return sum(part.gold for part in self.parts)


def team_rules_of(club: Affiliated, rules: Rules) -> list[TeamRule]:
    race = rules.race(club.race)
    return list(rules.team_rules_of(race.marks(club.home_league, club.patron))) if race else []


def captains_skill(club: Affiliated, rules: Rules) -> str:
    """The skill that the Team Captain gets; empty for a team that has none."""
    return next((r.captain_skill for r in team_rules_of(club, rules) if r.captain_skill), "")


def journeymen_parts(
    club: TeamAssets, fit: int, rules: Rules, position: Position | None
) -> list[ValuePart]:
    """The value of the next match's journeymen, by default of the race's first position."""
    race, short = rules.race(club.race), FULL_SIDE - fit
    if race is None or short <= 0:
        return []
    cost = (position or race.journeyman_positions[0]).cost
    return [ValuePart(counted(short, "journeyman", "journeymen"), short * cost)]


def staff_parts(club: TeamAssets, rules: Rules, fans: int = 0) -> list[ValuePart]:
    race, prices = rules.race(club.race), rules.prices
    bought = [
        (fans, "point of Fan Factor", "points of Fan Factor", prices.fan_factor),
        (club.assistant_coaches, "assistant coach", "assistant coaches", prices.assistant_coach),
        (club.ex_pro_coaches, "ex-pro coach", "ex-pro coaches", prices.ex_pro_value),
        (club.cheerleaders, "cheerleader", "", prices.cheerleader),
        (int(club.apothecary), "apothecary", "", prices.apothecary),
    ]
    if race:
        bought[:0] = [
            (club.rerolls, "re-roll", "", race.reroll_cost),
            (club.prize_rerolls, "champions' re-roll", "", race.reroll_cost),
        ]
    return [
        ValuePart(counted(count, one, many), count * each)
        for count, one, many, each in bought
        if count
    ]
