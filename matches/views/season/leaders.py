from django.http import HttpResponse
from django.shortcuts import render

from league.core.web import LeagueRequest, league_view
from matches.models import Season
from matches.queries.season import leaders as queries


@league_view()
def leaders(request: LeagueRequest) -> HttpResponse:
    seasons = list(Season.objects.filter(league=request.league).reverse())
    season = next((each for each in seasons if str(each.pk) == request.GET.get("season")), None)
    found = queries.leaders(request.league, season)
    boards = [(queries.BOARDS[account], board) for account, board in found.items() if board]
    page = {"seasons": seasons, "season": season, "boards": boards}
    return render(request, "matches/season/leaders.html", page)
