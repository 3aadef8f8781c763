"""The table. It reads the same for everyone, so it is cached."""

from django.db.models import Max
from django.http import HttpResponse
from django.shortcuts import render

from league.core.caching import cached, fragment
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import asked_id, load
from league.rulebooks.queries import current_rules
from matches.models import Playoff, Season
from matches.queries.season.honours import honours_of
from matches.queries.season.seasons import newest_first
from matches.queries.season.standings import table_of

SEASON_TABS = 3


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
        "ended_at": season != recent[0] and season.matches.aggregate(at=Max("played_at"))["at"],
        "forfeit": season.terms.forfeit_prize(current_rules(request.league)),
        "honours": honours_of([table], recent[0])[season.pk],
        "has_playoffs": Playoff.objects.filter(season=season).exists(),
    }
    body = fragment(request.league, "matches/season/_standings_page.html", context)
    return {"season_id": str(season.pk), "name": season.name, "body": body}
