"""The parts of a team's value. Each edition adds them up in its own way."""

from typing import NamedTuple, Protocol

from league.core.rules.translation import ngettext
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
    label = ngettext("%(count)s journeyman", "%(count)s journeymen", short) % {"count": short}
    return [ValuePart(label, short * cost)]


def quantity(account: str, count: int, fans: str = "") -> str:
    """As in "2 re-rolls". `fans` is the edition's word for them."""
    phrases = {
        "rerolls": ngettext("%(count)s re-roll", "%(count)s re-rolls", count),
        "prize_rerolls": ngettext(
            "%(count)s champions' re-roll", "%(count)s champions' re-rolls", count
        ),
        "fan_factor": ngettext(
            "%(count)s point of %(fans)s", "%(count)s points of %(fans)s", count
        ),
        "assistant_coaches": ngettext(
            "%(count)s assistant coach", "%(count)s assistant coaches", count
        ),
        "ex_pro_coaches": ngettext("%(count)s ex-pro coach", "%(count)s ex-pro coaches", count),
        "cheerleaders": ngettext("%(count)s cheerleader", "%(count)s cheerleaders", count),
        "apothecary": ngettext("%(count)s apothecary", "%(count)s apothecaries", count),
    }
    return phrases.get(account, "") % {"count": count, "fans": fans}


def staff_parts(club: TeamAssets, rules: Rules, fans: int = 0) -> list[ValuePart]:
    race, prices = rules.race(club.race), rules.prices
    bought = [
        ("fan_factor", fans, prices.fan_factor),
        ("assistant_coaches", club.assistant_coaches, prices.assistant_coach),
        ("ex_pro_coaches", club.ex_pro_coaches, prices.ex_pro_value),
        ("cheerleaders", club.cheerleaders, prices.cheerleader),
        ("apothecary", int(club.apothecary), prices.apothecary),
    ]
    if race:
        bought[:0] = [
            ("rerolls", club.rerolls, race.reroll_cost),
            ("prize_rerolls", club.prize_rerolls, race.reroll_cost),
        ]
    return [
        ValuePart(quantity(account, count, rules.words.fans), count * each)
        for account, count, each in bought
        if count
    ]
