from typing import Any

from django import template
from django.template import Context
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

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
    score = pgettext("versus", "v") if unplayed else f"{match.home_td}–{match.away_td}"
    status = _("Finished") if match.status == Status.PLAYED else match.get_status_display()
    if ground := str(venue.ground or "") if venue else ground:
        status = _("%(status)s at %(ground)s") % {"status": status, "ground": ground}
    parts = [status]
    if venue and venue.moved and venue.why:
        parts.append(_("Moved: %(reason)s") % {"reason": venue.why})
    if match.competition_id:
        parts.append(f"{season}: {match.billing}")
    elif match.round:
        parts.append(_("%(season)s, round %(number)s") % {"season": season, "number": match.round})
    else:
        parts.append(season)
    words = " ".join(f"{part}." for part in parts)
    return link_preview(context, f"{names['home']} {score} {names['away']}", words)
