"""The grid of who has met whom."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from league.core.models import Role
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import load
from league.teams.models import Team
from matches.models import Season
from matches.queries.season.meetings import grid
from matches.queries.season.seasons import latest_season

A_PAGE = 40


@league_view()
def meetings(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    entered = Team.objects.filter(entries__season=season).only("name", "coach", "retired")
    teams = list(entered.order_by("name__alphabetical"))
    page = Paginator(teams, A_PAGE).get_page(request.GET.get("page"))
    columns, rows = grid(season, teams, list(page))
    gone = season.entries.exclude(withdrawal=None).values_list("team", flat=True)
    is_open = season.open_play and season == latest_season(request.league)
    context = {
        "season": season,
        "page": page,
        "columns": columns,
        "rows": rows,
        "coach": request.person.pk if request.person and request.role >= Role.COACH else 0,
        "available": {t.pk for t in teams if is_open and not t.retired}.difference(gone),
    }
    return render(request, "matches/season/meetings.html", context)
