"""Expensive mistakes. Each whistle adds a roll to those due, and each roll takes one off."""

from collections.abc import Mapping
from datetime import datetime

from league.core.acting import Act, action
from league.core.ledger import post, standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Cup, typed
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from league.teams.queries.mistakes import exposed_gold
from league.teams.rules.mistakes import roll_mistake


@action
def settle_mistakes(
    act: Act, team: Team, dice: Mapping[str, int] | None = None, before: datetime | None = None
) -> list[str]:
    """Make every roll that is due, or those of the matches `before` a time, and tell of each.

    The product rolls any die that is not among `dice`.
    """
    due, told = team.mistakes_due, []
    if due and before:
        due -= standing(team, "mistakes_due").filter(amount=1, effective_at__gte=before).count()
    for _ in range(due):
        cup = Cup(typed(dice or {}), act.team_dice.get(team.pk, act.random))
        loss, words = roll_mistake(exposed_gold(team), cup, current_rules(act.league))
        kind = CauseKind.MISTAKE if loss else CauseKind.ROLL
        cause = act.cause(kind, f"Expensive mistakes of {team}{cup.whose_dice}. {words}")
        if loss:
            post(cause, team, "treasury", -loss)
        post(cause, team, "mistakes_due", -1)
        told.append(f"{words}.")
        dice = None
    return told
