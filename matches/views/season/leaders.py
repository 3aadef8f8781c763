from django.http import HttpResponse
from django.shortcuts import render

from league.core.caching import cached_fragment
from league.core.models import League
from league.core.web.access import LeagueRequest, league_view
from matches.models import Season
from matches.queries.season import leaders as queries
from matches.queries.season.seasons import newest_first
from matches.queries.season.star_deeds import star_records


@league_view()
def leaders(request: LeagueRequest) -> HttpResponse:
    league = request.league
    seasons = list(newest_first(league))
    season = next((each for each in seasons if str(each.pk) == request.GET.get("season")), None)
    boards = cached_fragment(
        league,
        "matches/season/_leaders.html",
        lambda: _boards(league, season),
        season and season.pk,
    )
    page = {"seasons": seasons, "season": season, "boards": boards}
    return render(request, "matches/season/leaders.html", page)


def _boards(league: League, season: Season | None) -> dict[str, object]:
    found = queries.leaders(league, season)
    return {
        "season": season,
        "boards": [(queries.BOARDS[account], board) for account, board in found.items() if board],
        "stars": star_records(league, season)[: queries.PLACES],
    }
