"""What the coaches have typed into the form before the start, kept so that both phones have it."""

from collections.abc import Mapping

from league.core.acting import Act, action
from matches.actions.log.events import save_match
from matches.models import Match, Status


@action
def keep_orders(act: Act, match: Match, typed: Mapping[str, str]) -> dict[str, str]:
    """Change these fields and leave the others. Nothing is bought until the match starts."""
    merged = {name: value for name, value in {**match.orders, **typed}.items() if value}
    if merged != match.orders and match.status == Status.SCHEDULED and not match.pending:
        save_match(match, orders=merged)
    return merged
