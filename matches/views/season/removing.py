"""The pages that remove a team or a season made by mistake."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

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
        _("Removed: %(name)s.") % {"name": team},
        request.league.page("teams"),
        title=_("Remove %(name)s") % {"name": team},
        button=_("Remove permanently"),
        lead=_("For a team that was created by mistake, and has played nothing."),
        back=request.league.page("team", team),
    )


@league_view(Role.COMMISSIONER, FORM, previews=True)
def remove_season(request: LeagueRequest, season_id: int) -> HttpResponse:
    if is_repeat(request):
        return redirect("standings", request.league.slug)
    season = load(request, Season, season_id)
    lead = _("For a season that was made by mistake. Its teams stay in the league.")
    latest, *before = newest_first(request.league)[:2]
    if season == latest and before:
        lead += " " + _(
            "%(previous)s continues, with the fixtures, teams and pitches that it had "
            "when %(season)s began."
        ) % {"previous": before[0], "season": season}
    return removal_page(
        request,
        lambda act, reason: removing.remove_season(act, season, reason),
        _("Removed: %(name)s.") % {"name": season},
        request.league.page("standings"),
        title=_("Remove %(name)s") % {"name": season},
        button=_("Remove permanently"),
        lead=lead,
        back=request.league.page("manage_season", season),
    )
