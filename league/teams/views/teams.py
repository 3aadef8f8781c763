"""The pages of teams that anyone can read."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import render

from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import load
from league.rulebooks.queries import current_rules
from league.teams.models import BOOKKEEPING, Player, Team, TeamEntry
from league.teams.queries.history import departed, departures, graves, newest_first
from league.teams.queries.value import rosters, sums_of, team_values
from league.teams.rules.charts import steps
from league.teams.rules.value import team_rules_of
from league.teams.views.access import runs

PAGE = 24


@league_view()
def teams(request: LeagueRequest) -> HttpResponse:
    every = Team.objects.filter(league=request.league)
    playing, retired = list(every.filter(retired=False)), every.filter(retired=True)
    values = team_values(playing, current_rules(request.league))
    me = request.person.pk if request.person else 0
    context = {
        "rows": [(each, values[each.pk], each.coach_id == me) for each in playing],
        "page": Paginator(retired, 100).get_page(request.GET.get("page")),
    }
    return render(request, "teams/list.html", context)


def sheet_context(request: LeagueRequest, team_id: int) -> dict[str, Any]:
    shown, rules = load(request, Team, team_id), current_rules(request.league)
    roster = rosters([shown])[shown.pk]
    sums = sums_of(shown, roster, rules)
    return {
        "team": shown,
        "runs": runs(request, shown),
        "rules": rules,
        "roster": roster,
        "words": rules.words,
        "sums": sums,
        "expenses": rules.expenses.due(sums[-1].gold),
        "team_rules": team_rules_of(shown, rules),
    }


def statement_context(team: Team, account: str, rows: Sequence[TeamEntry]) -> dict[str, Any]:
    # One step for each cause: the budget that a roster spends at once would dwarf all the rest.
    after_each = {row.cause_id: row.after for row in reversed(rows)}
    balances = [row.before for row in rows[-1:]] + list(after_each.values())
    label, opening = team.account_names[account], team.opening(account)
    return {
        "account": account,
        "label": label,
        "opening": opening,
        "rows": rows,
        "chart": steps(balances),
    }


@league_view()
def print_roster(request: LeagueRequest, team_id: int) -> HttpResponse:
    return render(request, "teams/print.html", sheet_context(request, team_id))


@league_view()
def statement(request: LeagueRequest, team_id: int) -> HttpResponse:
    shown = load(request, Team, team_id)
    accounts = {
        name: label for name, label in shown.account_names.items() if name not in BOOKKEEPING
    }
    for rare in {"free_recruits", "prize_rerolls"} & set(accounts):
        if not shown.ledger.filter(account=rare).exclude(after=0).exists():
            del accounts[rare]
    asked = request.GET.get("account", "")
    account = asked if asked in accounts else "treasury"
    page = Paginator(newest_first(shown, account), PAGE).get_page(request.GET.get("page"))
    context = {"team": shown, "page": page, "accounts": accounts}
    context["statement"] = statement_context(shown, account, list(page))
    return render(request, "teams/statement.html", context)


@league_view()
def former_players(request: LeagueRequest, team_id: int) -> HttpResponse:
    shown = load(request, Team, team_id)
    # A journeyman who came and went without a deed is no part of the team's story.
    left = shown.players.filter(Q(dead=True) | Q(gone=True) & (Q(journeyman=False) | Q(spp__gt=0)))
    page = Paginator(departed(left, "dead", "gone"), PAGE).get_page(request.GET.get("page"))
    context = {"team": shown, "page": page, "departures": departures(page)}
    return render(request, "teams/departed.html", context)


@league_view()
def graveyard(request: LeagueRequest) -> HttpResponse:
    dead = Player.objects.filter(league=request.league, dead=True, hired=True).count()
    page = Paginator(range(dead), PAGE).get_page(request.GET.get("page"))
    shown = graves(request.league, range(dead)[page.start_index() - 1 : page.end_index()])
    return render(request, "teams/departed.html", {"page": page, "departures": shown})
