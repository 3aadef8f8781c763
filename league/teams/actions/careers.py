"""Improvements: the roll, the choice, and settling one that is no longer earned."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import post, set_standing, standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Cup, typed
from league.core.rules.refusal import CountedRefusal, Refusal
from league.core.rules.terms import term
from league.core.rules.words import listed
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.actions.checks import cause_for, refuse_if_unavailable
from league.teams.models import OFFERED, RAISED, SKILL, Player
from league.teams.queries.chores import unearned_by
from league.teams.rules.careers import Improvement, gain_name, open_skills


def _refuse_unless_he_can_improve(player: Player, rules: Rules) -> None:
    refuse_if_unavailable(player)
    if why := player.procedures.why_no_improvement(player, rules):
        raise Refusal(why)


def _refuse_if_too_dear(player: Player, what: str, spp: int) -> None:
    if spp and spp > player.spp_left:
        raise CountedRefusal(
            "%(gain)s costs %(count)s star player point, and %(player)s has %(left)s to spend.",
            "%(gain)s costs %(count)s star player points, and %(player)s has %(left)s to spend.",
            spp,
            gain=what,
            player=player,
            left=player.spp_left,
        )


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
            raise Refusal(procedures.wording.already_rolled, player=player)
        return procedures.choices(player, rules)
    chosen = next((each for each in ways if each.takes(way)), None)
    if chosen is None:
        raise Refusal("%(player)s cannot make that roll.", player=player)
    _refuse_if_too_dear(player, chosen.title, chosen.spp)
    if not isinstance(dice, Mapping):
        dice = {die.key: total for die, total in zip(chosen.dice, dice or (), strict=False)}
    cup = Cup(typed(dice), act.random)
    rolled = procedures.roll(player, way, cup, rules)
    kind = CauseKind.TYPED_ROLL if cup.all_typed else CauseKind.ROLL
    cause = cause_for(act, player, kind, rolled.words + cup.whose_dice)
    post(cause, player, "roll", rolled.roll, "set")
    for skill in sorted(set(rolled.offered) ^ set(player.offered)):
        post(cause, player, OFFERED + skill, int(skill in rolled.offered), "set")
    return procedures.choices(player, rules)


def _why_not(player: Player, name: str, rules: Rules) -> Refusal:
    skill, values = rules.skill(name), {"player": player, "gain": gain_name(name, rules.words)}
    if skill is None or skill.name in (each.name for each in open_skills(player, rules)):
        if player.roll:
            return Refusal("%(player)s cannot take %(gain)s on this roll.", **values)
        return Refusal("%(player)s cannot take %(gain)s without a roll for it.", **values)
    if name in player.skills:
        return Refusal("%(player)s cannot take %(gain)s: he has it already.", **values)
    if skill.category not in player.normal_categories + player.double_categories:
        return Refusal(
            "%(player)s cannot take %(gain)s: he learns no %(category)s skills.",
            category=term(skill.category),
            **values,
        )
    if skill.needs_one_of and set(skill.needs_one_of).isdisjoint(player.skills):
        return CountedRefusal(
            "%(player)s cannot take %(gain)s: it needs %(skills)s.",
            "%(player)s cannot take %(gain)s: it needs one of %(skills)s.",
            len(skill.needs_one_of),
            skills=listed(map(term, skill.needs_one_of)),
            **values,
        )
    return Refusal(
        "%(player)s cannot take %(gain)s: it does not go with a skill that he has.", **values
    )


@action
def take_improvement(act: Act, player: Player, name: str) -> None:
    """`name` is that of one of his choices: "Block", "+MA"."""
    rules = current_rules(act.league)
    _refuse_unless_he_can_improve(player, rules)
    choices = player.procedures.choices(player, rules)
    if not (choices or player.roll):
        raise Refusal(player.procedures.wording.roll_first, player=player)
    chosen = next((choice for choice in choices if choice.name == name), None)
    if chosen is None:
        raise _why_not(player, name, rules)
    gain = gain_name(name, rules.words)
    _refuse_if_too_dear(player, gain, chosen.spp)
    words = _("%(player)s improves: %(gain)s") % {"player": player, "gain": gain}
    cause = cause_for(act, player, CauseKind.IMPROVEMENT, words)
    if stat := chosen.stat:
        post(cause, player, stat, rules.words.stat(stat).better)
        post(cause, player, RAISED + stat, 1)
    else:
        post(cause, player, SKILL + name, 1)
    post(cause, player, "value", chosen.gold)
    post(cause, player, "improvements", 1, note=gain)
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
    wording = player.procedures.wording
    if not unearned_by(player, rules):
        raise Refusal(wording.all_earned, player=player)
    if stands:
        words = _(wording.kept) % {"player": player, "reason": reason}
        cause = cause_for(act, player, CauseKind.ADJUSTMENT, words)
        post(cause, player, "approved", player.improvements, "set")
        return
    latest = standing(player, "improvements").filter(cause__kind=CauseKind.IMPROVEMENT).last()
    if latest is None:
        raise Refusal(wording.typed_in)
    set_standing([latest.cause], stands=False)
    player.refresh_from_db()
    words = _("%(player)s loses %(gain)s: %(reason)s") % {
        "player": player,
        "gain": latest.note,
        "reason": reason,
    }
    cause = cause_for(act, player, CauseKind.ADJUSTMENT, words)
    post(cause, player, "improvements", 0)
