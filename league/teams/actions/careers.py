"""Improvements: the roll, the choice, and settling one that is no longer earned."""

from league.core.acting import Act, action
from league.core.ledger import post, set_standing, standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Cup, typed
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.actions.checks import cause_for, refuse_if_unavailable
from league.teams.models import SKILL, Player
from league.teams.queries.chores import owed_to, unearned_by
from league.teams.rules.careers import Improvement, open_improvements

_DICE = ("first", "second")


def _refuse_unless_owed(player: Player, rules: Rules) -> None:
    refuse_if_unavailable(player)
    if not owed_to(player, rules):
        raise Refusal(f"{player} is owed no improvement.")


@action
def roll_improvement(
    act: Act, player: Player, dice: tuple[int, int] | None = None
) -> list[Improvement]:
    """Roll, or take the two dice that the coach threw, and give the choices.

    A roll that waits for its choice is never made again.
    """
    rules = current_rules(act.league)
    _refuse_unless_owed(player, rules)
    if not player.roll:
        cup = Cup(typed(dict(zip(_DICE, dice or (), strict=False))), act.random)
        first, second = (cup.roll(die, "d6", "Improvement") for die in _DICE)
        kind, how = (CauseKind.TYPED_ROLL, "real dice") if dice else (CauseKind.ROLL, "rolled here")
        cause = cause_for(
            act, player, kind, f"{player} rolls {first} and {second} for an improvement ({how})"
        )
        post(cause, player, "roll", 10 * first + second, "set")
    elif dice and dice != divmod(player.roll, 10):
        raise Refusal(f"{player} has already rolled. Choose his improvement.")
    return open_improvements(player, divmod(player.roll, 10), rules)


@action
def take_improvement(act: Act, player: Player, name: str) -> None:
    """`name` is that of one of the roll's choices: "Block", "+MA"."""
    rules = current_rules(act.league)
    _refuse_unless_owed(player, rules)
    if not player.roll:
        raise Refusal(f"Roll for {player}'s improvement first.")
    choices = open_improvements(player, divmod(player.roll, 10), rules)
    chosen = next((choice for choice in choices if choice.name == name), None)
    if chosen is None:
        raise Refusal(f"{player} cannot take {name} on this roll.")
    cause = cause_for(act, player, CauseKind.IMPROVEMENT, f"{player} improves: {name}")
    post(cause, player, chosen.stat or SKILL + name, 1)
    post(cause, player, "value", chosen.gold)
    post(cause, player, "improvements", 1, note=name)
    post(cause, player, "roll", 0, "set")


@action
def settle_improvement(act: Act, player: Player, reason: str, *, stands: bool) -> None:
    """Take away his latest improvement, or let it stand as the one that he would next earn."""
    refuse_if_unavailable(player)
    if not unearned_by(player, current_rules(act.league)):
        raise Refusal(f"{player} has earned all his improvements.")
    if stands:
        cause = cause_for(
            act, player, CauseKind.ADJUSTMENT, f"{player} keeps his improvements: {reason}"
        )
        post(cause, player, "approved", player.improvements, "set")
        return
    latest = standing(player, "improvements").filter(cause__kind=CauseKind.IMPROVEMENT).last()
    if latest is None:
        raise Refusal("His improvements were typed in, not rolled here. Adjust him instead.")
    set_standing([latest.cause], stands=False)
    player.refresh_from_db()
    cause = cause_for(act, player, CauseKind.ADJUSTMENT, f"{player} loses {latest.note}: {reason}")
    post(cause, player, "improvements", 0)
