"""The read-only JSON API. It shows a caller what the pages would."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Annotated, Any, Literal, cast

import msgspec
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe
from ninja import NinjaAPI, Path, Query, Schema
from ninja.security import HttpBearer
from pydantic import BaseModel, Field, create_model

from league.core.models import League
from league.core.snapshot import snapshot
from league.core.web.addresses import public_address
from league.exports.models import Opens
from league.exports.tables import TABLES, ExportTable, Rows, Scope
from league.exports.tokens import readable_leagues
from matches.models import Competition, Match, Season
from matches.queries.log.events import Logged, MatchLog
from pitches.models import Ground

USUAL_PAGE = 100
LARGEST_PAGE = 500
_NO_NUL = r"^[^\x00]*$"
_PREFLIGHT = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "GET",
    "Access-Control-Allow-Headers": "Authorization",
    "Access-Control-Max-Age": "86400",
}

Slug = Annotated[str, Field(max_length=100, pattern=_NO_NUL, description="The league's address")]


class Token(HttpBearer):
    """Lets everyone through: a token only widens what `_leagues` finds."""

    def __call__(self, request: HttpRequest) -> Any:
        return super().__call__(request) or True

    def authenticate(self, request: HttpRequest, token: str) -> str:
        return token.strip()


def _open_to_browsers(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A browser asks first before it sends a token to another site."""

    @wraps(view)
    def answer(request: HttpRequest, **parts: Any) -> HttpResponse:
        if request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers:
            return HttpResponse(status=204, headers=_PREFLIGHT)
        # Read before the snapshot, since Django deletes a session that is no longer valid.
        bool(request.user.is_authenticated)
        with snapshot():
            response = view(request, **parts)
        # Under "*" a browser shows no other site a reply that it asked for with cookies.
        response["Access-Control-Allow-Origin"] = "*"
        return response

    return answer


class OpenToOtherSites(NinjaAPI):
    @property
    def urls(self) -> Any:
        routes, *names = cast(Any, super().urls)
        for route in routes:
            route.callback = _open_to_browsers(route.callback)
        return routes, *names

    def get_openapi_schema(self, *args: Any, **kwargs: Any) -> Any:
        schema = super().get_openapi_schema(*args, **kwargs)
        for path in schema["paths"].values():
            # The empty requirement says that a caller may also come with no token.
            path["get"]["security"].append({})
        return schema


api = OpenToOtherSites(
    title="Turfwar",
    version="1",
    description="Read-only. A private league needs a member's token, or a member's session.",
    urls_namespace="api",
    docs_url=None,
    docs_decorator=require_safe,
    auth=Token(),
)


@api.exception_handler(Http404)
def _not_found(request: HttpRequest, error: Any) -> HttpResponse:
    words = "There is no such thing, or it belongs to a private league that you may not read."
    return api.create_response(request, {"detail": words}, status=404)


class NotFound(BaseModel):
    detail: str


class BadParameter(BaseModel):
    type: str
    loc: list[str | int] = Field(description="Where it is, and its name")
    msg: str


class BadParameters(BaseModel):
    detail: list[BadParameter]


class Paging(Schema):
    limit: int = Field(USUAL_PAGE, ge=1, le=LARGEST_PAGE, description="Items on this page")
    offset: int = Field(0, ge=0, le=10**9, description="Items to pass over")


class InSeason(Paging):
    season: str | None = Field(None, max_length=100, pattern=_NO_NUL, description="One, by name")


class OfSeason(InSeason):
    competition: str | None = Field(
        None, max_length=100, pattern=_NO_NUL, description="A cup or a Swiss event, by name"
    )


class OfGround(Paging):
    ground: str | None = Field(None, max_length=100, pattern=_NO_NUL, description="One, by name")


_QUERIES: dict[tuple[str, ...], Any] = {
    (): Paging,
    ("season", "competition"): OfSeason,
    ("season",): InSeason,
    ("ground",): OfGround,
}


class LeagueItem(BaseModel):
    slug: str
    name: str
    public: bool
    time_zone: str
    language: str = Field(description="That of its logs and causes: en, es, fr or de")


class Roll(BaseModel):
    key: str = Field(description="The roll's name in the house rules, or the choice's")
    label: str
    dice: str = Field(description="Such as 2d6; empty for a choice or a draw")
    value: int | str | list[str]
    source: Literal["rolled", "typed", "chosen"]


