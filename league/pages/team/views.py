"""A team's page: its record, its next match and its roster, with its ground and its fixtures."""

from typing import Any

from django.db.models import F, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from league.core.models import Role
from league.core.prepared import Prepared
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import load
from league.rulebooks.rules.book import Rules
from league.teams.models import Team
from league.teams.queries.chores import chores_of, ready_to_improve
from league.teams.queries.purchases import needs_roster
from league.teams.views.access import runs
from league.teams.views.teams import sheet_context
from matches.models import Match, Status
from matches.models.fixtures import UNDER_WAY
from matches.queries.log.page_cache import PageCache
from matches.queries.season.careers import results_of
from matches.queries.season.fixtures import in_due_order, lines_of, with_names
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.playable import playable
from matches.queries.season.venues import Grounds
from matches.rules.season.careers import career
from pitches.rules.levels import readings
from pitches.rules.works import anything_for_sale

SHOWN = 4


@league_view()
def team_page(request: LeagueRequest, team_id: int) -> HttpResponse:
    cache = PageCache(request.league)
    worn, team = cache.worn, load(request, Team, team_id)
    # Its own match changes its players, which no stamp watches.
    stamp = worn, team.playing_id and cache.untouched
    reader = f"{team.pk}:{request.role if runs(request, team) else ''}"
    body = cache.render("pages/team/_team.html", stamp, lambda: _body(request, team_id), reader)
    return render(request, "pages/team/team.html", {"team": team, "body": body})


def _body(request: LeagueRequest, team_id: int) -> dict[str, Any]:
    page = sheet_context(request, team_id)
    shown = page["team"]
    page["is_commissioner"] = request.role == Role.COMMISSIONER
    page["chores"] = chores_of(request.league, shown, page["roster"], page["rules"])
    if page["runs"] and not (shown.playing_id or shown.retired):
        page["improvable"] = ready_to_improve(page["roster"], page["rules"])
    page["needs_roster"] = not page["roster"] and needs_roster(shown)
    page["career"] = career(results_of({shown.pk}))
    return page | _ground_and_matches(shown, page["rules"])


def _of(team: Team) -> Q:
    return Q(home=team) | Q(away=team)


@Prepared
def _begun(league_id: int, team: Team) -> QuerySet[Match]:
    begun = Match.objects.filter(_of(team), league=league_id, status__in=UNDER_WAY)
    return with_names(begun).order_by("started_at")


@Prepared
def _due(league_id: int, team: Team) -> QuerySet[Match]:
    return with_names(playable(league_id).filter(_of(team)))


@Prepared
def _latest(team: Team) -> QuerySet[Match]:
    played = with_names(Match.objects.filter(_of(team), status=Status.PLAYED))
    return played.order_by(F("played_at").desc(nulls_last=True), "-pk")[:SHOWN]


@Prepared
def _short_of_rolls(team: Team) -> QuerySet[Match]:
    matches = Match.objects.filter(_of(team), aftermath_due=True)
    return matches.select_related("home", "away")[:SHOWN]


def _ground_and_matches(team: Team, rules: Rules) -> dict[str, Any]:
    league, grounds = team.league, Grounds(team.league)
    ground = grounds.by_team.get(team.pk)
    due = in_due_order(lines_of(league, _due(league.pk, team), grounds))
    next_up = [*lines_of(league, _begun(league.pk, team), grounds), *due][:SHOWN]
    results = lines_of(league, _latest(team), grounds)
    lists = (("Latest results", results), ("Further ahead", next_up[1:]))
    return {
        "unfinished": _short_of_rolls(team),
        "ground": ground,
        "forecast": ground and Forecasts(league, rules).of(ground),
        "sells": anything_for_sale(rules.prices),
        "readings": readings(ground.levels, rules) if ground else [],
        "coming": next_up,
        "played": results,
        "matches": [(title, lines) for title, lines in lists if lines],
    }
