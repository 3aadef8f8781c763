"""Access to a league's views: the league that the path names, and the reader's role in it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias, cast

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponseBase, HttpResponseNotAllowed
from django.utils import timezone
from django_htmx.middleware import HtmxDetails

from league.core.models import League, Membership, Role, User
from league.core.prepared import Prepared

P = ParamSpec("P")

READ = ("GET", "HEAD")
FORM = ("GET", "HEAD", "POST")
POST = ("POST",)


class LeagueRequest(HttpRequest):
    """A request that has passed `league_view`."""

    league: League
    role: Role
    # The signed-in user, or None for a visitor.
    person: User | None
    htmx: HtmxDetails


View: TypeAlias = Callable[..., HttpResponseBase]


def league_view(
    least: Role = Role.VISITOR, methods: tuple[str, ...] = READ
) -> Callable[[Callable[Concatenate[LeagueRequest, P], HttpResponseBase]], View]:
    """Load the league that the path names, and let in only those of at least this role."""

    def decorate(view: Callable[Concatenate[LeagueRequest, P], HttpResponseBase]) -> View:
        @wraps(view)
        def guarded(plain: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
            if plain.method not in methods:
                return HttpResponseNotAllowed(methods)
            request = _enter(plain, slug)
            hidden = request.role == Role.VISITOR and not request.league.public
            if request.person is None and (hidden or request.role < least):
                back = (
                    request.get_full_path() if "GET" in methods else request.league.page("league")
                )
                return redirect_to_login(back)
            if hidden:
                raise Http404
            if request.role < least:
                raise PermissionDenied(f"Only a {least.label.lower()} of this league can do that.")
            with timezone.override(request.league.zone):
                return cast(View, view)(request, **kwargs)

        return guarded

    return decorate


def _enter(plain: HttpRequest, slug: str) -> LeagueRequest:
    request = cast(LeagueRequest, plain)
    request.person = plain.user if isinstance(plain.user, User) else None
    if (league := _league_for.first(slug, request.person)) is None:
        raise Http404
    request.league, request.role = league, Role(league.held_role or Role.VISITOR)
    return request


@Prepared
def _league_for(slug: str, person: User | None) -> QuerySet[Any]:
    held = Membership.objects.filter(league=OuterRef("pk"), user=person)
    return League.objects.filter(slug=slug).annotate(held_role=Subquery(held.values("role")))


def refuse_demo_account(request: HttpRequest) -> None:
    """Anyone can sign in to a demo's accounts, so they cannot let people in, out, or upload."""
    if getattr(request.user, "demo_league_id", None):
        raise PermissionDenied("A demo account cannot do that. In a league of your own, you can.")
