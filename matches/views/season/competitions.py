"""The cups and Swiss events, and the page of each."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from league.core.models import Role
from league.core.stamps import Shown, stamp
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import load, whole_number
from matches.models import Competition
from matches.queries.season.bracket_page import sheet_from
from matches.queries.season.competitions import Contest, contest_of, contests_of
from matches.queries.season.fixtures import fixture_lines
from matches.queries.season.honours import podium
from matches.queries.season.seasons import latest_season

A_PAGE = 12
COMPETITIONS: QuerySet[Competition] = Competition.objects.select_related("season")


def rounds_paired(competition: Competition) -> Shown:
    return {_("Rounds paired"): competition.paired}


@league_view()
def competitions(request: LeagueRequest) -> HttpResponse:
    newest_first = COMPETITIONS.filter(league=request.league).order_by("-pk")
    page = Paginator(newest_first, A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "contests": contests_of(page), "season": latest_season(request.league)}
    return render(request, "matches/season/competitions.html", context)


@league_view()
def competition(request: LeagueRequest, competition_id: int) -> HttpResponse:
    shown = load(request, COMPETITIONS, competition_id)
    stamp(request, shown, rounds_paired)
    contest, is_latest = contest_of(shown), shown.season == latest_season(request.league)
    coach = request.person.pk if request.person and request.role >= Role.COACH else 0
    context: dict[str, object] = {
        "competition": shown,
        "contest": contest,
        "honours": podium(contest),
        "is_latest": is_latest,
        "runs_it": is_latest and request.role == Role.COMMISSIONER,
        "own_teams": {pk for pk, each in contest.entrants.items() if each.team.coach_id == coach},
        "pitches": [pitch.ground for pitch in shown.pitches.select_related("ground")],
    }
    if bracket := contest.bracket:
        context["sheet"] = sheet_from(request.league, bracket, bracket.match_troubles())
    else:
        context |= _round(request, contest)
    return render(request, "matches/season/competition.html", context)


def _round(request: LeagueRequest, contest: Contest) -> dict[str, object]:
    """That of `?round=`, or else the latest."""
    rounds = range(1, contest.competition.paired + 1)
    asked = whole_number(request.GET.get("round")) or 0
    round = asked if asked in rounds else len(rounds)
    tables = contest.competition.matches.filter(round=round).exclude(table=None)
    return {
        "rounds": rounds,
        "round": round,
        "lines": fixture_lines(request.league, tables.order_by("table")),
        "byes": [entrant.team for entrant in contest.byes_in(round)],
    }
