"""What a team can buy, for how much, and up to what limit."""

from collections.abc import Sequence
from typing import NamedTuple

from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, Race
from league.teams.rules.value import MOST_PLAYERS

MOST_REROLLS = 8
MOST_BOUGHT_FANS = 9
# The game sets no limit; this one keeps a slip of the thumb off the books.
MOST_STAFF = 99
HIGHEST_NUMBER = 99


class Ware(NamedTuple):
    account: str
    one: str
    many: str
    price: int
    most: int

    @property
    def limited(self) -> bool:
        return self.most < MOST_STAFF

    @property
    def label(self) -> str:
        text = self.one if self.most == 1 else self.many
        return "Fan Factor" if self.account == "fan_factor" else text.capitalize()


def wares(race: Race, rules: Rules, *, founding: bool) -> dict[str, Ware]:
    """By account. Once a team is founded, re-rolls cost double and Fan Factor is not for sale."""
    prices = rules.prices
    reroll = race.reroll_cost * (1 if founding else 2)
    fans = MOST_BOUGHT_FANS if founding else 0
    everything = [
        Ware("rerolls", "re-roll", "re-rolls", reroll, MOST_REROLLS),
        Ware("apothecary", "apothecary", "apothecaries", prices.apothecary, int(race.apothecary)),
        Ware("fan_factor", "point of Fan Factor", "points of Fan Factor", prices.fan_factor, fans),
        Ware(
            "assistant_coaches",
            "assistant coach",
            "assistant coaches",
            prices.assistant_coach,
            MOST_STAFF,
        ),
        Ware("cheerleaders", "cheerleader", "cheerleaders", prices.cheerleader, MOST_STAFF),
    ]
    return {ware.account: ware for ware in everything if ware.most}


def allowed_races(rules: Rules) -> list[Race]:
    allowed = rules.options.allowed_races
    return [race for race in rules.races if not allowed or race.name in allowed]


def no_room(position: Position | None, held: Sequence[str]) -> str:
    """Why a roster of these positions cannot take one more; empty if it can."""
    if len(held) >= MOST_PLAYERS:
        return f"The roster is full: {MOST_PLAYERS} players at most."
    if position and held.count(position.name) >= position.most:
        return f"No room for another {position.name}: {position.most} at most."
    return ""
