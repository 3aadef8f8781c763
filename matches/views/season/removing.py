"""The pages that remove a team or a season made by mistake."""

from django.http import HttpResponse
from django.shortcuts import redirect

from league.core.models import Role
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import is_repeat
from league.teams.models import Team
from matches.actions.season import removing
from matches.models import Season
from matches.queries.season.seasons import newest_first
from matches.views.removal import removal_page


@league_view(Role.COMMISSIONER, FORM, previews=True)
def remove_team(request: LeagueRequest, team_id: int) -> HttpResponse:
    if is_repeat(request):
        return redirect("teams", request.league.slug)
    team = load(request, Team, team_id)
    return removal_page(
        request,
        lambda act, reason: removing.remove_team(act, team, reason),
        f"Removed: {team}.",
        request.league.page("teams"),
        title=f"Remove {team}",
        button="Remove for good",
        lead="For a team that was founded by mistake, and has played nothing.",
        back=request.league.page("team", team),
    )


@league_view(Role.COMMISSIONER, FORM, previews=True)
def remove_season(request: LeagueRequest, season_id: int) -> HttpResponse:
    if is_repeat(request):
        return redirect("standings", request.league.slug)
    season = load(request, Season, season_id)
    lead = "For a season that was made by mistake. Its teams stay in the league."
    latest, *before = newest_first(request.league)[:2]
    if season == latest and before:
        lead += (
            f" {before[0]} goes on, with the fixtures, teams and pitches that it had when"
            f" {season} began."
        )
    return removal_page(
        request,
        lambda act, reason: removing.remove_season(act, season, reason),
        f"Removed: {season}.",
        request.league.page("standings"),
        title=f"Remove {season}",
        button="Remove for good",
        lead=lead,
        back=request.league.page("manage_season", season),
    )
