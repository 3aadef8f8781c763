"""What a team can buy, for how much, and up to what limit."""

from collections.abc import Sequence
from typing import NamedTuple

from league.core.rules.terms import race_name, term
from league.core.rules.translation import Translated, gettext_noop, ngettext
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, Race
from league.teams.rules.value import MOST_PLAYERS, quantity

MOST_REROLLS = 8
# The game sets no limit; this one keeps a slip of the thumb off the books.
MOST_STAFF = 99
HIGHEST_NUMBER = 99
WARE_NAMES = Translated(
    {
        "rerolls": gettext_noop("Re-rolls"),
        "apothecary": gettext_noop("Apothecary"),
        "assistant_coaches": gettext_noop("Assistant coaches"),
        "cheerleaders": gettext_noop("Cheerleaders"),
    }
)


class Ware(NamedTuple):
    account: str
    price: int
    most: int
    # The edition's word, where it has its own.
    title: str = ""

    @property
    def limited(self) -> bool:
        return self.most < MOST_STAFF

    @property
    def label(self) -> str:
        return self.title or WARE_NAMES[self.account]

    @property
    def one(self) -> str:
        return self.quantity(1)

    def quantity(self, count: int) -> str:
        return quantity(self.account, count, self.title)


def wares(race: Race, rules: Rules, *, founding: bool) -> dict[str, Ware]:
    """What is for sale, by account.

    Once a team is founded, re-rolls cost double and fans are not for sale.
    """
    prices, limits, fans = rules.prices, rules.limits, rules.words.fans
    reroll = race.reroll_cost * (1 if founding else 2)
    assistants, cheerleaders = (
        MOST_STAFF if most is None else most
        for most in (limits.assistant_coaches, limits.cheerleaders)
    )
    everything = [
        Ware("rerolls", reroll, limits.rerolls),
        Ware("apothecary", prices.apothecary, int(race.apothecary)),
        Ware("fan_factor", prices.fan_factor, limits.drafted_fans if founding else 0, fans),
        Ware("assistant_coaches", prices.assistant_coach, assistants),
        Ware("cheerleaders", prices.cheerleader, cheerleaders),
    ]
    return {ware.account: ware for ware in everything if ware.most}


def allowed_races(rules: Rules) -> list[Race]:
    allowed = rules.options.allowed_races
    return [race for race in rules.races if not allowed or race.name in allowed]


def big_guys_over(race: Race, held: Sequence[str]) -> int:
    """By how many these positions pass the race's limit on Big Guys."""
    big = {position.name for position in race.positions if position.big_guy}
    return 0 if race.big_guys is None else sum(name in big for name in held) - race.big_guys


def big_guy_limit(race: Race) -> str:
    most = race.big_guys or 0
    return ngettext(
        "%(race)s teams have %(count)s Big Guy at most.",
        "%(race)s teams have %(count)s Big Guys at most.",
        most,
    ) % {"race": race_name(race.name), "count": most}


def may_captain(keywords: Sequence[str]) -> bool:
    return "Big Guy" not in keywords


def no_room(position: Position | None, held: Sequence[str], race: Race | None) -> str:
    """Why a roster of these positions cannot take one more; empty if it can."""
    if len(held) >= MOST_PLAYERS:
        return _("The roster is full: %(most)s players at most.") % {"most": MOST_PLAYERS}
    if position and held.count(position.name) >= position.most:
        return _("No room for another %(position)s: %(most)s at most.") % {
            "position": term(position.name),
            "most": position.most,
        }
    if race and position and position.big_guy and big_guys_over(race, [*held, position.name]) > 0:
        return big_guy_limit(race)
    return ""
