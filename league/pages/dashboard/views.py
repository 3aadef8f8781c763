"""The commissioner's dashboard."""

import re
from dataclasses import replace
from functools import partial

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache

from league.core.acting import Act
from league.core.caching import cached, fragment
from league.core.models import League, Membership, Role
from league.core.rules.refusal import Refusal
from league.core.web.access import POST, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import attempt
from league.news.results import score_line
from league.news.teams import money_and_fans
from league.pages.dashboard.todo import MOST_LISTED, Todo
from league.pages.overview import QUIET_LEVEL, LeagueOverview
from league.pages.scoreboard import scoreboard
from matches.actions.play.placing import Stale
from matches.actions.results.confirming import confirm_result
from matches.models import Match

MOVED_SHOWN = 6
_MATCHES = Match.objects.select_related("home", "away")
_RESULT = re.compile(r"([0-9]{1,12}):([0-9]{1,9})")


@never_cache
@league_view(Role.COMMISSIONER)
def dashboard(request: LeagueRequest) -> HttpResponse:
    page = cached(request.league, "dashboard", lambda: _parts(request.league))
    return render(request, "pages/dashboard/dashboard.html", page)


def _parts(league: League) -> dict[str, str]:
    overview = LeagueOverview(league)
    contexts: dict[str, dict[str, object]] = {
        "heading": _heading(overview),
        "todo": {"groups": Todo(overview, timezone.now()).groups()},
        "tools": {"season": overview.season},
        "grounds": _grounds(overview),
        "changes": _changes(overview),
    }
    parts = {
        name: fragment(league, f"pages/dashboard/_{name}.html", context)
        for name, context in contexts.items()
    }
    return parts | {"scoreboard": scoreboard(league)}


def _heading(overview: LeagueOverview) -> dict[str, object]:
    joined = not overview.begun and Membership.objects.filter(league=overview.league).count() > 1
    return {"overview": overview, "joined": joined}


def _grounds(overview: LeagueOverview) -> dict[str, object]:
    fixtures = [line.match for line in overview.unplayed]
    closed = sum(survey.ground.closed for survey in overview.surveys)
    return {
        "notable": [survey for survey in overview.surveys if not survey.quiet],
        "quiet": [survey for survey in overview.surveys if survey.quiet],
        "quiet_level": QUIET_LEVEL,
        "closed": closed,
        "losses": overview.forecasts.losses(fixtures, overview.grounds) if fixtures else None,
        "assumptions": overview.forecasts.assumptions,
    }


def _changes(overview: LeagueOverview) -> dict[str, object]:
    moved = [line for line in overview.unplayed if line.venue.moved]
    return {
        "moved": moved[:MOVED_SHOWN],
        "more_moved": len(moved[MOVED_SHOWN:]),
        "words": overview.rules.words,
        "rows": money_and_fans(overview.league),
    }


@league_view(Role.COMMISSIONER, POST)
def confirm_results(request: LeagueRequest) -> HttpResponse:
    """Confirm each result that the button names, unless it has changed since it was shown."""
    named = request.POST.get("results", "").split()
    found = [each for each in map(_RESULT.fullmatch, named) if each]
    if not 0 < len(found) == len(named) <= MOST_LISTED:
        raise BadRequest(_("The button named no result. Load the dashboard again."))
    seen = {load(request, _MATCHES, int(each[1])): int(each[2]) for each in found}
    done = [match for match in seen if attempt(request, partial(_confirm, match, seen[match]))]
    if done:
        results = ngettext("%(count)s result", "%(count)s results", len(done)) % {
            "count": len(done)
        }
        what = score_line(done[0]) if len(done) == 1 else results
        messages.success(request, _("Confirmed: %(results)s.") % {"results": what})
    return redirect("dashboard", request.league.slug)


def _confirm(match: Match, seen: int, act: Act) -> None:
    try:
        # All the buttons share one key, and confirming twice writes nothing anyway.
        confirm_result(replace(act, key=None), match, seen=seen)
    except Stale:
        raise Refusal(
            "%(match)s has just changed, and is not confirmed. Look again.", match=match
        ) from None
