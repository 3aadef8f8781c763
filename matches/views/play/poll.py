"""What keeps a match's page up to date. On a match night, nine requests in ten are polls."""

from urllib.parse import quote

from django.conf import settings
from django.core.cache import cache
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.cache import never_cache

from league.core.prepared import Prepared
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import whole_number
from matches.models import Match
from matches.views.play.access import load_match, log_as_loaded, own_sides
from matches.views.play.page import live_fragment

# Long enough for everyone who watches to have polled.
_SHARED_FOR = 10
# For so many seconds, one who could read a private league may be told "nothing new" unchecked.
_TRUSTED_FOR = 30


@Prepared
def _glance(slug: str, match_id: int) -> QuerySet[Match, tuple[int, int, bool]]:
    match = Match.objects.filter(pk=match_id, league__slug=slug)
    return match.values_list("league", "revision", "league__public")


def _reader(request: HttpRequest, league_id: int) -> str:
    login = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return f"reader:{league_id}:{quote(login)[:100]}"


def _watched(request: HttpRequest, match_id: int, revision: int) -> str:
    """The cache's key for what everyone who watches is sent."""
    have = whole_number(request.GET.get("have"))
    return f"watched:{match_id}:{revision}:{have}:{request.user.is_authenticated}"


@never_cache
def poll(request: HttpRequest, slug: str, match_id: int) -> HttpResponseBase:
    seen = whole_number(request.GET.get("revision"))
    if request.method == "GET" and (now := _glance.first(slug, match_id)):
        league_id, revision, public = now
        if revision == seen:
            if public or cache.get(_reader(request, league_id)):
                return HttpResponse(status=204)
        elif public and not request.user.is_authenticated:
            shared: bytes | None = cache.get(_watched(request, match_id, revision))
            if shared:
                return HttpResponse(shared)
    return _poll_with_rights(request, slug=slug, match_id=match_id, seen=seen)


@league_view()
def _poll_with_rights(request: LeagueRequest, match_id: int, seen: int | None) -> HttpResponse:
    match = load_match(request, match_id)
    # A phone that plays by itself sends no cookie.
    if not request.league.public and settings.SESSION_COOKIE_NAME in request.COOKIES:
        cache.set(_reader(request, request.league.pk), True, _TRUSTED_FOR)
    if match.revision == seen:
        return HttpResponse(status=204)

    def fragment() -> bytes:
        return live_fragment(request, log_as_loaded(request, match)).content

    if own_sides(request, match):
        return HttpResponse(fragment())
    key = _watched(request, match.pk, match.revision)
    return HttpResponse(cache.get_or_set(key, fragment, _SHARED_FOR))
