"""Starting a season, and drawing its schedule again. Each is previewed first."""

import secrets
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.models import Role
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import posted
from league.rulebooks.queries import current_rules
from league.teams.queries.redrafts import redraft_budgets
from matches.actions.season.seasons import next_name, redraw, start_season
from matches.models import Season, Status
from matches.queries.season.competitions import contests_of
from matches.queries.season.playoffs import bracket_of
from matches.queries.season.preview import outlook_of
from matches.queries.season.seasons import latest_season
from matches.views.season.access import page_of
from matches.views.season.plan_form import LEAVES, PlanForm
from matches.views.season.previews import Previewed


def _new_draw() -> int:
    return 1 + secrets.randbelow(10**9)


def _typed(request: LeagueRequest) -> Any:
    data = posted(request)
    if data and "shuffle" in data:
        data = data.copy()
        data["draw"] = str(_new_draw())
    return data


@league_view(Role.COMMISSIONER, FORM)
def new_season(request: LeagueRequest) -> HttpResponse:
    league, last = request.league, latest_season(request.league)
    initial = {"name": next_name(league), "draw": _new_draw()}
    form = PlanForm(_typed(request), league, last, again=False, **initial)

    def start(act: Act) -> Season:
        name, relay = form.cleaned_data["name"], form.cleaned_data["relay"]
        leaving, redraft = form.chosen(LEAVES), form.cleaned_data.get("redraft", False)
        return start_season(
            act, name, form.plan, form.line_up, leaving=leaving, relay=relay, redraft=redraft
        )

    def look(season: Season) -> dict[str, Any]:
        leaving = [team.name for team in form.chosen(LEAVES)]
        outlook = outlook_of(league, season, form.before)
        return {"outlook": outlook, "leaving": leaving, "budgets": redraft_budgets(league)}

    previewed = Previewed(request, form, start, look)
    if previewed.saved():
        messages.success(
            request, _("%(season)s has begun.") % {"season": form.cleaned_data["name"]}
        )
        return redirect("fixtures", league.slug)
    bracket = bracket_of(last.pk) if last else None
    contests = contests_of(last.competitions.all()) if last else []
    return previewed.page(
        _("Next season") if last else _("The first season"),
        _("Start the season"),
        "matches/season/plan.html",
        back=league.page("standings"),
        is_new=True,
        last=last,
        unplayed=last.matches.filter(status=Status.SCHEDULED).count() if last else 0,
        unrolled=last.matches.filter(aftermath_due=True).count() if last else 0,
        undecided=bracket is not None and 1 not in bracket.placings,
        unfinished=[c.competition for c in contests if not c.finished],
        recovery=current_rules(league).options.season_recovery,
    )


@league_view(Role.COMMISSIONER, FORM)
def redraw_season(request: LeagueRequest, season_id: int) -> HttpResponse:
    league, season = request.league, load(request, Season, season_id)
    form = PlanForm(_typed(request), league, season, again=True, draw=_new_draw())
    previewed = Previewed(
        request,
        form,
        lambda act: redraw(act, season, form.plan, form.line_up),
        lambda done: {"outlook": outlook_of(league, season, {})},
    )
    back = page_of(request, "fixtures", season.pk)
    if previewed.saved():
        messages.success(request, _("The new schedule is saved."))
        return redirect(back)
    return previewed.page(
        _("Draw %(season)s again") % {"season": season},
        _("Save the schedule"),
        "matches/season/plan.html",
        back=back,
    )
