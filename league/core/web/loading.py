"""Loading a league's own rows by the ids in a request."""

from typing import TypeVar

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from league.core.models import InLeague
from league.core.web.access import LeagueRequest

M = TypeVar("M", bound=InLeague)


def load(request: LeagueRequest, rows: type[M] | QuerySet[M], pk: int) -> M:
    """The league's own row with this id; that of another league is not found."""
    row = get_object_or_404(rows, league=request.league, pk=pk)
    row.league = request.league
    return row


def whole_number(text: str | None, most_digits: int = 15) -> int | None:
    """The number, or None for anything but plain digits that are few enough for a database."""
    if text and text.isascii() and text.isdigit() and len(text) <= most_digits:
        return int(text)
    return None


def asked_id(request: HttpRequest, name: str) -> int | None:
    """The id that the query gives under this name, if any. What can be no id is not found."""
    asked = request.GET.get(name)
    if (pk := whole_number(asked)) is None and asked:
        raise Http404
    return pk


def load_asked(request: LeagueRequest, model: type[M]) -> M | None:
    """The row that the query names by its model, as in `?season=3`."""
    pk = asked_id(request, model.__name__.lower())
    return None if pk is None else load(request, model, pk)
