"""A team's page: its record, its next match and its roster, with its ground and its fixtures."""

from typing import Any

from django.db.models import F, Q
from django.http import HttpResponse
from django.shortcuts import render

from league.core.web import LeagueRequest, league_view
from league.rulebooks.rules.book import Rules
from league.teams.models import Team
from league.teams.queries.chores import chores_of, ready_to_improve
from league.teams.queries.purchases import needs_roster
from league.teams.views.teams import sheet_context
from matches.models import Match, Status
from matches.models.fixtures import UNDER_WAY
from matches.queries.season.careers import results_of
from matches.queries.season.fixtures import fixture_lines, in_due_order
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.playable import playable
from matches.queries.season.venues import Grounds
from matches.rules.season.careers import career
from pitches.rules.levels import readings
from pitches.rules.works import anything_for_sale

SHOWN = 4


@league_view()
def team_page(request: LeagueRequest, team_id: int) -> HttpResponse:
    page = sheet_context(request, team_id)
    shown = page["team"]
    page["chores"] = chores_of(request.league, shown, page["roster"], page["rules"])
    if page["runs"] and not (shown.playing_id or shown.retired):
        page["improvable"] = ready_to_improve(page["roster"], page["rules"])
    page["needs_roster"] = not page["roster"] and needs_roster(shown)
    page["career"] = career(results_of({shown.pk}))
    return render(request, "pages/team/team.html", page | _ground_and_matches(shown, page["rules"]))


def _ground_and_matches(team: Team, rules: Rules) -> dict[str, Any]:
    grounds = Grounds(team.league)
    ground = grounds.by_team.get(team.pk)
    own = Match.objects.filter(Q(home=team) | Q(away=team)).select_related(
        "home", "away", "competition"
    )
    begun = own.filter(status__in=UNDER_WAY).order_by("started_at")
    due = fixture_lines(team.league, own & playable(team.league), grounds)
    played = own.filter(status=Status.PLAYED).order_by(F("played_at").desc(nulls_last=True), "-pk")
    next_up = [*fixture_lines(team.league, begun, grounds), *in_due_order(due)][:SHOWN]
    results = fixture_lines(team.league, played[:SHOWN], grounds)
    lists = (("Latest results", results), ("Further ahead", next_up[1:]))
    return {
        "unfinished": own.filter(aftermath_due=True)[:SHOWN],
        "ground": ground,
        "forecast": ground and Forecasts(team.league, rules).of(ground),
        "sells": anything_for_sale(rules.prices),
        "readings": readings(ground.levels, rules) if ground else [],
        "coming": next_up,
        "played": results,
        "matches": [(title, lines) for title, lines in lists if lines],
    }
