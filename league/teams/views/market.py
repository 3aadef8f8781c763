"""Hiring, buying and taking back."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from league.core.models import Cause, Role
from league.core.rules.cause_kinds import IMPROVING
from league.core.rules.terms import term
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import attempt, form_page, posted, submit
from league.rulebooks.queries import current_rules
from league.teams.actions import market as actions
from league.teams.actions import taking_back
from league.teams.queries.market import (
    captains_to_be,
    may_rest,
    position_offers,
    shortfall,
    ware_offers,
)
from league.teams.queries.purchases import needs_roster, revocable
from league.teams.queries.value import rosters, value_of
from league.teams.rules.value import MOST_PLAYERS, quantity
from league.teams.views.access import own_player, own_team
from league.teams.views.forms import HireForm, RaiseForm

MOST_LISTED = 40


@league_view(Role.COACH, FORM)
def market(request: LeagueRequest, team_id: int) -> HttpResponse:
    team, rules = own_team(request, team_id), current_rules(request.league)
    form = HireForm(posted(request))
    if submit(request, form, lambda act: actions.hire_player(act, team, **form.cleaned_data)):
        position = term(form.cleaned_data["position"])
        messages.success(request, _("A new %(position)s has signed.") % {"position": position})
        return redirect(request.league.page("market", team))
    if needs_roster(team) and not (form.is_bound or team.retired):
        return redirect(request.league.page("build_roster", team))
    race, roster = rules.race(team.race), rosters([team])[team.pk]
    signed = [player for player in roster if not player.journeyman]
    journeymen = [(p, team.procedures.journeyman_price(p)) for p in roster if p.journeyman]
    page = {
        "team": team,
        "form": form,
        "race": race,
        "prices": rules.prices,
        "value": value_of(team, roster, rules),
        "signed": len(signed),
        "most": MOST_PLAYERS,
        "positions": position_offers(team, race, roster) if race else [],
        "wares": ware_offers(team, race, rules) if race else [],
        "journeymen": [(each, price, shortfall(team, price)) for each, price in journeymen],
        "captains": captains_to_be(team, roster, rules),
        "lamed": [player for player in signed if may_rest(player)],
        "firing": [(player, team.procedures.why_kept(player, signed)) for player in signed],
        "words": rules.words,
        "veterans": [player for player in signed if player.spp >= rules.prices.ex_pro_spp],
        "revocable": revocable(team)[:MOST_LISTED],
    }
    return render(request, "teams/market.html", page, status=422 if form.errors else 200)


@league_view(Role.COACH, FORM)
def raise_dead(request: LeagueRequest, team_id: int) -> HttpResponse:
    team, form = own_team(request, team_id), RaiseForm(posted(request))
    back = request.league.page("market", team)
    if submit(request, form, lambda act: actions.raise_dead(act, team, **form.cleaned_data)):
        messages.success(request, _("He has risen from the dead, and joins your team."))
        return redirect(back)
    lead = _("An opponent who died in the last match joins the team, free.")
    title = _("Raise the dead for %(team)s") % {"team": team}
    return form_page(request, form, title, _("Raise him"), lead=lead, back=back)


@league_view(Role.COACH, POST)
def buy(request: LeagueRequest, team_id: int) -> HttpResponse:
    team, account = own_team(request, team_id), request.POST.get("account", "")
    done = _("Bought %(quantity)s.") % {"quantity": quantity(account, 1)}
    attempt(request, lambda act: actions.buy(act, team, account), done)
    return redirect(request.league.page("market", team))


@league_view(Role.COACH, POST)
def dismiss(request: LeagueRequest, team_id: int) -> HttpResponse:
    team, account = own_team(request, team_id), request.POST.get("account", "")
    done = _("Gave up %(quantity)s, with no refund.") % {"quantity": quantity(account, 1)}
    attempt(request, lambda act: actions.dismiss(act, team, account), done)
    return redirect(request.league.page("market", team))


@league_view(Role.COACH, POST)
def take_back(request: LeagueRequest, team_id: int, cause_id: int) -> HttpResponse:
    team, cause = own_team(request, team_id), load(request, Cause, cause_id)
    done = _("Taken back: %(cause)s") % {"cause": cause}
    attempt(request, lambda act: taking_back.take_back(act, team, cause), f"{done}.")
    if cause.kind in IMPROVING and (player := team.players.filter(ledger__cause=cause).first()):
        return redirect(request.league.page("improve", player))
    return redirect(request.league.page("redraft" if team.redrafting else "market", team))


@league_view(Role.COACH, POST)
def hire_journeyman(request: LeagueRequest, player_id: int) -> HttpResponse:
    player = own_player(request, player_id)
    done = _("%(player)s has signed.") % {"player": player}
    attempt(request, lambda act: actions.hire_journeyman(act, player), done)
    return redirect(request.league.page("market", player.team))


@league_view(Role.COACH, POST)
def release(request: LeagueRequest, player_id: int) -> HttpResponse:
    player = own_player(request, player_id)
    done = _("%(player)s has left.") % {"player": player}
    attempt(request, lambda act: actions.release_player(act, player), done)
    return redirect(request.league.page("market", player.team))


@league_view(Role.COACH, POST)
def retire(request: LeagueRequest, player_id: int) -> HttpResponse:
    player = own_player(request, player_id)
    done = _("%(player)s is now an ex-pro coach.") % {"player": player}
    attempt(request, lambda act: actions.retire_to_staff(act, player), done)
    return redirect(request.league.page("market", player.team))


@league_view(Role.COACH, POST)
def rest(request: LeagueRequest, player_id: int) -> HttpResponse:
    player = own_player(request, player_id)
    done = _("%(player)s is out for the rest of the season.") % {"player": player}
    attempt(request, lambda act: actions.retire_temporarily(act, player), done)
    return redirect(request.league.page("market", player.team))


@league_view(Role.COACH, POST)
def name_captain(request: LeagueRequest, player_id: int) -> HttpResponse:
    player = own_player(request, player_id)
    done = _("%(player)s is the Team Captain.") % {"player": player}
    attempt(request, lambda act: actions.name_captain(act, player), done)
    return redirect(request.league.page("market", player.team))
