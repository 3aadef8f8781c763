"""Reading a match: its page, the part of it that changes, and the way to a cause."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from league.core.models import Cause
from league.core.web import LeagueRequest, league_view, load
from matches.models import Event
from matches.queries.causes import changes_by
from matches.queries.log import MatchLog
from matches.views.match.access import load_match, log_as_loaded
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


@league_view()
def cause_page(request: LeagueRequest, cause_id: int) -> HttpResponse:
    """Ledgers know only causes. This leads from one to its place in a match's log."""
    cause = load(request, Cause, cause_id)
    if event := Event.objects.filter(cause=cause).values_list("match_id", "number").first():
        return redirect(
            f"{reverse('match', args=[request.league.slug, event[0]])}#event-{event[1]}"
        )
    return render(request, "matches/cause.html", {"cause": cause, "changes": changes_by(cause)})
