"""A player's career, in the terms that every edition shares."""

from collections.abc import Collection
from typing import Literal, NamedTuple, Protocol

from league.core.rules.cup import Option, Question
from league.core.rules.terms import term
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.game import Career
from league.rulebooks.rules.rosters import UNLEARNABLE, base_skill

STAT_RANGE = (1, 10)


class Member(Protocol):
    """A player on a roster, as the rules see him. His stats are attributes too."""

    serial: int
    cost: int
    value: int
    keywords: list[str]
    skills: list[str]
    base_skills: list[str]
    base_stats: dict[str, int]
    raised: dict[str, int]
    normal_categories: list[str]
    double_categories: list[str]
    spp: int
    spp_spent: int
    improvements: int
    approved: int
    roll: int
    offered: list[str]
    niggles: int
    seasons: int
    journeyman: bool
    missing: bool
    resting: bool
    captain: bool

    @property
    def words(self) -> Words: ...


class Improvement(NamedTuple):
    kind: Literal["stat", "double", "normal"]
    # A skill's name, or "+MA".
    name: str
    category: str
    gold: int
    # Its price, where points are spent.
    spp: int = 0
    label: str = ""
    badge: str = ""

    @property
    def stat(self) -> str:
        return self.name[1:].lower() if self.kind == "stat" else ""


class Way(NamedTuple):
    """A kind of roll for an improvement."""

    title: str
    hint: str
    # What he can roll it for.
    options: tuple[Option, ...]
    # The dice that it always takes.
    dice: tuple[Question, ...]
    spp: int = 0

    def takes(self, option: str) -> bool:
        return any(each.value == option for each in self.options)


class Rolled(NamedTuple):
    roll: int
    # A whole sentence, without its full stop.
    words: str
    offered: tuple[str, ...] = ()


class CareerProgress(NamedTuple):
    title: str
    summary: str
    # What comes next, and how far he is on the way to it.
    hint: str = ""
    start: int = 0
    now: int = 0
    goal: int = 0


def gain_name(name: str, words: Words) -> str:
    """An improvement's name, such as "Block" or "+MA", as it is shown."""
    stats = {f"+{stat.upper()}": f"+{rule.short}" for stat, rule in words.stats.items()}
    return stats.get(name) or term(name)


def improvements_earned(spp: int, career: Career) -> int:
    return sum(spp >= title.spp for title in career.titles[1:])


def stat_value(stat: str, career: Career) -> int:
    return int(getattr(career, f"{stat}_value"))


def skill_value(player: Member, name: str, rules: Rules) -> int:
    """What a gained skill adds to his value. One that he could not have chosen adds nothing."""
    skill, career = rules.skill(name), rules.career
    if skill is None or skill.category not in player.normal_categories + player.double_categories:
        return 0
    normal = skill.category in player.normal_categories
    plain = career.normal_skill_value if normal else career.double_skill_value
    return plain + career.elite_value if skill.elite else plain


def barred_by(held: Collection[str], rules: Rules) -> set[str]:
    """The skills that cannot be added to these."""
    held = set(map(base_skill, held))
    barred = set(held)
    for skill in rules.skills:
        if skill.name in held:
            barred.update(skill.barred_with)
        elif held & set(skill.barred_with) or (
            skill.needs_one_of and held.isdisjoint(skill.needs_one_of)
        ):
            barred.add(skill.name)
    return barred


def open_skills(player: Member, rules: Rules) -> list[Improvement]:
    """Every skill that he could learn, those of his own categories first."""
    barred = barred_by(player.skills, rules)
    kinds: list[tuple[Literal["double", "normal"], set[str]]] = [
        ("normal", set(player.normal_categories)),
        ("double", set(player.double_categories) - set(player.normal_categories)),
    ]
    return [
        Improvement(kind, skill.name, skill.category, skill_value(player, skill.name, rules))
        for kind, categories in kinds
        for skill in rules.skills
        if skill.category in categories.difference(UNLEARNABLE) and skill.name not in barred
    ]


def stat_gain(player: Member, stat: str) -> int:
    """How much better it is than the one that he signed with; below 0 if it is worse."""
    base = player.base_stats.get(stat)
    return int(getattr(player, stat) - base) * player.words.stat(stat).better if base else 0


def times_raised(player: Member, stat: str) -> int:
    """A stat that was typed in as better counts as raised too."""
    return max(player.raised.get(stat, 0), stat_gain(player, stat))


def stats_lost(player: Member) -> dict[str, int]:
    """The points that injuries have taken from each stat."""
    stats = player.words.stats
    lost = {stat: times_raised(player, stat) - stat_gain(player, stat) for stat in stats}
    return {stat: points for stat, points in lost.items() if points}
