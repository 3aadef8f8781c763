"""The table and the roll of honour. Both read the same for everyone, so they are cached."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from league.core.caching import cached, fragment
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import asked_id, load
from league.rulebooks.queries import current_rules
from matches.models import Playoff, Season
from matches.queries.season.honours import honours_of, podiums_of
from matches.queries.season.seasons import latest_season, newest_first
from matches.queries.season.standings import table_of, tables_of

SEASON_TABS = 3
SEASONS_A_PAGE = 12


@league_view()
def standings(request: LeagueRequest) -> HttpResponse:
    asked = asked_id(request, "season")
    page = cached(request.league, f"standings:{asked}", lambda: _standings(request, asked))
    return render(request, "matches/season/standings.html", page)


def _standings(request: LeagueRequest, asked: int | None) -> dict[str, object]:
    recent = list(newest_first(request.league)[:SEASON_TABS])
    if asked is None and not recent:
        return {}
    season = recent[0] if asked is None else load(request, Season, asked)
    table = table_of(season)
    context = {
        "season": season,
        "recent": recent if season in recent else [*recent, season],
        "table": table,
        "forfeit": season.terms.forfeit_prize(current_rules(request.league)),
        "honours": honours_of([table], recent[0])[season.pk],
        "has_playoffs": Playoff.objects.filter(season=season).exists(),
    }
    body = fragment(request.league, "matches/season/_standings_page.html", context)
    return {"season_id": str(season.pk), "name": season.name, "body": body}


@league_view()
def roll_of_honour(request: LeagueRequest) -> HttpResponse:
    league = request.league
    page = Paginator(newest_first(league), SEASONS_A_PAGE).get_page(request.GET.get("page"))
    honours, podiums = cached(
        league,
        f"honours:{page.number}",
        lambda: (honours_of(tables_of(list(page)), latest_season(league)), podiums_of(list(page))),
    )
    seasons = [(season, honours.get(season.pk), podiums.get(season.pk)) for season in page]
    return render(request, "matches/season/honours.html", {"page": page, "seasons": seasons})
