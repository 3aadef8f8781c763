"""A team's name and coach, and the commissioner's adjustments."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.forms import SettleForm
from league.core.models import Role
from league.core.stamps import stamp_fields
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import form_page, posted, posted_changes, submit
from league.rulebooks.queries import current_rules
from league.teams.actions import adjusting
from league.teams.actions.careers import settle_improvement
from league.teams.actions.coaches import change_coach
from league.teams.models import TEAM_ACCOUNTS, Team
from league.teams.queries.market import picks_to_make
from league.teams.queries.purchases import untouched
from league.teams.rules.openings import Past, gain_examples
from league.teams.views.access import own_player, own_team
from league.teams.views.forms import (
    AdjustPlayerForm,
    AdjustTeamForm,
    PastForm,
    TeamForm,
    coach_fields,
    pick_fields,
)


def _identity(team: Team) -> dict[str, object]:
    picks = {"home_league": team.home_league, "patron": team.patron}
    return {"name": team.name, "coach": team.coach_name, **picks}


@league_view(Role.COACH, FORM)
def edit_team(request: LeagueRequest, team_id: int) -> HttpResponse:
    team = own_team(request, team_id)
    unlisted = "" if team.coach_id else team.coach_name
    initial: dict[str, Any] = _identity(team) | {"coach": team.coach_id, "coach_name": unlisted}
    form, back = TeamForm(posted(request), initial=initial), request.league.page("team", team)
    if request.role == Role.COMMISSIONER:
        form.fields.update(coach_fields(request.league))
    rules = current_rules(request.league)
    may_pick = request.role == Role.COMMISSIONER or picks_to_make(team, rules)
    picks = pick_fields(race) if may_pick and (race := rules.race(team.race)) else {}
    form.fields.update(picks)
    stamp_fields(request, team, form, _identity)

    def save(act: Act) -> None:
        typed = form.cleaned_data
        with act.locked():
            adjusting.rename_team(act, team, typed["name"])
            if picks:
                typed = initial | typed
                adjusting.change_picks(act, team, typed["home_league"], typed["patron"])
            if "coach" in typed:
                change_coach(act, team, typed["coach"], typed["coach_name"])

    if submit(request, form, save):
        return redirect(back)
    title = _("Name and coach of %(team)s") if "coach" in form.fields else _("Name of %(team)s")
    return form_page(request, form, title % {"team": team}, _("Save"), back=back)


def _accounts(team: Team) -> dict[str, object]:
    held = {account: getattr(team, account) for account in TEAM_ACCOUNTS}
    return held | {"treasury": team.treasury - team.owed}


@league_view(Role.COMMISSIONER, FORM)
def adjust_team(request: LeagueRequest, team_id: int) -> HttpResponse:
    team = own_team(request, team_id)
    form = AdjustTeamForm(posted_changes(request), team, _accounts(team))
    back = request.league.page("team", team)
    stamp_fields(request, team, form, _accounts)

    def adjust(act: Act) -> None:
        adjusting.adjust_team(act, team, form.changed_values(), form.cleaned_data["reason"])

    if submit(request, form, adjust):
        messages.success(request, _("Adjusted. The team's statement shows it, with your reason."))
        return redirect(back)
    lead = _("Type the values that the team should have. Nothing is charged, and no limit applies.")
    opening = request.league.page("team_opening", team) if untouched(team).exists() else ""
    page = {"lead": lead, "back": back, "opening": opening}
    title = _("Adjust %(name)s") % {"name": team}
    return form_page(request, form, title, _("Adjust"), "teams/adjust.html", **page)


@league_view(Role.COMMISSIONER, FORM)
def adjust_player(request: LeagueRequest, player_id: int) -> HttpResponse:
    player = own_player(request, player_id)
    form = AdjustPlayerForm(posted_changes(request), player, current_rules(request.league))
    stamp_fields(request, player, form)
    back = request.league.page("player", player)

    def adjust(act: Act) -> None:
        values, reason = form.changed_values(), form.cleaned_data["reason"]
        adjusting.adjust_player(act, player, values, reason, form.skills_after(player))

    if submit(request, form, adjust):
        messages.success(request, _("Adjusted. His history shows it, with your reason."))
        return redirect(back)
    lead = _(
        "Type the values that he should have. If you change his touchdowns or other "
        "achievements, his star player points follow, unless you change those too. Skills"
        " and stats do not change his value: it stays as you type it."
    )
    title = _("Adjust %(name)s") % {"name": player}
    return form_page(request, form, title, _("Adjust"), "teams/adjust.html", lead=lead, back=back)


@league_view(Role.COMMISSIONER, FORM)
def settle(request: LeagueRequest, player_id: int) -> HttpResponse:
    player = own_player(request, player_id)
    wording, keep = player.procedures.wording, _("Let it stand, as the one that he would next earn")
    form = SettleForm(posted(request), _(wording.take_away), keep)
    back = request.league.page("player", player)

    def decide(act: Act) -> None:
        typed = form.cleaned_data
        settle_improvement(act, player, typed["reason"], stands=typed["outcome"] == "keep")

    if submit(request, form, decide):
        return redirect(back)
    lead = _(wording.unearned) % {"player": player}
    return form_page(request, form, _(wording.settle), _("Settle"), lead=lead, back=back)


@league_view(Role.COMMISSIONER, FORM)
def opening_values(request: LeagueRequest, team_id: int) -> HttpResponse:
    team, rules = own_team(request, team_id), current_rules(request.league)
    every = (PastForm(posted(request), player, rules) for player in team.players.signed())
    rookies = set(untouched(team))
    # What was typed for one who has got a career since is refused, not passed over.
    rows = [row for row in every if row.player in rookies or (row.is_bound and row.has_changed())]
    form, back = forms.Form(posted(request)), request.league.page("team", team)
    if form.is_bound and not all(row.is_valid() for row in rows):
        form.add_error(None, _("Nothing was saved. Correct what is marked below."))

    def save(act: Act) -> None:
        with act.locked():
            for row in rows:
                if row.past() != Past():
                    adjusting.open_career(act, row.player, row.past())

    if submit(request, form, save):
        return redirect(back)
    lead = _(
        "Type what each player did before the league moved to this site. List gains as "
        "“%(skill)s, %(gain)s” and injuries as “%(loss)s”: his value follows from them. "
        "Leave a rookie's fields empty."
    ) % gain_examples(rules)
    if team.words.has("advancements"):
        lead += " " + _(
            "If you leave the points spent empty, his gains are priced as chosen skills."
        )
    title = _("Opening values of %(team)s") % {"team": team}
    page = {"lead": lead, "back": back, "rows": rows}
    return form_page(request, form, title, _("Save"), "teams/opening.html", **page)
