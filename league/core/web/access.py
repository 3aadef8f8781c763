"""Access to a league's views: the league that the path names, and the reader's role in it."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias, cast

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from league.core.languages import chosen_language
from league.core.models import League, Role, User
from league.core.snapshot import snapshot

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
    least: Role = Role.VISITOR, methods: tuple[str, ...] = READ, *, previews: bool = False
) -> Callable[[Callable[Concatenate[LeagueRequest, P], HttpResponseBase]], View]:
    """Load the league that the path names, and let in only those of at least this role.

    A GET reads one snapshot of the database, unless it `previews` an action and so needs the lock.
    """

    def decorate(view: Callable[Concatenate[LeagueRequest, P], HttpResponseBase]) -> View:
        @wraps(view)
        def guarded(plain: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
            if plain.method not in methods:
                return HttpResponseNotAllowed(methods)
            request = cast(LeagueRequest, plain)
            # Read before the snapshot, since Django deletes a session that is no longer valid.
            request.person = plain.user if isinstance(plain.user, User) else None
            with snapshot() if request.method in READ and not previews else nullcontext():
                request.league, request.role = _league_and_role(slug, request.person)
                if request.role > Role.VISITOR or request.league.public:
                    # It lasts for the request, so that an error page has it too.
                    translation.activate(chosen_language(request) or request.league.language)
                if sign_in := _check_access(request, least, methods):
                    return sign_in
                with timezone.override(request.league.zone):
                    return cast(View, view)(request, **kwargs)

        return guarded

    return decorate


def _league_and_role(slug: str, person: User | None) -> tuple[League, Role]:
    league = get_object_or_404(League, slug=slug)
    roles = league.memberships.filter(user=person).values_list("role", flat=True)
    return league, Role((person and roles.first()) or Role.VISITOR)


def _check_access(
    request: LeagueRequest, least: Role, methods: tuple[str, ...]
) -> HttpResponseBase | None:
    """Refuse a reader who lacks the role, or return a redirect if signing in could help."""
    hidden = request.role == Role.VISITOR and not request.league.public
    if request.person is None and (hidden or request.role < least):
        back = request.get_full_path() if "GET" in methods else request.league.page("league")
        return redirect_to_login(back)
    if hidden:
        raise Http404
    if request.role < least == Role.COMMISSIONER:
        raise PermissionDenied(_("Only a commissioner of this league can do that."))
    if request.role < least:
        raise PermissionDenied(_("Only a coach of this league can do that."))
    return None


def refuse_demo_account(request: HttpRequest) -> None:
    """Anyone can sign in to a demo's accounts, so they cannot let people in, out, or upload."""
    if getattr(request.user, "demo_league_id", None):
        raise PermissionDenied(
            _("A demo account cannot do that. In a league of your own, you can.")
        )
