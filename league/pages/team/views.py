"""A team's page: its record, its next match and its roster, with its ground and its fixtures."""

from typing import Any

from django.db.models import F, Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from league.core.caching import cached_fragment
from league.core.models import Role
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
from matches.queries.history.results import History
from matches.queries.season.fixtures import fixture_lines, in_due_order
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.playable import playable
from matches.queries.season.seasons import latest_season_id
from matches.queries.season.venues import Grounds
from matches.rules.history.results import win_record
from pitches.rules.levels import readings
from pitches.rules.works import anything_for_sale

SHOWN = 4


@league_view()
def team_page(request: LeagueRequest, team_id: int) -> HttpResponse:
    team = load(request, Team, team_id)
    rights = request.role if runs(request, team) else Role.VISITOR
    body = cached_fragment(
        request.league,
        "pages/team/_team.html",
        lambda: _body(request, team_id),
        f"{team.pk}:{rights}",
    )
    return render(request, "pages/team/team.html", {"team": team, "body": body})


def _body(request: LeagueRequest, team_id: int) -> dict[str, Any]:
    page = sheet_context(request, team_id)
    shown = page["team"]
    page["is_commissioner"] = request.role == Role.COMMISSIONER
    page["chores"] = chores_of(request.league, shown, page["roster"], page["rules"])
    if page["runs"] and not (shown.playing_id or shown.retired):
        page["improvable"] = ready_to_improve(page["roster"], page["rules"])
    page["needs_roster"] = not page["roster"] and needs_roster(shown)
    page["career"] = win_record(History(request.league).results_of(shown))
    return page | _ground_and_matches(shown, page["rules"])


def _ground_and_matches(team: Team, rules: Rules) -> dict[str, Any]:
    league, grounds = team.league, Grounds(team.league)
    ground = grounds.by_team.get(team.pk)
    own = Q(home=team) | Q(away=team)
    matches = Match.objects.filter(own)
    begun = matches.filter(status__in=UNDER_WAY).order_by("started_at")
    due = in_due_order(fixture_lines(league, playable(league).filter(own), grounds))
    next_up = [*fixture_lines(league, begun, grounds), *due][:SHOWN]
    played = matches.filter(status=Status.PLAYED)
    newest_first = played.order_by(F("played_at").desc(nulls_last=True), "-pk")
    results = fixture_lines(league, newest_first[:SHOWN], grounds)
    lists = ((_("Latest results"), results), (_("Later matches"), next_up[1:]))
    # Those of a season that is over are the commissioner's to see to, on the dashboard.
    unfinished = matches.filter(aftermath_due=True, season=latest_season_id(league.pk))
    return {
        "unfinished": unfinished.select_related("home", "away")[:SHOWN],
        "ground": ground,
        "forecast": ground and Forecasts(league, rules).of(ground),
        "sells": anything_for_sale(rules.prices),
        "readings": readings(ground.levels, rules) if ground else [],
        "coming": next_up,
        "played": results,
        "matches": [(title, lines) for title, lines in lists if lines],
    }