class LogEvent(BaseModel):
    number: int = Field(description="Its place in the log, from 1")
    kind: str
    title: str
    lines: list[str] = Field(description="What happened, in words")
    stands: bool = Field(description="False once it has been undone or replaced")
    author: str | None
    effective_at: datetime
    recorded_at: datetime
    answers: list[Roll] = Field(description="Every die and choice")
    effects: list[dict[str, Any]] = Field(description="What it did; `is` names the kind of each")
    undoes: list[int] = Field(description="Events that do not stand while this one does")
    place: int | None = Field(description="For an amendment, the event whose place it takes")
    follows: int | None = Field(description="The event that brought this one with it")
    reason: str | None = Field(description="Why a commissioner changed a finished match")


def _item_of(table: ExportTable, name: str, **more: Any) -> Any:
    fields: dict[str, Any] = {
        key: (kind, Field(description=said)) for key, (kind, said) in table.columns.items()
    }
    return create_model(name, **more | fields)


def _page_of(item: Any) -> Any:
    return create_model(
        f"{item.__name__}Page",
        count=(int, Field(description="Items on all pages")),
        next=(str | None, Field(description="The address of the next page")),
        items=(list[item], ...),
    )


def _page(request: HttpRequest, rows: Rows, paging: Paging) -> dict[str, Any]:
    count, end = rows.count(), paging.offset + paging.limit
    query = request.GET.copy()
    query["offset"] = str(end)
    following = public_address(request, f"{request.path}?{query.urlencode()}")
    items = rows[paging.offset : end]
    return {"count": count, "next": following if end < count else None, "items": items}


def _leagues(request: HttpRequest) -> QuerySet[League]:
    token = getattr(request, "auth", "")
    return readable_leagues(request, Opens.API, token if isinstance(token, str) else "")


def _scope(request: HttpRequest, slug: str, query: Paging) -> Scope:
    league = get_object_or_404(_leagues(request), slug=slug)

    def named(model: Any) -> Any:
        name = getattr(query, model.__name__.lower(), None)
        return get_object_or_404(model, league=league, name=name) if name else None

    return Scope(league, named(Season), named(Ground), named(Competition))


def _get(path: str, name: str, item: Any, about: str) -> Callable[[Any], Any]:
    return api.get(
        path,
        response={200: _page_of(item), 404: NotFound, 422: BadParameters},
        operation_id=name,
        url_name=name,
        summary=about,
    )


@_get("/leagues", "leagues", LeagueItem, "The leagues that the caller may read.")
def leagues(request: HttpRequest, query: Query[Paging]) -> dict[str, Any]:
    found = _leagues(request).order_by("pk").values(*LeagueItem.model_fields)
    return _page(request, Rows(found, dict), query)


def _offer(table: ExportTable) -> None:
    def rows(request: HttpRequest, slug: Path[Slug], query: Any) -> dict[str, Any]:
        found = table.rows(_scope(request, slug, query))
        return _page(request, Rows(found.source, lambda each: found.make(each)._asdict()), query)

    rows.__annotations__["query"] = cast(Any, Query)[_QUERIES[table.filters]]
    path, item = f"/leagues/{{slug}}/tables/{table.name}", _item_of(table, table.row.__name__)
    _get(path, table.name.replace("-", "_"), item, table.about)(rows)


for _table in TABLES.values():
    _offer(_table)


@_get(
    "/leagues/{slug}/matches",
    "matches",
    _item_of(TABLES["fixtures"], "Match", id=(int, Field(description="Leads to its log"))),
    "The fixtures table, with each match's id.",
)
def matches(request: HttpRequest, slug: Path[Slug], query: Query[OfSeason]) -> dict[str, Any]:
    found = TABLES["fixtures"].rows(_scope(request, slug, query))
    with_ids = Rows(found.source, lambda match: {"id": match.id, **found.make(match)._asdict()})
    return _page(request, with_ids, query)


@_get(
    "/leagues/{slug}/matches/{match_id}/log",
    "log",
    LogEvent,
    "A match's events in the order of entry, those that were undone too.",
)
def log(
    request: HttpRequest, slug: Path[Slug], match_id: int, query: Query[Paging]
) -> dict[str, Any]:
    league = _scope(request, slug, query).league
    read = MatchLog(league, get_object_or_404(Match, league=league, pk=match_id))
    return _page(request, Rows(read.events, lambda event: _event(event, read.stands)), query)


def _event(event: Logged, stands: set[int]) -> dict[str, Any]:
    """`LogEvent` picks from this what may be shown."""
    record = event.record
    answers = [msgspec.structs.asdict(answer) for answer in record.answers]
    return (
        event._asdict()
        | msgspec.structs.asdict(record)
        | {
            "stands": event.number in stands,
            "author": event.author or None,
            "answers": answers,
            "effects": msgspec.to_builtins(record.effects),
            "reason": record.reason or None,
        }
    )
