"""The fixture list."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import F, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from league.core.models import Role
from league.core.web import LeagueRequest, asked_id, league_view, load
from league.teams.models import Team
from matches.models import Match, Season, Stage, Status
from matches.queries.season.fixtures import FixtureLine, byes, fixture_lines
from matches.queries.season.seasons import latest_season
from matches.views.season.access import asked_season

A_PAGE = 48
SHOWS = {"unplayed": "To play", "results": "Results", "all": "All"}
_LEAGUE_FIRST = F("competition").desc(nulls_first=True)


class FixtureGroup(NamedTuple):
    title: str
    lines: list[FixtureLine]
    byes: list[str]


@league_view()
def fixtures(request: LeagueRequest) -> HttpResponse:
    season = asked_season(request)
    if season is None:
        return render(request, "matches/season/fixtures.html")
    team_id = asked_id(request, "team")
    team = None if team_id is None else load(request, Team, team_id)
    matches = season.matches.filter(Q(home=team) | Q(away=team)) if team else season.matches.all()
    show = request.GET.get("show", "")
    if show not in SHOWS:
        left = _shown(matches, "unplayed").exists()
        show = "all" if team else "unplayed" if left else "results"

    shown = _shown(matches, show)
    page = Paginator(shown, A_PAGE).get_page(request.GET.get("page"))
    lines = fixture_lines(request.league, shown[(page.number - 1) * A_PAGE : page.number * A_PAGE])
    teams = list(Team.objects.filter(league=request.league).only("name", "coach", "retired"))
    entered = set(season.entries.values_list("team", flat=True))
    coach = request.person.pk if request.person and request.role >= Role.COACH else 0
    context = {
        "season": season,
        "is_latest": season == latest_season(request.league),
        "team": team,
        "teams": [each for each in teams if each.pk in entered or each == team],
        "own_teams": {each.pk for each in teams if each.coach_id == coach},
        "shows": SHOWS,
        "show": show,
        "page": page,
        "groups": [FixtureGroup(team.name, lines, [])]
        if team and lines
        else _by_round(season, lines),
    }
    return render(request, "matches/season/fixtures.html", context)


def _shown(matches: QuerySet[Match], show: str) -> QuerySet[Match]:
    if show == "results":
        played = matches.filter(status=Status.PLAYED)
        return played.order_by(
            _LEAGUE_FIRST, F("round").desc(nulls_first=True), "-played_at", "-pk"
        )
    first = _LEAGUE_FIRST
    if show == "unplayed":
        first = F("competition").asc(nulls_last=True)
        matches = matches.exclude(status__in=(Status.PLAYED, Status.CANCELLED))
    # What the coaches have arranged comes first: it is what they are about to play.
    return matches.order_by(first, F("round").asc(nulls_first=True), "-tie", "table", "pk")


def _by_round(season: Season, lines: list[FixtureLine]) -> list[FixtureGroup]:
    rounds = {line.match.round for line in lines if line.match.round}
    resting = byes(season, rounds) if season.legs else {}
    groups = []
    for (competition, round), in_round in groupby(
        lines, attrgetter("match.competition", "match.round")
    ):
        members = list(in_round)
        if competition:
            groups.append(FixtureGroup(f"{competition}: round {round}", members, []))
            continue
        title = f"Round {round}" if round else "Outside the rounds"
        if all(line.match.stage == Stage.PLAYOFF for line in members):
            title += ": play-offs"
        groups.append(FixtureGroup(title, members, resting.get(round or 0, [])))
    return groups
