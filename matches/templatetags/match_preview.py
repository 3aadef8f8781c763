from typing import Any

from django import template
from django.template import Context

from league.core.templatetags.turfwar import link_preview
from matches.models import Match, Status
from matches.queries.season.venues import Venue

register = template.Library()


@register.inclusion_tag("core/_link_preview.html", takes_context=True)
def match_preview(
    context: Context,
    match: Match,
    season: str,
    names: dict[str, str],
    ground: str,
    venue: Venue | None,
) -> dict[str, Any]:
    """A match that has started has `ground`, and one that has not has `venue`."""
    unplayed = match.status in (Status.SCHEDULED, Status.CANCELLED)
    score = "v" if unplayed else f"{match.home_td}–{match.away_td}"
    status = "Finished" if match.status == Status.PLAYED else match.get_status_display()
    ground = str(venue.ground or "") if venue else ground
    where = f" at {ground}" if ground else ""
    moved = f" Moved: {venue.why}." if venue and venue.moved and venue.why else ""
    in_round = f", round {match.round}" if match.round else ""
    if match.competition_id:
        in_round = f": {match.billing}"
    words = f"{status}{where}.{moved} {season}{in_round}."
    return link_preview(context, f"{names['home']} {score} {names['away']}", words)
