"""A player's page, his shirt and his improvements."""

from itertools import groupby

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render

from league.core.models import Role
from league.core.stamps import stamp_fields
from league.core.web import (
    FORM,
    POST,
    LeagueRequest,
    attempt,
    form_page,
    league_view,
    posted,
    submit,
)
from league.rulebooks.queries import current_rules
from league.teams.actions.careers import roll_improvement, take_improvement
from league.teams.actions.market import rename_player
from league.teams.queries.chores import owed_to, unearned_by
from league.teams.queries.history import episodes, newest_first
from league.teams.queries.purchases import revocable
from league.teams.rules.careers import next_title, open_improvements, title_of
from league.teams.views.access import any_player, own_player, runs
from league.teams.views.forms import DiceForm, ShirtForm

HISTORY_ROWS = 120


@league_view()
def player(request: LeagueRequest, player_id: int) -> HttpResponse:
    shown, rules = any_player(request, player_id), current_rules(request.league)
    rows = newest_first(shown).exclude(account="matches")
    page = Paginator(rows, HISTORY_ROWS).get_page(request.GET.get("page"))
    context = {
        "player": shown,
        "team": shown.team,
        "runs": runs(request, shown.team),
        "on_roster": shown.status in ("fit", "missing"),
        "title": title_of(shown.spp, rules.career),
        "next_title": next_title(shown.spp, rules.career),
        "owed": owed_to(shown, rules),
        "unearned": unearned_by(shown, rules),
        "prices": rules.prices,
        "death": newest_first(shown, "dead").first() if shown.dead else None,
        "page": page,
        "episodes": episodes(page),
    }
    return render(request, "teams/player.html", context)


@league_view(Role.COACH, FORM)
def edit_player(request: LeagueRequest, player_id: int) -> HttpResponse:
    shown = own_player(request, player_id)
    form = ShirtForm(posted(request), initial={"name": shown.name, "number": shown.number})
    stamp_fields(request, shown, form)
    back = request.league.page("player", shown)
    if submit(request, form, lambda act: rename_player(act, shown, **form.cleaned_data)):
        return redirect(back)
    return form_page(request, form, f"Name and number of {shown}", "Save", back=back)


@league_view(Role.COACH, FORM)
def improve(request: LeagueRequest, player_id: int) -> HttpResponse:
    """The roll, typed into this page's form or made by the product, and then the choices."""
    shown, rules = own_player(request, player_id), current_rules(request.league)
    here = request.league.page("improve", shown)
    if "roll" in request.POST:
        attempt(request, lambda act: roll_improvement(act, shown))
        return redirect(here)
    form = DiceForm(posted(request))
    if submit(request, form, lambda act: roll_improvement(act, shown, form.dice())):
        return redirect(here)
    context = {"player": shown, "form": form, "owed": owed_to(shown, rules)}
    if shown.roll:
        dice = divmod(shown.roll, 10)
        choices = open_improvements(shown, dice, rules)
        groups = groupby(choices, lambda each: (each.kind, "" if each.stat else each.category))
        rolled = newest_first(shown, "roll").filter(after=shown.roll)[0].cause
        context |= {
            "dice": dice,
            "total": sum(dice),
            "groups": [(kind, category, list(group)) for (kind, category), group in groups],
            "typed": revocable(shown.team).filter(pk=rolled.pk).first(),
        }
    return render(request, "teams/improve.html", context, status=422 if form.errors else 200)


@league_view(Role.COACH, POST)
def choose_improvement(request: LeagueRequest, player_id: int) -> HttpResponse:
    shown, name = own_player(request, player_id), request.POST.get("choice", "")[:80]
    if not attempt(request, lambda act: take_improvement(act, shown, name)):
        return redirect(request.league.page("improve", shown))
    messages.success(request, f"{shown} improves: {name}.")
    if owed_to(shown, current_rules(request.league)):
        return redirect(request.league.page("improve", shown))
    return redirect(request.league.page("team", shown.team))
