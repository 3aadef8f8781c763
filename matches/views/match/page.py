"""Reading a match: its page, the poll that keeps the page up to date, and the way to a cause."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from league.core.memo import remembered_while
from league.core.models import Cause
from league.core.web import LeagueRequest, league_view, load
from matches.models import Event, Match, Status
from matches.queries.causes import changes_by
from matches.queries.log import MatchLog
from matches.views.match.access import load_match, log_as_loaded, own_sides
from matches.views.match.context import log_context, match_context


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None


@never_cache
@league_view()
def match_page(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = log_as_loaded(request, load_match(request, match_id))
    return render(request, "matches/match.html", match_context(request, log) | log_context(log))


def live_fragment(
    request: LeagueRequest, log: MatchLog, notice: str = "", status: int = 200
) -> HttpResponse:
    """The part of the page that changes, and whatever the phone lacks of the log."""
    have = whole_number(request.POST.get("have") or request.GET.get("have"))
    page = match_context(request, log) | log_context(log, have) | {"notice": notice}
    return render(request, "matches/match/_update.html", page, status=status)


@never_cache
def poll(request: HttpRequest, slug: str, match_id: int) -> HttpResponseBase:
    """Nearly every poll finds nothing new, which takes one query besides the login."""
    revision = whole_number(request.GET.get("revision"))
    if request.method == "GET" and revision is not None:
        readable = Q(league__public=True)
        if request.user.is_authenticated:
            readable |= Q(league__memberships__user=request.user.pk)
        if Match.objects.filter(
            readable, pk=match_id, revision=revision, league__slug=slug
        ).exists():
            return HttpResponse(status=204)
    return _poll_with_rights(request, slug=slug, match_id=match_id, revision=revision)


@league_view()
def _poll_with_rights(request: LeagueRequest, match_id: int, revision: int | None) -> HttpResponse:
    match = load_match(request, match_id)
    if match.revision == revision:
        return HttpResponse(status=204)

    def fragment() -> bytes:
        return live_fragment(request, log_as_loaded(request, match)).content

    if match.status in (Status.SCHEDULED, Status.CANCELLED) or own_sides(request, match):
        return HttpResponse(fragment())
    # Everyone who watches is sent the same. Before the start it also depends on other matches.
    seen = match.revision, match.is_confirmed(timezone.now()), request.GET.get("have")
    return HttpResponse(remembered_while(request.league, f"watched:{match.pk}", seen, fragment))


@league_view()
def cause_page(request: LeagueRequest, cause_id: int) -> HttpResponse:
    """Ledgers know only causes. This leads from one to its place in a match's log."""
    cause = load(request, Cause, cause_id)
    if event := Event.objects.filter(cause=cause).values_list("match_id", "number").first():
        return redirect(
            f"{reverse('match', args=[request.league.slug, event[0]])}#event-{event[1]}"
        )
    return render(request, "matches/cause.html", {"cause": cause, "changes": changes_by(cause)})
