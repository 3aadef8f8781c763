from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from league.core.models import Role
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import posted, submit
from league.rulebooks.queries import current_rules
from league.teams.actions.seasons import roll_recovery
from league.teams.queries.value import rosters
from league.teams.rules.redrafts import ailments
from league.teams.views.access import own_team
from league.teams.views.dice import DiceForm


@league_view(Role.COACH, FORM)
def recovery(request: LeagueRequest, team_id: int) -> HttpResponse:
    team, rules = own_team(request, team_id), current_rules(request.league)
    roster = rosters([team])[team.pk] if team.recovering else []
    dice = [each.die for each in ailments(roster, rules, apothecary=team.apothecary)]
    form, told = DiceForm(posted(request), dice), list[str]()
    onwards = request.league.page("redraft" if team.redrafting else "team", team)
    if submit(request, form, lambda act: told.extend(roll_recovery(act, team, form.dice()))):
        messages.info(request, " ".join(told))
        return redirect(onwards)
    if not (team.recovering or form.errors):
        return redirect(onwards)
    page = {"team": team, "dice": form}
    return render(request, "teams/recovery.html", page, status=422 if form.errors else 200)
