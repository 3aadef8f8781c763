"""What a chat shows when a match's or a ground's address is pasted into it."""

from typing import Any

from django import template
from django.template import Context
from django.templatetags.static import static

from league.core.web import public_address
from league.rulebooks.rules.base import TRACKS
from matches.models import Match, Status
from matches.queries.season.venues import Venue
from pitches.models import Ground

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
    league = context["league"]
    if not league.public:
        return {}
    unplayed = match.status in (Status.SCHEDULED, Status.CANCELLED)
    score = "v" if unplayed else f"{match.home_td}–{match.away_td}"
    status = "Finished" if match.status == Status.PLAYED else match.get_status_display()
    ground = str(venue.ground or "") if venue else ground
    where = f" at {ground}" if ground else ""
    moved = f" Moved: {venue.why}." if venue and venue.moved and venue.why else ""
    in_round = f", round {match.round}" if match.round else ""
    words = f"{status}{where}.{moved} {season}{in_round}."
    return _preview(context, f"{names['home']} {score} {names['away']}", words)


@register.inclusion_tag("core/_link_preview.html", takes_context=True)
def ground_preview(context: Context, ground: Ground, ahead: str) -> dict[str, Any]:
    league = context["league"]
    if not league.public:
        return {}
    whose = f"Home of {ground.team}" if ground.team else "A neutral ground"
    levels = ", ".join(f"{track.title()} {ground.levels[track]}" for track in TRACKS)
    return _preview(context, ground.name, f"{whose}. {levels}. {ahead}.")


def _preview(context: Context, title: str, words: str) -> dict[str, Any]:
    request = context["request"]
    return {
        "title": title,
        "words": words,
        "site": context["league"].name,
        "address": public_address(request, request.path),
        "image": public_address(request, static("preview.png")),
    }
