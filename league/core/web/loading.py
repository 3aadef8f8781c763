"""Loading a league's own rows by the ids in a request."""

from typing import Any, TypeVar

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from league.core.models import InLeague, League
from league.core.prepared import Prepared
from league.core.web.access import LeagueRequest

M = TypeVar("M", bound=InLeague)
BEYOND_ANY_ID = 2**63


def load(request: LeagueRequest, rows: type[M] | QuerySet[M], pk: int) -> M:
    """The league's own row with this id; that of another league is not found.

    A query that is a module's constant is compiled only once.
    """
    row: M | None = _own.first(request.league, pk, rows=rows) if pk < BEYOND_ANY_ID else None
    if row is None:
        raise Http404
    row.league = request.league
    return row


@Prepared
def _own(league: League, pk: int, *, rows: Any) -> QuerySet[Any]:
    every: QuerySet[Any] = rows if isinstance(rows, QuerySet) else rows.objects
    return every.filter(league=league, pk=pk).order_by()


def whole_number(text: str | None, most_digits: int = 15) -> int | None:
    """None for anything but plain digits, few enough for a database to take."""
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
