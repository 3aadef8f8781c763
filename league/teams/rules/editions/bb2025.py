"""The Third Season: points are saved and spent, and a team has two values."""

from collections.abc import Iterator, Sequence
from itertools import count

from league.core.rules.cup import Cup, Option, Question
from league.core.rules.fold import Bounds
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop, ngettext, pgettext
from league.core.rules.words import listed
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import EDITIONS
from league.rulebooks.rules.game import Advancement
from league.rulebooks.rules.rosters import FULL_SIDE, Position
from league.teams.rules.careers import (
    CareerProgress,
    Improvement,
    Member,
    Rolled,
    Way,
    open_skills,
    stat_value,
    stats_lost,
    times_raised,
)
from league.teams.rules.editions.procedures import TeamProcedures, Wording
from league.teams.rules.value import (
    TeamAssets,
    ValuePart,
    ValueSum,
    journeymen_parts,
    staff_parts,
    team_rules_of,
)

MOST_RAISES = 2
FOR_A_STAT = "stat"
# Each is a part of its dice's keys.
_DRAWS = ("first", "second")


def _stat_die() -> Question:
    return Question("roll", "stat", _("The d8"), "d8")


def _skill_dice(draw: str, attempt: int = 1) -> Question:
    label = _("First skill") if draw == "first" else _("Second skill")
    if attempt > 1:
        label = _("%(roll)s, try %(attempt)s (he cannot take the skill that was rolled)") % {
            "roll": label,
            "attempt": attempt,
        }
    return Question("roll", f"{draw}_{attempt}", label, "d66")


def _unspent(player: Member) -> int:
    return player.spp - player.spp_spent


def _next(player: Member, rules: Rules) -> Advancement | None:
    return next(iter(rules.career.advancements[player.improvements :]), None)


