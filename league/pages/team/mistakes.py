"""The last step after a match: the roll for expensive mistakes."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from league.core.models import Role
from league.core.stamps import stamp
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import posted, submit
from league.rulebooks.queries import current_rules
from league.teams.queries.mistakes import at_stake
from league.teams.rules.mistakes import first_die, risks, roll_mistake
from league.teams.views.access import own_team
from league.teams.views.dice import DiceForm
from matches.actions.results.mistakes import awaiting_winnings, finish_hiring


@league_view(Role.COACH, FORM)
def expensive_mistakes(request: LeagueRequest, team_id: int) -> HttpResponse:
    team, rules = own_team(request, team_id), current_rules(request.league)
    stake, told = at_stake(team, rules), list[str]()
    stamp(request, team, lambda team: {_("Treasury"): team.treasury})
    rule = partial(roll_mistake, stake, rules=rules)
    form = DiceForm(posted(request), [first_die()] if stake else [], rule)
    back = request.league.page("team", team)
    if submit(request, form, lambda act: told.extend(finish_hiring(act, team, form.dice()))):
        messages.info(request, " ".join(told))
        return redirect(back)
    if not (team.mistakes_due or form.errors):
        return redirect(back)
    page = {
        "team": team,
        "dice": form,
        "stake": stake,
        "risks": risks(stake, rules),
        "safe_below": min((band.treasury for band in rules.mistakes.bands), default=0),
        "unpaid": awaiting_winnings(team),
    }
    return render(request, "pages/team/mistakes.html", page, status=422 if form.errors else 200)
