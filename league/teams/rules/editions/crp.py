"""The Competition Rules Pack: an improvement is rolled at each threshold of points."""

from collections.abc import Sequence

from league.core.rules.cup import Cup, Option, Question
from league.core.rules.fold import Bounds
from league.core.rules.words import counted
from league.rulebooks.rules.base import STATS, StatName
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position
from league.teams.rules.careers import (
    STAT_RANGE,
    CareerProgress,
    Improvement,
    Member,
    Rolled,
    Way,
    improvements_earned,
    open_skills,
    stat_value,
)
from league.teams.rules.editions.procedures import TeamProcedures
from league.teams.rules.value import TeamAssets, ValuePart, ValueSum, journeymen_parts, staff_parts

MOST_STAT_CHANGE = 2
STAT_ROLLS: dict[int, tuple[StatName, ...]] = {10: ("ma", "av"), 11: ("ag",), 12: ("st",)}
DICE = (
    Question("roll", "first", "First die", "d6"),
    Question("roll", "second", "Second die", "d6"),
)
_HINT = (
    "Any roll allows a skill of his own categories, and a double his others too. 10 allows "
    "Movement or Armour, 11 Agility and 12 Strength."
)


class CompetitionRules(TeamProcedures):
    fans = Bounds(0)
    owed_words = "is owed"

    def stat_bounds(self, stat: str, base: int) -> Bounds:
        lowest, highest = STAT_RANGE
        floor, ceiling = max(base - MOST_STAT_CHANGE, lowest), min(base + MOST_STAT_CHANGE, highest)
        return Bounds(floor, ceiling, overruled=STAT_RANGE)

    def value_sums(
        self,
        club: TeamAssets,
        roster: Sequence[Member],
        rules: Rules,
        journeymen: Position | None = None,
    ) -> list[ValueSum]:
        fit = [player.value for player in roster if not player.missing]
        parts = [
            ValuePart(counted(len(fit), "fit player"), sum(fit)),
            *journeymen_parts(club, len(fit), rules, journeymen),
            *staff_parts(club, rules, fans=club.fan_factor),
        ]
        hint = "Players who miss the next match, and the treasury, are left out."
        return [ValueSum("Team value", parts, hint)]

    def progress(self, player: Member, rules: Rules) -> CareerProgress:
        held, *ahead = rules.career.titles[improvements_earned(player.spp, rules.career) :]
        owed = self.owed(player, rules)
        summary = f"{counted(player.spp, 'star player point')}: he is owed " + (
            f"{counted(owed, 'improvement')}." if owed else "no improvement."
        )
        if not ahead:
            return CareerProgress(held.name, summary)
        hint = f"{ahead[0].name}, with an improvement, at {ahead[0].spp} points."
        return CareerProgress(held.name, summary, hint, held.spp, player.spp, ahead[0].spp)

    def owed(self, player: Member, rules: Rules) -> int:
        return max(improvements_earned(player.spp, rules.career) - player.improvements, 0)

    def unearned(self, player: Member, rules: Rules) -> int:
        allowed = max(improvements_earned(player.spp, rules.career), player.approved)
        return max(player.improvements - allowed, 0)

    def why_no_improvement(self, player: Member, rules: Rules) -> str:
        return "" if self.owed(player, rules) else f"{player} is owed no improvement."

    def ways(self, player: Member, rules: Rules) -> list[Way]:
        return [] if player.roll else [Way("Roll two dice", _HINT, (Option("", ""),), DICE)]

    def roll(self, player: Member, way: str, cup: Cup, rules: Rules) -> Rolled:
        first, second = (cup.roll(die.key, die.dice, die.label) for die in DICE)
        return Rolled(10 * first + second, f"{first} and {second} for an improvement")

    def faces(self, player: Member) -> tuple[int, ...]:
        return divmod(player.roll, 10)

    def choices(self, player: Member, rules: Rules) -> list[Improvement]:
        return self.open_on(player, divmod(player.roll, 10), rules) if player.roll else []

    def open_on(self, player: Member, dice: tuple[int, int], rules: Rules) -> list[Improvement]:
        """Everything that he may take on this roll, the rarest first."""
        choices = []
        for stat in STAT_ROLLS.get(sum(dice), ()):
            now = getattr(player, stat)
            if self.stat_bounds(stat, player.base_stats[stat]).add(now, 1) > now:
                name, gold = f"+{stat.upper()}", stat_value(stat, rules.career)
                label = f"{STATS[stat]} +1"
                choices.append(Improvement("stat", name, STATS[stat], gold, label=label))
        skills = open_skills(player, rules)
        return choices + [
            skill._replace(badge="On a double") if skill.kind == "double" else skill
            for skill in sorted(skills, key=lambda skill: skill.kind != "double")
            if skill.kind == "normal" or dice[0] == dice[1]
        ]

    def journeyman_price(self, player: Member) -> int:
        return player.cost
