"""What keeps a match's page up to date. On a match night, nine requests in ten are polls."""

from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.cache import never_cache

from league.core.models import Membership
from league.core.web import LeagueRequest, league_view, whole_number
from matches.views.play.access import load_match, log_as_loaded, own_sides
from matches.views.play.page import live_fragment

# As SQL, because the ORM would take longer to write it than all the rest of an idle poll takes.
_GLANCE = """
    SELECT m.league_id, m.revision, l.public
    FROM matches_match m JOIN core_league l ON l.id = m.league_id WHERE m.id = %s AND l.slug = %s
"""
# Long enough for everyone who watches to have polled.
_SHARED_FOR = 10


def _glance(slug: str, match_id: int) -> tuple[int, int, bool] | None:
    with connection.cursor() as cursor:
        cursor.execute(_GLANCE, [match_id, slug])
        row: tuple[int, int, bool] | None = cursor.fetchone()
    return row


def _is_member(request: HttpRequest, league_id: int) -> bool:
    user = request.user
    return user.is_authenticated and Membership.objects.filter(league=league_id, user=user).exists()


def _watched(request: HttpRequest, match_id: int, revision: int) -> str:
    """The cache's key for what everyone who watches is sent."""
    have = whole_number(request.GET.get("have"))
    return f"watched:{match_id}:{revision}:{have}:{request.user.is_authenticated}"


@never_cache
def poll(request: HttpRequest, slug: str, match_id: int) -> HttpResponseBase:
    seen = whole_number(request.GET.get("revision"))
    if request.method == "GET" and (now := _glance(slug, match_id)):
        league_id, revision, public = now
        if revision == seen:
            if public or _is_member(request, league_id):
                return HttpResponse(status=204)
        elif public and not request.user.is_authenticated:
            shared: bytes | None = cache.get(_watched(request, match_id, revision))
            if shared:
                return HttpResponse(shared)
    return _poll_with_rights(request, slug=slug, match_id=match_id, seen=seen)


@league_view()
def _poll_with_rights(request: LeagueRequest, match_id: int, seen: int | None) -> HttpResponse:
    match = load_match(request, match_id)
    if match.revision == seen:
        return HttpResponse(status=204)

    def fragment() -> bytes:
        return live_fragment(request, log_as_loaded(request, match)).content

    if own_sides(request, match):
        return HttpResponse(fragment())
    key = _watched(request, match.pk, match.revision)
    return HttpResponse(cache.get_or_set(key, fragment, _SHARED_FOR))
