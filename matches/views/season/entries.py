"""Late entries and withdrawals."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.models import Role
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import attempt, posted
from league.teams.models import Team
from matches.actions.season import entries as actions
from matches.models import Match, Season
from matches.queries.season.fixtures import fixture_lines
from matches.queries.season.standings import table_of
from matches.views.season.access import page_of
from matches.views.season.previews import Previewed
from matches.views.season.season_forms import LateEntryForm, WithdrawalForm


def _outcome(request: LeagueRequest, season: Season, matches: list[Match]) -> dict[str, Any]:
    changed = Match.objects.filter(pk__in=[match.pk for match in matches]).order_by("round", "pk")
    return {"table": table_of(season), "lines": fixture_lines(request.league, changed)}


@league_view(Role.COMMISSIONER, FORM)
def late_entry(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    form = LateEntryForm(posted(request), season)
    previewed = Previewed(
        request,
        form,
        lambda act: actions.enter_late(act, season, **form.cleaned_data),
        lambda added: _outcome(request, season, added),
    )
    if previewed.saved():
        messages.success(request, _("The late entry is in %(season)s.") % {"season": season})
        return redirect(page_of(request, "fixtures", season_id))
    lead, back = (
        _("No fixture that is already drawn changes."),
        request.league.page("manage_season", season_id),
    )
    return previewed.page(
        _("Late entry"), _("Enter the team"), "matches/season/entry.html", lead=lead, back=back
    )


@league_view(Role.COMMISSIONER, FORM)
def withdraw(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    form = WithdrawalForm(posted(request), season)

    def take_out(act: Act) -> list[Match]:
        typed = form.cleaned_data
        return actions.withdraw(
            act,
            season,
            typed["team"],
            typed["reason"],
            struck=typed["results"] == "struck",
            forfeits=typed["fixtures"] == "forfeited",
            substitute=typed["substitute"],
            retires=typed["retires"],
        )

    previewed = Previewed(request, form, take_out, lambda left: _outcome(request, season, left))
    if previewed.saved():
        messages.success(request, _("The withdrawal is recorded."))
        return redirect(page_of(request, "standings", season_id))
    lead = _("If only its coach is leaving, hand the team to another under People instead.")
    back = request.league.page("manage_season", season_id)
    return previewed.page(
        _("Withdraw a team"),
        _("Withdraw the team"),
        "matches/season/entry.html",
        lead=lead,
        back=back,
    )


@league_view(Role.COMMISSIONER, POST)
def reinstate(request: LeagueRequest, season_id: int, team_id: int) -> HttpResponse:
    season, team = load(request, Season, season_id), load(request, Team, team_id)
    attempt(
        request,
        lambda act: actions.reinstate(act, season, team),
        _("%(team)s are back.") % {"team": team},
    )
    return redirect(request.league.page("manage_season", season_id))


@league_view(Role.COMMISSIONER, POST)
def strike(request: LeagueRequest, season_id: int, team_id: int) -> HttpResponse:
    season, team = load(request, Season, season_id), load(request, Team, team_id)
    struck = "struck" in request.POST
    attempt(request, lambda act: actions.strike_results(act, season, team, struck=struck))
    return redirect(page_of(request, "standings", season_id))
