"""Files to take away."""

from django.http import FileResponse, Http404
from django.utils.text import slugify

from league.core.downloads import download
from league.core.web import LeagueRequest, league_view, load_asked
from league.exports.formats import FORMATS
from league.exports.tables import TABLES, Scope
from matches.models import Season
from pitches.models import Ground


@league_view()
def table(request: LeagueRequest, name: str, extension: str) -> FileResponse:
    if name not in TABLES or extension not in FORMATS:
        raise Http404
    wanted, form = TABLES[name], FORMATS[extension]
    scope = Scope(request.league, load_asked(request, Season), load_asked(request, Ground))
    parts = (request.league.slug, name, *(getattr(scope, part) for part in wanted.filters))
    stem = "-".join(filter(None, (slugify(str(part or "")) for part in parts)))
    return download(
        f"{stem}.{extension}",
        form.content_type,
        lambda file: form.write(wanted, wanted.rows(scope), file),
    )
