"""Titles, improvements, and the limits of a player's stats."""

from collections.abc import Collection
from typing import Literal, NamedTuple, Protocol

from league.core.rules.fold import Bounds
from league.rulebooks.rules.base import STATS, StatName
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.game import Career, Title

STAT_RANGE = (1, 10)
MOST_STAT_CHANGE = 2
STAT_ROLLS: dict[int, tuple[StatName, ...]] = {10: ("ma", "av"), 11: ("ag",), 12: ("st",)}


class Learner(Protocol):
    """What decides the improvements that are open to a player."""

    skills: list[str]
    base_stats: dict[str, int]
    normal_categories: list[str]
    double_categories: list[str]


class Improvement(NamedTuple):
    kind: Literal["stat", "double", "normal"]
    # A skill's name, or "+MA".
    name: str
    category: str
    gold: int

    @property
    def stat(self) -> str:
        return self.name[1:].lower() if self.kind == "stat" else ""


def stat_bounds(base: int) -> Bounds:
    lowest, highest = STAT_RANGE
    floor, ceiling = max(base - MOST_STAT_CHANGE, lowest), min(base + MOST_STAT_CHANGE, highest)
    return Bounds(floor, ceiling, overruled=STAT_RANGE)


def improvements_earned(spp: int, career: Career) -> int:
    return sum(spp >= title.spp for title in career.titles[1:])


def title_of(spp: int, career: Career) -> Title:
    return career.titles[improvements_earned(spp, career)]


def next_title(spp: int, career: Career) -> Title | None:
    return next((title for title in career.titles if title.spp > spp), None)


def stat_value(stat: str, career: Career) -> int:
    return int(getattr(career, f"{stat}_value"))


def skill_value(player: Learner, skill: str, rules: Rules) -> int:
    """What a gained skill adds to his value. One that he could not have chosen adds nothing."""
    category = next((each.category for each in rules.skills if each.name == skill), None)
    if category in player.normal_categories:
        return rules.career.normal_skill_value
    return rules.career.double_skill_value if category in player.double_categories else 0


def barred_by(held: Collection[str], rules: Rules) -> set[str]:
    """The skills that cannot be added to these."""
    barred = set(held)
    for skill in rules.skills:
        if skill.name in held:
            barred.update(skill.barred_with)
        elif any(other in held for other in skill.barred_with):
            barred.add(skill.name)
    return barred


def open_improvements(player: Learner, dice: tuple[int, int], rules: Rules) -> list[Improvement]:
    """Everything that he may take on this roll, the rarest first."""
    choices = []
    for stat in STAT_ROLLS.get(sum(dice), ()):
        now = getattr(player, stat)
        if stat_bounds(player.base_stats[stat]).add(now, 1) > now:
            gold = stat_value(stat, rules.career)
            choices.append(Improvement("stat", f"+{stat.upper()}", STATS[stat], gold))
    barred = barred_by(player.skills, rules) | {
        skill.name for skill in rules.skills if skill.category == "Extraordinary"
    }
    doubles = set(player.double_categories) - set(player.normal_categories)
    kinds: list[tuple[Literal["double", "normal"], Collection[str]]] = [
        ("double", doubles if dice[0] == dice[1] else ()),
        ("normal", player.normal_categories),
    ]
    return choices + [
        Improvement(kind, skill.name, skill.category, skill_value(player, skill.name, rules))
        for kind, categories in kinds
        for skill in rules.skills
        if skill.category in categories and skill.name not in barred
    ]
