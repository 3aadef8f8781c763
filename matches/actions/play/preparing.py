"""Watering, baking or freezing a pitch for its next match."""

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import Track
from matches.queries.play.groundwork import levels_prepared
from pitches.actions.groundskeeping import pay_for
from pitches.models import Ground
from pitches.rules.works import preparation, preparation_in_words


@action
def buy_preparation(
    act: Act, ground: Ground, track: Track, levels: int, quoted: int | None = None
) -> Cause:
    prices = current_rules(act.league).prices
    work = preparation(ground.pitch, track, levels, levels_prepared(ground), prices)
    bought = preparation_in_words(track, levels)
    cause = pay_for(act, ground, CauseKind.PREPARATION, bought, work, quoted)
    post(cause, ground, track, levels)
    return cause
