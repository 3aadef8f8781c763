"""What keeps a match's page up to date. On a match night, nine requests in ten are polls."""

from django.http import HttpResponse
from django.views.decorators.cache import never_cache

from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import whole_number
from matches.models import Match
from matches.views.play.access import load_match, log_as_loaded
from matches.views.play.page import live_fragment


@never_cache
@league_view()
def poll(request: LeagueRequest, match_id: int) -> HttpResponse:
    seen = whole_number(request.GET.get("revision"))
    match = Match.objects.filter(league=request.league, pk=match_id)
    if seen is not None and match.filter(revision=seen).exists():
        return HttpResponse(status=204)
    return live_fragment(request, log_as_loaded(request, load_match(request, match_id)))