class ThirdSeason(TeamProcedures):
    fans = Bounds(1, 7)
    kept_for_good = frozenset({"rerolls"})
    prizes = (100_000, 60_000, 30_000)
    wording = Wording(
        taken=gettext_noop("Advancements taken"),
        towards=gettext_noop("Star player points towards his next advancement"),
        roll_first=gettext_noop("Roll for %(player)s's advancement first."),
        already_rolled=gettext_noop("%(player)s has already rolled. Choose his advancement."),
        next_rolled=gettext_noop("His next advancement has been rolled, so this one stands."),
        all_earned=gettext_noop("%(player)s has earned all his advancements."),
        settle=gettext_noop("Settle an advancement"),
        unearned=gettext_noop(
            "A correction has left %(player)s with more advancements than his points earn."
        ),
        take_away=gettext_noop("Take his latest advancement away"),
        kept=gettext_noop("%(player)s keeps his advancements: %(reason)s"),
        typed_in=gettext_noop(
            "His advancements were typed in, not rolled here. Adjust him instead."
        ),
    )

    def improvements(self, count: int) -> str:
        return ngettext("%(count)s advancement", "%(count)s advancements", count) % {"count": count}

    def owed_sentence(self, player: Member, count: int) -> str:
        return ngettext(
            "%(player)s has to take %(count)s advancement.",
            "%(player)s has to take %(count)s advancements.",
            count,
        ) % {"player": player, "count": count}

    def stat_bounds(self, stat: str, base: int) -> Bounds:
        limits = EDITIONS["bb2025"].stat(stat)
        return Bounds(limits.lowest, limits.highest)

    def value_sums(
        self,
        club: TeamAssets,
        roster: Sequence[Member],
        rules: Rules,
        journeymen: Position | None = None,
    ) -> list[ValueSum]:
        size = len(roster)
        label = ngettext("%(count)s player", "%(count)s players", size) % {"count": size}
        players = ValuePart(label, sum(each.value for each in roster))
        hint = _("Dedicated Fans and the treasury are left out.")
        whole = ValueSum(_("Team value"), [players, *staff_parts(club, rules)], hint)
        fit = [each for each in roster if not (each.missing or each.resting)]
        parts = [ValuePart(whole.title, whole.gold)]
        if missing := [each.value for each in roster if each.missing and not each.resting]:
            label = ngettext(
                "%(count)s missing the next match", "%(count)s missing the next match", len(missing)
            ) % {"count": len(missing)}
            parts.append(ValuePart(label, -sum(missing)))
        if resting := [each.value for each in roster if each.resting]:
            label = ngettext(
                "%(count)s temporarily retired", "%(count)s temporarily retired", len(resting)
            ) % {"count": len(resting)}
            parts.append(ValuePart(label, -sum(resting)))
        stand_ins = journeymen_parts(club, len(fit), rules, journeymen)
        parts += stand_ins
        for rule in team_rules_of(club, rules):
            if keyword := rule.costless_keyword:
                waived = sum(each.cost for each in fit if keyword in each.keywords)
                parts.append(ValuePart(term(rule.name), -waived - sum(p.gold for p in stand_ins)))
        hint = _("Petty cash is worked out from this value.")
        return [whole, ValueSum(_("Current team value"), parts, hint)]

    def progress(self, player: Member, rules: Rules) -> CareerProgress:
        titles = [rules.career.titles[0].name, *(each.name for each in rules.career.advancements)]
        title = term(titles[min(player.improvements, len(titles) - 1)])
        unspent = max(_unspent(player), 0)
        summary = ngettext(
            "%(count)s star player point to spend, of %(earned)s earned.",
            "%(count)s star player points to spend, of %(earned)s earned.",
            unspent,
        ) % {"count": unspent, "earned": player.spp}
        if (step := _next(player, rules)) is None:
            return CareerProgress(title, summary)
        hint = _(
            "To become %(title)s he spends %(random)s points on a random primary skill, "
            "%(chosen)s on a chosen one, %(secondary)s on a secondary or %(stat)s on a stat. "
            "He can save until he has %(stat)s."
        ) % {
            "title": term(step.name),
            "random": step.random_primary,
            "chosen": step.chosen_primary,
            "secondary": step.chosen_secondary,
            "stat": step.stat,
        }
        return CareerProgress(title, summary, hint, 0, unspent, step.stat)

    def _least(self, player: Member, step: Advancement, rules: Rules) -> int:
        """The price of the roll that waits, or else of the cheapest advancement."""
        if self._waits(player, rules):
            return step.random_primary if player.offered else step.stat
        primary = (step.random_primary, step.chosen_primary) if player.normal_categories else ()
        return min(*primary, step.chosen_secondary, step.stat)

    def _waits(self, player: Member, rules: Rules) -> bool:
        """An adjustment or a new rulebook can bar all that a roll gave, and then it lapses."""
        if player.offered:
            return any(each.name in player.offered for each in open_skills(player, rules))
        return bool(player.roll)

    def owed(self, player: Member, rules: Rules) -> int:
        step = _next(player, rules)
        if step is None or self.why_no_improvement(player, rules):
            return 0
        return int(self._waits(player, rules) or _unspent(player) >= step.stat)

    def unearned(self, player: Member, rules: Rules) -> int:
        return int(_unspent(player) < 0 and player.improvements > player.approved)

    def why_no_improvement(self, player: Member, rules: Rules) -> str:
        if (step := _next(player, rules)) is None:
            return _("%(player)s has had all %(most)s advancements.") % {
                "player": player,
                "most": len(rules.career.advancements),
            }
        if (least := self._least(player, step, rules)) > _unspent(player):
            short = least - _unspent(player)
            return ngettext(
                "%(player)s needs %(count)s more star player point for an advancement.",
                "%(player)s needs %(count)s more star player points for an advancement.",
                short,
            ) % {"player": player, "count": short}
        return ""

    def ways(self, player: Member, rules: Rules) -> list[Way]:
        step = _next(player, rules)
        if step is None or self._waits(player, rules):
            return []
        categories = dict.fromkeys(each.category for each in self._drawable(player, rules))
        ways = [
            Way(
                _("A random primary skill"),
                _("Two skills of the category are rolled, and he takes one of them."),
                tuple(Option(category, term(category)) for category in categories),
                tuple(map(_skill_dice, _DRAWS)),
                step.random_primary,
            ),
            Way(
                _("A better stat"),
                _(
                    "A d8 says which stat he can improve. "
                    "He can take any skill instead, at the same price."
                ),
                (Option(FOR_A_STAT, ""),),
                (_stat_die(),),
                step.stat,
            ),
        ]
        return [way for way in ways if way.options]

    def _drawable(self, player: Member, rules: Rules) -> list[Improvement]:
        on_the_dice = {skill.name for skill in rules.skills if skill.draw}
        skills = open_skills(player, rules)
        return [each for each in skills if each.kind == "normal" and each.name in on_the_dice]

    def roll(self, player: Member, way: str, cup: Cup, rules: Rules) -> Rolled:
        if way == FOR_A_STAT:
            die = _stat_die()
            roll = cup.roll(die.key, die.dice, die.label)
            return Rolled(
                roll,
                _("%(player)s rolls %(roll)s for a better stat") % {"player": player, "roll": roll},
            )
        legal = {each.name for each in self._drawable(player, rules)}
        drawn, told = [], []
        for draw in _DRAWS:
            for attempt in count(1):
                dice = _skill_dice(draw, attempt)
                roll = cup.roll(dice.key, dice.dice, dice.label)
                skill = rules.random_skill(way, *divmod(roll, 10))
                if skill and skill.name in legal:
                    drawn.append(skill.name)
                    told.append(f"{term(skill.name)} (d66: {roll})")
                    break
        words = _("%(player)s rolls %(skills)s for a random skill") % {
            "player": player,
            "skills": listed(told),
        }
        return Rolled(roll, words, tuple(dict.fromkeys(drawn)))

    def faces(self, player: Member) -> tuple[int, ...]:
        return () if player.offered else (player.roll,)

    def choices(self, player: Member, rules: Rules) -> list[Improvement]:
        if (step := _next(player, rules)) is None:
            return []
        badges = {"normal": "", "double": pgettext("skill", "Secondary")}
        skills = [each._replace(badge=badges[each.kind]) for each in open_skills(player, rules)]
        if not self._waits(player, rules):
            prices = {"normal": step.chosen_primary, "double": step.chosen_secondary}
            return [each._replace(spp=prices[each.kind]) for each in skills]
        if player.offered:
            drawn = [each for each in skills if each.name in player.offered]
            return [each._replace(spp=step.random_primary) for each in drawn]
        return [each._replace(spp=step.stat) for each in (*self._stats(player, rules), *skills)]

    def _stats(self, player: Member, rules: Rules) -> Iterator[Improvement]:
        for stat in rules.career.stats_on(player.roll):
            now, rule = getattr(player, stat), rules.words.stat(stat)
            if stat not in player.base_stats or times_raised(player, stat) >= MOST_RAISES:
                continue
            if rule.lowest <= now + rule.better <= rule.highest:
                label = _("%(stat)s %(before)s to %(after)s") % {
                    "stat": rule.name,
                    "before": rule.write(now),
                    "after": rule.write(now + rule.better),
                }
                gold = stat_value(stat, rules.career)
                yield Improvement("stat", f"+{stat.upper()}", rule.name, gold, label=label)

    def journeyman_price(self, player: Member) -> int:
        return player.value

    def why_kept(self, player: Member, roster: Sequence[Member]) -> str:
        if player.captain and not stats_lost(player):
            return _(
                "%(player)s is the Team Captain, who stays unless an injury has cost him a stat."
            ) % {"player": player}
        fit = [each for each in roster if not (each.missing or each.resting or each.journeyman)]
        if player in fit and len(fit) <= FULL_SIDE:
            return _("That would leave fewer than %(fewest)s fit players. Hire another first.") % {
                "fewest": FULL_SIDE
            }
        return ""
