"""The Competition Rules Pack: an improvement is rolled at each threshold of points."""

from collections.abc import Sequence

from league.core.rules.cup import Cup, Option, Question
from league.core.rules.fold import Bounds
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop, ngettext
from league.rulebooks.rules.base import StatName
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
from league.teams.rules.editions.procedures import TeamProcedures, Wording
from league.teams.rules.value import TeamAssets, ValuePart, ValueSum, journeymen_parts, staff_parts

MOST_STAT_CHANGE = 2
STAT_ROLLS: dict[int, tuple[StatName, ...]] = {10: ("ma", "av"), 11: ("ag",), 12: ("st",)}


def _dice() -> tuple[Question, Question]:
    return (
        Question("roll", "first", _("First die"), "d6"),
        Question("roll", "second", _("Second die"), "d6"),
    )


class CompetitionRules(TeamProcedures):
    fans = Bounds(0)
    wording = Wording(
        taken=gettext_noop("Improvements taken"),
        towards=gettext_noop("Star player points towards his next improvement"),
        roll_first=gettext_noop("Roll for %(player)s's improvement first."),
        already_rolled=gettext_noop("%(player)s has already rolled. Choose his improvement."),
        next_rolled=gettext_noop("His next improvement has been rolled, so this one stands."),
        all_earned=gettext_noop("%(player)s has earned all his improvements."),
        settle=gettext_noop("Settle an improvement"),
        unearned=gettext_noop(
            "A correction has left %(player)s with more improvements than his points earn."
        ),
        take_away=gettext_noop("Take his latest improvement away"),
        kept=gettext_noop("%(player)s keeps his improvements: %(reason)s"),
        typed_in=gettext_noop(
            "His improvements were typed in, not rolled here. Adjust him instead."
        ),
    )

    def improvements(self, count: int) -> str:
        return ngettext("%(count)s improvement", "%(count)s improvements", count) % {"count": count}

    def owed_sentence(self, player: Member, count: int) -> str:
        return ngettext(
            "%(player)s is owed %(count)s improvement.",
            "%(player)s is owed %(count)s improvements.",
            count,
        ) % {"player": player, "count": count}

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
        label = ngettext("%(count)s fit player", "%(count)s fit players", len(fit)) % {
            "count": len(fit)
        }
        parts = [
            ValuePart(label, sum(fit)),
            *journeymen_parts(club, len(fit), rules, journeymen),
            *staff_parts(club, rules, fans=club.fan_factor),
        ]
        hint = _("Players who miss the next match, and the treasury, are left out.")
        return [ValueSum(_("Team value"), parts, hint)]

    def progress(self, player: Member, rules: Rules) -> CareerProgress:
        held, *ahead = rules.career.titles[improvements_earned(player.spp, rules.career) :]
        if owed := self.owed(player, rules):
            summary = ngettext(
                "%(count)s star player point: he is owed %(improvements)s.",
                "%(count)s star player points: he is owed %(improvements)s.",
                player.spp,
            ) % {"count": player.spp, "improvements": self.improvements(owed)}
        else:
            summary = ngettext(
                "%(count)s star player point: he is owed no improvement.",
                "%(count)s star player points: he is owed no improvement.",
                player.spp,
            ) % {"count": player.spp}
        if not ahead:
            return CareerProgress(term(held.name), summary)
        goal = ahead[0]
        hint = ngettext(
            "%(title)s, with an improvement, at %(count)s point.",
            "%(title)s, with an improvement, at %(count)s points.",
            goal.spp,
        ) % {"title": term(goal.name), "count": goal.spp}
        return CareerProgress(term(held.name), summary, hint, held.spp, player.spp, goal.spp)

    def owed(self, player: Member, rules: Rules) -> int:
        return max(improvements_earned(player.spp, rules.career) - player.improvements, 0)

    def unearned(self, player: Member, rules: Rules) -> int:
        allowed = max(improvements_earned(player.spp, rules.career), player.approved)
        return max(player.improvements - allowed, 0)

    def why_no_improvement(self, player: Member, rules: Rules) -> str:
        if self.owed(player, rules):
            return ""
        return _("%(player)s is owed no improvement.") % {"player": player}

    def ways(self, player: Member, rules: Rules) -> list[Way]:
        hint = _(
            "Any roll allows a normal skill. A double also allows a skill of his other "
            "categories. 10 allows Movement or Armour, 11 Agility and 12 Strength."
        )
        return [] if player.roll else [Way(_("Roll two dice"), hint, (Option("", ""),), _dice())]

    def roll(self, player: Member, way: str, cup: Cup, rules: Rules) -> Rolled:
        first, second = (cup.roll(die.key, die.dice, die.label) for die in _dice())
        words = _("%(player)s rolls %(first)s and %(second)s for an improvement") % {
            "player": player,
            "first": first,
            "second": second,
        }
        return Rolled(10 * first + second, words)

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
                shown = rules.words.stat(stat).name
                choices.append(Improvement("stat", name, shown, gold, label=f"{shown} +1"))
        skills = open_skills(player, rules)
        return choices + [
            skill._replace(badge=_("On a double")) if skill.kind == "double" else skill
            for skill in sorted(skills, key=lambda skill: skill.kind != "double")
            if skill.kind == "normal" or dice[0] == dice[1]
        ]

    def journeyman_price(self, player: Member) -> int:
        return player.cost
