from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from league.core.models import Cause, Role
from league.core.rules.cause_kinds import CONFIDENTIAL
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import load
from matches.models import Event
from matches.queries.log.causes import changes_by


@league_view()
def cause_page(request: LeagueRequest, cause_id: int) -> HttpResponse:
    """Ledgers know only causes. This leads from one to its place in a match's log."""
    cause = load(request, Cause, cause_id)
    if cause.kind in CONFIDENTIAL and request.role != Role.COMMISSIONER:
        raise Http404
    if event := Event.objects.filter(cause=cause).values_list("match_id", "number").first():
        return redirect(
            f"{reverse('match', args=[request.league.slug, event[0]])}#event-{event[1]}"
        )
    return render(request, "matches/log/cause.html", {"cause": cause, "changes": changes_by(cause)})
