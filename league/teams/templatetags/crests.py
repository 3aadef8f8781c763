"""A team's crest, race and coach, by its id. One query serves all that a template shows."""

from typing import Any, NamedTuple

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from league.core.models import League
from league.teams.models import Team
from league.teams.rules.colours import Colours, colours_for

register = template.Library()

_SHOWN = ("pk", "name", "race", "coach_name", "colour", "trim", "crest_digest")
_DRAWN = (
    '<svg class="crest" viewBox="0 0 32 36" aria-hidden="true"><path d="{shield}" fill="{main}"/>'
    '<path d="{pattern}" fill="{trim}"/><path class="rim" d="{shield}"/>'
    '<path class="emblem" d="{emblem}"/></svg>'
)


class _Face(NamedTuple):
    crest: SafeString
    byline: str


def _crest(league: League, team_id: int, colours: Colours, digest: str) -> SafeString:
    if digest:
        address = league.page("crest", team_id)
        return format_html('<img class="crest" src="{}?v={}" alt="">', address, digest)
    return format_html(_DRAWN, **colours._asdict(), **colours.crest._asdict())


def _face(context: Context, team_id: int) -> _Face:
    league: League = context["league"]
    # The outermost scope lasts for the whole rendering, includes and all.
    kept: Any = context.render_context.dicts[0]
    if "teams" not in kept:
        rows = Team.objects.filter(league=league).order_by().values_list(*_SHOWN)
        kept.update(teams={row[0]: row[1:] for row in rows}, faces={})
    if team_id not in kept["teams"]:
        # A place in a bracket that is still open, or a team that only a preview has made.
        return _Face(SafeString(), "")
    if team_id not in kept["faces"]:
        name, race, coach, main, trim, digest = kept["teams"][team_id]
        colours = Colours(main, trim) if main else colours_for(name)
        byline = " · ".join(filter(None, (race, coach)))
        kept["faces"][team_id] = _Face(_crest(league, team_id, colours, digest), byline)
    face: _Face = kept["faces"][team_id]
    return face


@register.simple_tag(takes_context=True)
def crest(context: Context, team_id: int) -> SafeString:
    return _face(context, team_id).crest


@register.simple_tag(takes_context=True)
def byline(context: Context, team_id: int) -> SafeString:
    return format_html('<small class="byline">{}</small>', _face(context, team_id).byline)
