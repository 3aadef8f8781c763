"""Settling a purchase whose grounds a correction has taken away."""

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import set_standing
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules
from league.teams.actions.signing import refuse_if_playing
from league.teams.models import Team
from matches.models import Allowance
from matches.queries.results.loose_ends import groundless_purchases
from pitches.actions.grounds import refuse_if_in_use
from pitches.models import Ground


@action
def settle_purchase(act: Act, purchase: Cause, reason: str, *, stands: bool) -> None:
    """Let it stand, or take it back with all that it bought and cost."""
    if purchase.pk not in dict(groundless_purchases(act.league, current_rules(act.league))):
        raise Refusal("That has already been settled.")
    if stands:
        words = _("Allowed to stand: %(purchase)s. Reason: %(reason)s")
    else:
        words = _("Taken back: %(purchase)s. Reason: %(reason)s")
    cause = act.cause(CauseKind.CORRECTION, words % {"purchase": purchase, "reason": reason})
    if stands:
        Allowance.objects.create(league=act.league, purchase=purchase, cause=cause)
        return
    for team in Team.objects.filter(ledger__cause=purchase):
        refuse_if_playing(team)
    for ground in Ground.objects.filter(ledger__cause=purchase):
        refuse_if_in_use(ground)
    set_standing([purchase], stands=False)
