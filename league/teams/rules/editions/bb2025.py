"""The Third Season: points are saved and spent, and a team has two values."""

from collections.abc import Iterator, Sequence
from itertools import count

from league.core.rules.cup import Cup, Option, Question
from league.core.rules.fold import Bounds
from league.core.rules.words import counted, listed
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
from league.teams.rules.editions.procedures import TeamProcedures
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
_STAT_DIE = Question("roll", "stat", "The d8", "d8")
_DRAWS = ("First", "Second")


def _skill_dice(draw: str, attempt: int = 1) -> Question:
    why = f", try {attempt} (he cannot take the last)" if attempt > 1 else ""
    return Question("roll", f"{draw.lower()}_{attempt}", f"{draw} skill{why}", "d66")


def _unspent(player: Member) -> int:
    return player.spp - player.spp_spent


def _next(player: Member, rules: Rules) -> Advancement | None:
    return next(iter(rules.career.advancements[player.improvements :]), None)


class ThirdSeason(TeamProcedures):
    fans = Bounds(1, 7)
    kept_for_good = frozenset({"rerolls"})
    owed_words = "has to take"
    prizes = (100_000, 60_000, 30_000)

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
        players = ValuePart(counted(len(roster), "player"), sum(each.value for each in roster))
        hint = "Dedicated Fans and the treasury are left out."
        whole = ValueSum("Team value", [players, *staff_parts(club, rules)], hint)
        fit = [each for each in roster if not (each.missing or each.resting)]
        absent = {
            "missing the next match": [p for p in roster if p.missing and not p.resting],
            "temporarily retired": [p for p in roster if p.resting],
        }
        parts = [ValuePart(whole.title, whole.gold)]
        parts += [
            ValuePart(f"{len(who)} {why}", -sum(each.value for each in who))
            for why, who in absent.items()
            if who
        ]
        stand_ins = journeymen_parts(club, len(fit), rules, journeymen)
        parts += stand_ins
        for rule in team_rules_of(club, rules):
            if keyword := rule.costless_keyword:
                waived = sum(each.cost for each in fit if keyword in each.keywords)
                parts.append(ValuePart(rule.name, -waived - sum(p.gold for p in stand_ins)))
        return [whole, ValueSum("Current team value", parts, "Petty cash goes by this one.")]

    def progress(self, player: Member, rules: Rules) -> CareerProgress:
        titles = [rules.career.titles[0].name, *(each.name for each in rules.career.advancements)]
        title, unspent = titles[min(player.improvements, len(titles) - 1)], _unspent(player)
        points = counted(max(unspent, 0), "star player point")
        summary = f"{points} to spend, of {player.spp} earned."
        if (step := _next(player, rules)) is None:
            return CareerProgress(title, summary)
        hint = (
            f"To become {step.name} he spends {step.random_primary} points on a random primary "
            f"skill, {step.chosen_primary} on a chosen one, {step.chosen_secondary} on a secondary "
            f"or {step.stat} on a stat. He can save until he has {step.stat}."
        )
        return CareerProgress(title, summary, hint, 0, max(unspent, 0), step.stat)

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
            return f"{player} has had all {len(rules.career.advancements)} advancements."
        if (least := self._least(player, step, rules)) > _unspent(player):
            return (
                f"{player} needs {counted(least - _unspent(player), 'more star player point')} "
                "for an advancement."
            )
        return ""

    def ways(self, player: Member, rules: Rules) -> list[Way]:
        step = _next(player, rules)
        if step is None or self._waits(player, rules):
            return []
        categories = dict.fromkeys(each.category for each in self._drawable(player, rules))
        ways = [
            Way(
                "A random primary skill",
                "Two skills of the category are rolled, and he takes one of them.",
                tuple(Option(category, category) for category in categories),
                tuple(map(_skill_dice, _DRAWS)),
                step.random_primary,
            ),
            Way(
                "A better stat",
                "A d8 says which he can improve. He can take any skill instead, at the same price.",
                (Option(FOR_A_STAT, ""),),
                (_STAT_DIE,),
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
            roll = cup.roll(_STAT_DIE.key, _STAT_DIE.dice, _STAT_DIE.label)
            return Rolled(roll, f"{roll} for a better stat")
        legal = {each.name for each in self._drawable(player, rules)}
        drawn, told = [], []
        for draw in _DRAWS:
            for attempt in count(1):
                dice = _skill_dice(draw, attempt)
                roll = cup.roll(dice.key, dice.dice, dice.label)
                skill = rules.random_skill(way, *divmod(roll, 10))
                if skill and skill.name in legal:
                    drawn.append(skill.name)
                    told.append(f"{skill.name} (d66: {roll})")
                    break
        return Rolled(roll, f"{listed(told)} for a random skill", tuple(dict.fromkeys(drawn)))

    def faces(self, player: Member) -> tuple[int, ...]:
        return () if player.offered else (player.roll,)

    def choices(self, player: Member, rules: Rules) -> list[Improvement]:
        if (step := _next(player, rules)) is None:
            return []
        badges = {"normal": "", "double": "Secondary"}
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
                label = f"{rule.name} {rule.write(now)} to {rule.write(now + rule.better)}"
                gold = stat_value(stat, rules.career)
                yield Improvement("stat", f"+{stat.upper()}", rule.name, gold, label=label)

    def journeyman_price(self, player: Member) -> int:
        return player.value

    def why_kept(self, player: Member, roster: Sequence[Member]) -> str:
        if player.captain and not stats_lost(player):
            return f"{player} is the Team Captain, who stays unless an injury has cost him a stat."
        fit = [each for each in roster if not (each.missing or each.resting or each.journeyman)]
        if player in fit and len(fit) <= FULL_SIDE:
            return f"That would leave fewer than {FULL_SIDE} fit players. Hire another first."
        return ""
