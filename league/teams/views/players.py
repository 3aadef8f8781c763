"""A player's page, his shirt and his improvements."""

from functools import partial
from itertools import groupby
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.acting import Act
from league.core.forms import LineField
from league.core.models import Role
from league.core.rules.names import alphabetical
from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.stamps import stamp, stamp_fields
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.submitting import attempt, form_page, posted, submit
from league.rulebooks.queries import current_rules
from league.teams.actions.careers import roll_improvement, take_improvement
from league.teams.actions.looks import write_epitaph
from league.teams.actions.market import rename_player
from league.teams.models import LONGEST_EPITAPH, Player
from league.teams.queries.chores import owed_to, unearned_by
from league.teams.queries.guide import next_to_improve
from league.teams.queries.history import episodes, newest_first
from league.teams.queries.market import captains_to_be, may_rest
from league.teams.queries.purchases import revocable
from league.teams.rules.careers import Improvement, gain_name
from league.teams.views.access import any_player, own_player, runs
from league.teams.views.dice import DiceForm
from league.teams.views.forms import ShirtForm

HISTORY_ROWS = 40


@league_view()
def player(request: LeagueRequest, player_id: int) -> HttpResponse:
    shown, rules = any_player(request, player_id), current_rules(request.league)
    procedures, signed = shown.procedures, list(shown.team.players.signed())
    rows = newest_first(shown).exclude(account="matches")
    page = Paginator(rows, HISTORY_ROWS).get_page(request.GET.get("page"))
    owed, unearned = owed_to(shown, rules), unearned_by(shown, rules)
    context = {
        "player": shown,
        "team": shown.team,
        "runs": runs(request, shown.team),
        "on_roster": shown.status in ("fit", "missing"),
        "progress": procedures.progress(shown, rules),
        "may_improve": not procedures.why_no_improvement(shown, rules),
        "why_kept": procedures.why_kept(shown, signed),
        "price": procedures.journeyman_price(shown),
        "may_rest": may_rest(shown),
        "may_captain": shown in captains_to_be(shown.team, signed, rules),
        "owed": owed and procedures.owed_sentence(shown, owed),
        "unearned": unearned and procedures.improvements(unearned),
        "prices": rules.prices,
        "words": rules.words,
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
    title = _("Name and number of %(player)s") % {"player": shown}
    return form_page(request, form, title, _("Save"), back=back)


class EpitaphForm(forms.Form):
    epitaph = LineField(label=gettext_lazy("Epitaph"), max_length=LONGEST_EPITAPH, required=False)

    def __init__(self, data: Any, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["epitaph"].help_text = _(
            "Up to %(most)s characters. It is shown on his page and his grave."
        ) % {"most": LONGEST_EPITAPH}


@league_view(Role.COACH, FORM)
def epitaph(request: LeagueRequest, player_id: int) -> HttpResponse:
    shown = own_player(request, player_id)
    form = EpitaphForm(posted(request), initial={"epitaph": shown.epitaph})
    stamp_fields(request, shown, form)
    back = request.league.page("player", shown)
    if submit(request, form, lambda act: write_epitaph(act, shown, form.cleaned_data["epitaph"])):
        return redirect(back)
    title = _("An epitaph for %(player)s") % {"player": shown}
    return form_page(request, form, title, _("Save"), back=back)


def _career(player: Player) -> dict[str, object]:
    return {_(player.procedures.wording.taken): player.improvements}


@league_view(Role.COACH, FORM)
def improve(request: LeagueRequest, player_id: int) -> HttpResponse:
    """The rolls that he can make, typed or left to the product, and what he can choose."""
    shown, rules = own_player(request, player_id), current_rules(request.league)
    procedures, picked = shown.procedures, request.POST.get("way", "")
    stamp(request, shown, _career)
    ways = procedures.ways(shown, rules)
    rule = partial(procedures.roll, shown, picked, rules=rules)
    rolls = [
        (w, DiceForm(posted(request) if w.takes(picked) else None, w.dice, rule)) for w in ways
    ]
    form = next((each for _, each in rolls if each.is_bound), None)
    form = form or DiceForm(posted(request), ())

    def roll(act: Act) -> None:
        with act.locked():
            if shown.roll and not (ways or "roll" in request.POST):
                raise Refusal(procedures.wording.already_rolled, player=shown)
            roll_improvement(act, shown, form.dice(), picked)

    if submit(request, form, roll):
        return redirect(request.league.page("improve", shown))
    choices = procedures.choices(shown, rules)
    within_reach = [choice for choice in choices if choice.spp <= shown.spp_left]
    groups = groupby(within_reach, lambda each: (each.kind, "" if each.stat else each.category))
    context = {
        "player": shown,
        "form": form,
        "progress": procedures.progress(shown, rules),
        "why_not": procedures.why_no_improvement(shown, rules),
        "rolls": rolls,
        "picked": picked,
        "owed": owed_to(shown, rules),
        "next_player": next_to_improve(shown, rules),
        "groups": [_group(list(group)) for _, group in groups],
    }
    if shown.roll and not ways:
        rolled = newest_first(shown, "roll").filter(after=shown.roll)[0].cause
        context |= {
            "rolled": rolled,
            "faces": procedures.faces(shown),
            "typed": revocable(shown.team).filter(pk=rolled.pk).first(),
        }
    return render(request, "teams/improve.html", context, status=422 if form.errors else 200)


def _group(choices: list[Improvement]) -> dict[str, object]:
    if not choices[0].stat:
        choices.sort(key=lambda choice: alphabetical(term(choice.name)))
    return {
        "choices": choices,
        "first": choices[0],
        "gold": min(choice.gold for choice in choices),
    }


@league_view(Role.COACH, POST)
def choose_improvement(request: LeagueRequest, player_id: int) -> HttpResponse:
    shown, name = own_player(request, player_id), request.POST.get("choice", "")[:80]
    # One who goes Back to change their mind must not buy a second, at a price that they never saw.
    stamp(request, shown, _career).strict = True
    if not attempt(request, lambda act: take_improvement(act, shown, name)):
        return redirect(request.league.page("improve", shown))
    done = _("%(player)s improves: %(gain)s") % {
        "player": shown,
        "gain": gain_name(name, shown.words),
    }
    messages.success(request, f"{done}.")
    rules = current_rules(request.league)
    if following := shown if owed_to(shown, rules) else next_to_improve(shown, rules):
        return redirect(request.league.page("improve", following))
    return redirect(request.league.page("market" if shown.team.matches else "team", shown.team))
