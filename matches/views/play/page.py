"""Reading a match: its page, the part of it that changes, and the poll that fetches that."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from league.core.caching import cached
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import whole_number
from matches.models import Match, Status
from matches.queries.history.stakes import stakes_of
from matches.queries.log.events import MatchLog
from matches.views.play.access import load_match, log_as_loaded
from matches.views.play.context import log_context, match_context


@never_cache
@league_view()
def match_page(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = log_as_loaded(request, load_match(request, match_id))
    page = match_context(request, log) | log_context(log)
    # A phone with no signal does not hold the league's history.
    if log.match.status == Status.SCHEDULED and not hasattr(request, "recorded"):
        page["stakes"] = cached(request.league, f"stakes:{match_id}", lambda: stakes_of(log.match))
    return render(request, "matches/play/match.html", page)


def live_fragment(
    request: LeagueRequest, log: MatchLog, notice: str = "", status: int = 200
) -> HttpResponse:
    """The part of the page that changes, and whatever the phone lacks of the log."""
    have = whole_number(request.POST.get("have") or request.GET.get("have"))
    page = match_context(request, log) | log_context(log, have) | {"notice": notice}
    return render(request, "matches/play/_update.html", page, status=status)


@never_cache
@league_view()
def poll(request: LeagueRequest, match_id: int) -> HttpResponse:
    seen = whole_number(request.GET.get("revision"))
    match = Match.objects.filter(league=request.league, pk=match_id)
    if seen is not None and match.filter(revision=seen).exists():
        return HttpResponse(status=204)
    return live_fragment(request, log_as_loaded(request, load_match(request, match_id)))
