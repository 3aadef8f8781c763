from django.http import HttpResponse
from django.shortcuts import render

from league.core.web.access import LeagueRequest, league_view
from matches.models import Season
from matches.queries.log.page_cache import PageCache
from matches.queries.season import leaders as queries
from matches.queries.season.star_deeds import star_records


@league_view()
def leaders(request: LeagueRequest) -> HttpResponse:
    seasons = list(Season.objects.filter(league=request.league).reverse())
    season = next((each for each in seasons if str(each.pk) == request.GET.get("season")), None)
    found = queries.leaders(request.league, season)
    boards = [(queries.BOARDS[account], board) for account, board in found.items() if board]
    cache = PageCache(request.league)
    stars = cache.remember(
        f"stars:{season.pk if season else 0}",
        cache.settled,
        lambda: star_records(request.league, season)[: queries.PLACES],
    )
    page = {"seasons": seasons, "season": season, "boards": boards, "stars": stars}
    return render(request, "matches/season/leaders.html", page)
