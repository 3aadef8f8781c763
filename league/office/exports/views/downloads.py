"""Files to take away."""

from collections.abc import Callable
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.http import FileResponse, Http404
from django.utils import timezone
from django.utils.text import slugify

from league.core.models import Role
from league.core.web import LeagueRequest, M, league_view, load
from league.office.exports.archives import write_archive
from league.office.exports.formats import FORMATS
from league.office.exports.tables import TABLES, Scope
from matches.models import Season
from pitches.models import Ground

LONGEST_ID = 15
ZIP = "application/zip"


def download(name: str, content_type: str, write: Callable[[IO[bytes]], object]) -> FileResponse:
    """Written whole before it is sent: a fault is then an error page, never half a file."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile(dir=settings.DATA_DIR))
        write(file)
        file.seek(0)
        on_failure.pop_all()
    return FileResponse(file, as_attachment=True, filename=name, content_type=content_type)


@league_view()
def table(request: LeagueRequest, name: str, extension: str) -> FileResponse:
    if name not in TABLES or extension not in FORMATS:
        raise Http404
    wanted, form = TABLES[name], FORMATS[extension]
    scope = Scope(request.league, _asked(request, Season), _asked(request, Ground))
    parts = (request.league.slug, name, *(getattr(scope, part) for part in wanted.filters))
    stem = "-".join(filter(None, (slugify(str(part or "")) for part in parts)))
    return download(
        f"{stem}.{extension}",
        form.content_type,
        lambda file: form.write(wanted, wanted.rows(scope), file),
    )


@league_view(Role.COMMISSIONER)
def archive(request: LeagueRequest) -> FileResponse:
    name = f"{request.league.slug}-{timezone.localdate()}.zip"
    return download(name, ZIP, lambda file: write_archive(file, request.league, timezone.now()))


def _asked(request: LeagueRequest, model: type[M]) -> M | None:
    asked = request.GET.get(model.__name__.lower())
    if not asked:
        return None
    if not (asked.isascii() and asked.isdigit() and len(asked) <= LONGEST_ID):
        raise Http404
    return load(request, model, int(asked))
