"""Watering, baking or freezing a pitch for its next match."""

from django.utils.translation import ngettext

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import Track
from matches.queries.play.groundwork import levels_prepared
from pitches.actions.groundskeeping import pay_for
from pitches.models import Ground
from pitches.rules.works import PREPARATIONS, preparation


@action
def buy_preparation(
    act: Act, ground: Ground, track: Track, levels: int, quoted: int | None = None
) -> Cause:
    prices = current_rules(act.league).prices
    work = preparation(ground.pitch, track, levels, levels_prepared(ground), prices)
    bought = ngettext("%(count)s level of %(work)s", "%(count)s levels of %(work)s", levels)
    bought %= {"count": levels, "work": PREPARATIONS[track].noun}
    cause = pay_for(act, ground, CauseKind.PREPARATION, bought, work, quoted)
    post(cause, ground, track, levels)
    return cause
