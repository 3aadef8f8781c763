"""Improvements: the roll, the choice, and settling one that is no longer earned."""

from collections.abc import Mapping

from league.core.acting import Act, action
from league.core.ledger import post, set_standing, standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Cup, typed
from league.core.rules.refusal import Refusal
from league.core.rules.words import counted
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.actions.checks import cause_for, refuse_if_unavailable
from league.teams.models import OFFERED, RAISED, SKILL, Player
from league.teams.queries.chores import unearned_by
from league.teams.rules.careers import Improvement, open_skills


def _refuse_unless_he_can_improve(player: Player, rules: Rules) -> None:
    refuse_if_unavailable(player)
    if why := player.procedures.why_no_improvement(player, rules):
        raise Refusal(why)


def _refuse_if_too_dear(player: Player, what: str, spp: int) -> None:
    if spp and spp > player.spp_left:
        price = counted(spp, "star player point")
        raise Refusal(f"{what} costs {price}, and {player} has {player.spp_left} to spend.")


@action
def roll_improvement(
    act: Act,
    player: Player,
    dice: tuple[int, int] | Mapping[str, int] | None = None,
    way: str = "",
) -> list[Improvement]:
    """Roll, or take the dice that the coach threw, and give the choices.

    `way` is an option of one of his `Way`s. A roll that waits for its choice is never made again.
    """
    rules, procedures = current_rules(act.league), player.procedures
    _refuse_unless_he_can_improve(player, rules)
    ways = procedures.ways(player, rules)
    if not ways:
        thrown = tuple(dice.values() if isinstance(dice, Mapping) else dice or ())
        if thrown and thrown != procedures.faces(player):
            raise Refusal(f"{player} has already rolled. Choose his {rules.words.improvement}.")
        return procedures.choices(player, rules)
    chosen = next((each for each in ways if each.takes(way)), None)
    if chosen is None:
        raise Refusal(f"{player} cannot roll for {way[:60] or 'that'}.")
    _refuse_if_too_dear(player, chosen.title, chosen.spp)
    if not isinstance(dice, Mapping):
        dice = {die.key: total for die, total in zip(chosen.dice, dice or (), strict=False)}
    cup = Cup(typed(dice), act.random)
    rolled = procedures.roll(player, way, cup, rules)
    kind = CauseKind.TYPED_ROLL if cup.all_typed else CauseKind.ROLL
    cause = cause_for(act, player, kind, f"{player} rolls {rolled.words}{cup.whose_dice}")
    post(cause, player, "roll", rolled.roll, "set")
    for skill in sorted(set(rolled.offered) ^ set(player.offered)):
        post(cause, player, OFFERED + skill, int(skill in rolled.offered), "set")
    return procedures.choices(player, rules)


def _why_not(player: Player, name: str, rules: Rules) -> str:
    skill = rules.skill(name)
    if skill is None or skill.name in (each.name for each in open_skills(player, rules)):
        return " on this roll" if player.roll else " without a roll for it"
    if name in player.skills:
        return ": he has it already"
    if skill.category not in player.normal_categories + player.double_categories:
        return f": he learns no {skill.category} skills"
    if skill.needs_one_of and set(skill.needs_one_of).isdisjoint(player.skills):
        return f": it needs {' or '.join(skill.needs_one_of)}"
    return ": it does not go with a skill that he has"


@action
def take_improvement(act: Act, player: Player, name: str) -> None:
    """`name` is that of one of his choices: "Block", "+MA"."""
    rules = current_rules(act.league)
    _refuse_unless_he_can_improve(player, rules)
    choices = player.procedures.choices(player, rules)
    if not (choices or player.roll):
        raise Refusal(f"Roll for {player}'s {rules.words.improvement} first.")
    chosen = next((choice for choice in choices if choice.name == name), None)
    if chosen is None:
        raise Refusal(f"{player} cannot take {name}{_why_not(player, name, rules)}.")
    _refuse_if_too_dear(player, name, chosen.spp)
    cause = cause_for(act, player, CauseKind.IMPROVEMENT, f"{player} improves: {name}")
    if stat := chosen.stat:
        post(cause, player, stat, rules.words.stat(stat).better)
        post(cause, player, RAISED + stat, 1)
    else:
        post(cause, player, SKILL + name, 1)
    post(cause, player, "value", chosen.gold)
    post(cause, player, "improvements", 1, note=name)
    post(cause, player, "roll", 0, "set")
    for skill in player.offered:
        post(cause, player, OFFERED + skill, 0, "set")
    if chosen.spp:
        post(cause, player, "spp_spent", chosen.spp)


@action
def settle_improvement(act: Act, player: Player, reason: str, *, stands: bool) -> None:
    """Take away his latest improvement, or let it stand as the one that he would next earn."""
    refuse_if_unavailable(player)
    rules = current_rules(act.league)
    gains = f"{rules.words.improvement}s"
    if not unearned_by(player, rules):
        raise Refusal(f"{player} has earned all his {gains}.")
    if stands:
        cause = cause_for(
            act, player, CauseKind.ADJUSTMENT, f"{player} keeps his {gains}: {reason}"
        )
        post(cause, player, "approved", player.improvements, "set")
        return
    latest = standing(player, "improvements").filter(cause__kind=CauseKind.IMPROVEMENT).last()
    if latest is None:
        raise Refusal(f"His {gains} were typed in, not rolled here. Adjust him instead.")
    set_standing([latest.cause], stands=False)
    player.refresh_from_db()
    cause = cause_for(act, player, CauseKind.ADJUSTMENT, f"{player} loses {latest.note}: {reason}")
    post(cause, player, "improvements", 0)
