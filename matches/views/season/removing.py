"""The pages that remove a team or a season made by mistake."""

from collections.abc import Callable

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect

from league.core.acting import Act
from league.core.forms import ReasonForm
from league.core.models import Role
from league.core.stamps import Shown, stamp
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import form_page, is_repeat, posted, submit
from league.teams.models import Team
from matches.actions.season import removing
from matches.models import Match, Season, Status
from matches.queries.season.seasons import newest_first
from pitches.models import Ground


def _counted(matches: QuerySet[Match]) -> dict[str, object]:
    return {"Fixtures": matches.exclude(status=Status.PLAYED).count()}


def _of_team(team: Team) -> Shown:
    ground = Ground.objects.filter(team=team).first()
    goes = {"Ground": ground} if ground and not removing.has_staged_a_match(ground) else {}
    players = team.players.on_roster().count()
    return {"Players": players, **_counted(removing.matches_of(team)), **goes}


def _of_season(season: Season) -> Shown:
    results = season.matches.filter(status=Status.PLAYED).count()
    return {"Imported results": results, **_counted(season.matches.all())}


@league_view(Role.COMMISSIONER, FORM)
def remove_team(request: LeagueRequest, team_id: int) -> HttpResponse:
    if is_repeat(request):
        return redirect("teams", request.league.slug)
    team = load(request, Team, team_id)
    return _removal(
        request,
        team.name,
        lambda act, reason: removing.remove_team(act, team, reason),
        "teams",
        goes=stamp(request, team, _of_team).shows,
        why_not=removing.why_team_stays(team),
        lead="For a team that was founded by mistake, and has played nothing.",
        back=request.league.page("team", team),
    )


@league_view(Role.COMMISSIONER, FORM)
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
    return _removal(
        request,
        season.name,
        lambda act, reason: removing.remove_season(act, season, reason),
        "standings",
        goes=stamp(request, season, _of_season).shows,
        why_not=removing.why_season_stays(season),
        lead=lead,
        back=request.league.page("manage_season", season),
    )


def _removal(
    request: LeagueRequest, name: str, do: Callable[[Act, str], None], then: str, **page: object
) -> HttpResponse:
    form = ReasonForm(posted(request))

    def remove(act: Act) -> None:
        do(act, form.cleaned_data["reason"])

    if submit(request, form, remove):
        messages.success(request, f"Removed: {name}.")
        return redirect(then, request.league.slug)
    template = "matches/season/remove.html"
    return form_page(request, form, f"Remove {name}", "Remove for good", template, **page)
