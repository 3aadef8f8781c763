"""What the coaches have typed into the form before the start, kept so that both phones have it."""

from collections.abc import Mapping

from league.core.acting import Act, action
from matches.actions.log import save_match
from matches.models import Match, Status
from matches.rules.sides import SIDES


def orders_of(match: Match) -> dict[str, str]:
    """By the form's field. They are stored by team, and so follow a swap of home and away."""
    return {
        f"{side}_{name}": value
        for side in SIDES
        for name, value in match.orders.get(match.team(side).name, {}).items()
    }


@action
def keep_orders(act: Act, match: Match, typed: Mapping[str, str]) -> dict[str, str]:
    """Change these fields and leave the others. Nothing is bought until the match starts."""
    kept = orders_of(match)
    merged = {name: value for name, value in (kept | dict(typed)).items() if value}
    if merged != kept and match.status == Status.SCHEDULED and not match.pending:
        by_team: dict[str, dict[str, str]] = {}
        for field, value in merged.items():
            side, _, name = field.partition("_")
            by_team.setdefault(getattr(match, side).name, {})[name] = value
        save_match(match, orders=by_team)
    return merged
