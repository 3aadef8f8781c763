"""What a team can hire for one match: inducements, prayers and star players."""

from collections.abc import Set
from typing import Literal, TypeAlias

from league.rulebooks.rules.base import (
    Amount,
    Count,
    DiceName,
    Gold,
    Name,
    OptionalName,
    Part,
    Stat,
    StatName,
    Text,
)
from league.rulebooks.rules.traits import Topic

Gives: TypeAlias = Literal[
    "recovery",
    "bribe",
    "reroll",
    "chef",
    "igor",
    "apothecary",
    "card",
    "wizard",
    "prayer",
    "assistant_coach",
    "cheerleader",
    "mascot",
    "weather_mage",
    "doctor",
    "rookies",
    "referee",
]


class Inducement(Part, frozen=True):
    """A team is known to it by its marks: see `Race.marks`."""

    name: Name
    most: Count
    cost: Gold
    text: Text
    # What the product keeps track of; anything else is played at the table.
    gives: Gives | None = None
    race_costs: dict[Name, Gold] = {}
    # True or False: only for races that can, or cannot, have an apothecary.
    apothecary_races: bool | None = None
    race_limits: dict[Name, Count] = {}
    # Empty: for anyone.
    only_for: tuple[Name, ...] = ()
    not_with_star: Name | None = None
    rare: bool = False

    def cost_for(self, marks: Set[str]) -> int:
        return min((c for mark, c in self.race_costs.items() if mark in marks), default=self.cost)

    def most_for(self, marks: Set[str]) -> int:
        return max((m for mark, m in self.race_limits.items() if mark in marks), default=self.most)

    def open_to(self, marks: Set[str], apothecary: bool) -> bool:
        return self.apothecary_races in (None, apothecary) and _meets(marks, self.only_for)


class Prayer(Part, frozen=True):
    """It lasts the match. What no field says is for the coaches to play."""

    rolls: tuple[Count, ...]
    name: Name
    text: Text
    topic: Topic = "skills"
    # Who gets the skill, or the change to a stat. Empty dice: one player.
    picks: Literal["own_random", "own_chosen", "opponent_random"] | None = None
    count_dice: DiceName = ""
    skill: Name | None = None
    primary_skill: bool = False
    stat: StatName | None = None
    # Above 0 is better, whichever way the stat runs.
    amount: Amount = 0
    # What this deed earns, in place of its usual star player points.
    deed: Literal["completions", "catches", "crowd", "foul"] | None = None
    spp: Count = 0
    # Once a match, the fans knock down a random opponent on a 4+.
    rock: bool = False


class Star(Part, frozen=True):
    name: Name
    cost: Gold
    ma: Stat
    st: Stat
    ag: Stat
    av: Stat
    pa: Stat | None = None
    skills: tuple[Name, ...] = ()
    keywords: tuple[Name, ...] = ()
    special_rule: OptionalName = ""
    # Marks: see `Race.marks`. Empty: for anyone.
    plays_for: tuple[Name, ...] = ()
    not_for: tuple[Name, ...] = ()
    # Comes with him at no further cost, and cannot be hired alone.
    partner: Name | None = None
    banned: bool = False

    def open_to(self, marks: Set[str]) -> bool:
        return _meets(marks, self.plays_for) and marks.isdisjoint(self.not_for)


def _meets(marks: Set[str], wanted: tuple[str, ...]) -> bool:
    return not wanted or not marks.isdisjoint(wanted)
