"""What the coaches have typed into the form before the start, kept so that both phones have it."""

from collections.abc import Mapping

from league.core.acting import Act, action
from league.core.rules.refusal import Refusal
from matches.actions.log.events import save_match
from matches.actions.play.placing import Stale
from matches.models import Match, Status


def takes_orders(match: Match) -> bool:
    return match.status == Status.SCHEDULED and not match.pending


@action
def keep_orders(
    act: Act, match: Match, typed: Mapping[str, str], teams: str = ""
) -> dict[str, str]:
    """Change these fields and leave the others. Nothing is bought until the match starts.

    `teams` has the ids of those that the form showed, as in "3:7". It is no stamp, since a phone
    with no signal cannot check a signature. A start that 1.0.0 left waiting on a phone has none.
    """
    if teams not in ("", f"{match.home_id}:{match.away_id}"):
        raise Stale(Refusal("It is now %(match)s.", match=str(match)))
    merged = {name: value for name, value in {**match.orders, **typed}.items() if value}
    if merged != match.orders and takes_orders(match):
        save_match(match, orders=merged)
    return merged
