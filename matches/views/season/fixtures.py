"""The fixture list."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from league.core.models import League, Role
from league.core.prepared import Prepared
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import asked_id, load
from league.teams.models import Team
from matches.models import Entry, Match, Season, Stage, Status
from matches.models.fixtures import UNDER_WAY
from matches.queries.log.page_cache import PageCache
from matches.queries.season.fixtures import FixtureLine, byes, lines_of, with_names
from matches.queries.season.seasons import latest_season
from matches.views.season.access import asked_season

A_PAGE = 48
SHOWS = {"unplayed": "To play", "results": "Results", "all": "All"}
STATUSES = {
    "unplayed": (Status.SCHEDULED, *UNDER_WAY),
    "results": (Status.PLAYED,),
    "all": tuple(Status),
}
_ROUND = "matches/season/_round.html"
_LEAGUE_FIRST = F("competition").desc(nulls_first=True)


class FixtureGroup(NamedTuple):
    title: str
    lines: list[FixtureLine]
    byes: list[str]


@league_view()
def fixtures(request: LeagueRequest) -> HttpResponse:
    cache = PageCache(request.league)
    # Before any row, or a change in between would be kept as if it had been seen.
    settled, season = cache.settled, asked_season(request)
    if season is None:
        return render(request, "matches/season/fixtures.html")
    team_id = asked_id(request, "team")
    team = None if team_id is None else load(request, Team, team_id)
    counts = dict(_count_by_status(season, team))
    sizes = {name: sum(counts.get(each, 0) for each in STATUSES[name]) for name in SHOWS}
    show = request.GET.get("show", "")
    if show not in SHOWS:
        show = "all" if team else "unplayed" if sizes["unplayed"] else "results"
    page = Paginator(range(sizes[show]), A_PAGE).get_page(request.GET.get("page"))
    teams, entered = _teams(request.league), set(_entered(season))
    coach = request.person.pk if request.person and request.role >= Role.COACH else 0
    own_teams = {each.pk for each in teams if each.coach_id == coach}
    is_commissioner = request.role == Role.COMMISSIONER

    lines = lines_of(request.league, _shown(season, team, show=show, page=page.number), None)
    groups = [FixtureGroup(team.name, lines, [])] if team and lines else _by_round(season, lines)
    rights = {"own_teams": own_teams, "is_commissioner": is_commissioner}
    shared = {"league": request.league, "team": team, "crests": {}, **rights}
    reader = "all" if is_commissioner else coach if own_teams else "none"
    # Round by round, since a live match changes its own and hardly any other.
    rounds = cache.remember_each(
        f"fixtures:{season.pk}:{team_id}:{show}:{page.number}:{reader}",
        {place: (settled, repr(group)) for place, group in enumerate(groups)},
        lambda stale: (render_to_string(_ROUND, {"group": groups[at], **shared}) for at in stale),
    )
    context = {
        "season": season,
        "is_latest": season == latest_season(request.league),
        "team": team,
        "teams": [each for each in teams if each.pk in entered or each == team],
        "own_teams": own_teams,
        "shows": SHOWS,
        "show": show,
        "page": page,
        "rounds": rounds,
    }
    return render(request, "matches/season/fixtures.html", context)


@Prepared
def _teams(league: League) -> QuerySet[Team]:
    return Team.objects.filter(league=league).only("name", "coach", "retired")


@Prepared
def _entered(season: Season) -> QuerySet[Entry, int]:
    return Entry.objects.filter(season=season).values_list("team", flat=True)


def _matches(season: Season, team: Team | None) -> QuerySet[Match]:
    return Match.objects.filter(Q() if team is None else Q(home=team) | Q(away=team), season=season)


@Prepared
def _count_by_status(season: Season, team: Team | None) -> QuerySet[Match, tuple[str, int]]:
    return _matches(season, team).values_list("status").annotate(Count("pk"))


@Prepared
def _shown(season: Season, team: Team | None, *, show: str, page: int) -> QuerySet[Match]:
    first = F("competition").asc(nulls_last=True) if show == "unplayed" else _LEAGUE_FIRST
    # What the coaches have arranged comes first: it is what they are about to play.
    order = first, F("round").asc(nulls_first=True), "-tie", "table", "pk"
    newest = _LEAGUE_FIRST, F("round").desc(nulls_first=True), "-played_at", "-pk"
    matches = with_names(_matches(season, team).filter(status__in=STATUSES[show]))
    matches = matches.order_by(*(newest if show == "results" else order))
    return matches[(page - 1) * A_PAGE : page * A_PAGE]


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
