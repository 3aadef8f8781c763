"""A team's crest, race and coach, by its id. One query serves all that a template shows."""

from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from league.core.models import League
from league.core.rules.terms import race_name
from league.teams.models import Team
from league.teams.queries.spells import Spells
from league.teams.rules.colours import Colours, colours_for

register = template.Library()

_SHOWN = ("pk", "name", "race", "coach_name", "colour", "trim", "crest_digest")
_BYLINE = '<small class="byline">{}</small>'
_DRAWN = (
    '<svg class="crest" viewBox="0 0 32 36" aria-hidden="true"><path d="{shield}" fill="{main}"/>'
    '<path d="{pattern}" fill="{trim}"/><path class="rim" d="{shield}"/>'
    '<path class="emblem" d="{emblem}"/></svg>'
)


class _Face(NamedTuple):
    crest: SafeString
    byline: SafeString


def _byline(race: str, coach: str) -> SafeString:
    return format_html(_BYLINE, " · ".join(filter(None, (race, coach))))


@lru_cache(maxsize=1024)
def _drawn(name: str, race: str, coach: str, main: str, trim: str, picture: str) -> _Face:
    colours = Colours(main, trim) if main else colours_for(name)
    crest = format_html(_DRAWN, **colours._asdict(), **colours.crest._asdict())
    return _Face(
        format_html('<img class="crest" src="{}" alt="">', picture) if picture else crest,
        _byline(race, coach),
    )


def _face(context: Context, team_id: int) -> _Face:
    league: League = context["league"]
    kept: Any = context["page_memo"]
    if "teams" not in kept:
        teams = Team.objects.filter(league=league).order_by().values_list(*_SHOWN)
        kept["teams"] = {row[0]: row[1:] for row in teams}
    if team_id not in kept["teams"]:
        # A place in a bracket that is still open, or a team that only a preview has made.
        return _Face(SafeString(), format_html(_BYLINE, ""))
    name, race, coach, main, trim, digest = kept["teams"][team_id]
    picture = digest and f"{league.page('crest', team_id)}?v={digest}"
    return _drawn(name, race_name(race), coach, main, trim, picture)


@register.simple_tag(takes_context=True)
def crest(context: Context, team_id: int) -> SafeString:
    return _face(context, team_id).crest


@register.simple_tag(takes_context=True)
def byline(context: Context, team_id: int, at: datetime | None = None) -> SafeString:
    """The race and the coach: today's, or the one at that moment."""
    face, kept = _face(context, team_id), context["page_memo"]
    if not at or team_id not in kept["teams"]:
        return face.byline
    if "spells" not in kept:
        kept["spells"] = Spells(context["league"])
    spell = kept["spells"].at(team_id, at)
    return _byline(race_name(kept["teams"][team_id][1]), spell.coach_name) if spell else face.byline
