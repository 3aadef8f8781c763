"""The fixture list."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from league.core.caching import cached_fragment
from league.core.models import Role
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import asked_id, load
from league.teams.models import Team
from matches.models import Match, Season, Stage, Status
from matches.models.fixtures import UNDER_WAY
from matches.queries.season.fixtures import FixtureLine, byes, fixture_lines
from matches.queries.season.seasons import latest_season
from matches.views.season.access import asked_season

A_PAGE = 48
SHOWS = {
    "unplayed": gettext_lazy("To play"),
    "results": gettext_lazy("Results"),
    "all": pgettext_lazy("matches", "All"),
}
STATUSES = {
    "unplayed": (Status.SCHEDULED, *UNDER_WAY),
    "results": (Status.PLAYED,),
    "all": tuple(Status),
}
_LEAGUE_FIRST = F("competition").desc(nulls_first=True)


class FixtureGroup(NamedTuple):
    title: str
    lines: list[FixtureLine]
    byes: list[str]


@league_view()
def fixtures(request: LeagueRequest) -> HttpResponse:
    league, season = request.league, asked_season(request)
    if season is None:
        return render(request, "matches/season/fixtures.html")
    team_id = asked_id(request, "team")
    team = None if team_id is None else load(request, Team, team_id)
    matches = season.matches.filter(Q(home=team) | Q(away=team)) if team else season.matches.all()
    counts = dict(matches.values_list("status").annotate(Count("pk")))
    sizes = {name: sum(counts.get(each, 0) for each in STATUSES[name]) for name in SHOWS}
    show = request.GET.get("show", "")
    if show not in SHOWS:
        show = "all" if team else "unplayed" if sizes["unplayed"] else "results"
    page = Paginator(range(sizes[show]), A_PAGE).get_page(request.GET.get("page"))
    teams = Team.objects.filter(league=league).only("name", "coach", "retired")
    entered = set(season.entries.values_list("team", flat=True))
    coach = request.person.pk if request.person and request.role >= Role.COACH else 0
    own_teams = {each.pk for each in teams if each.coach_id == coach}
    is_commissioner = request.role == Role.COMMISSIONER

    def rounds_context() -> dict[str, object]:
        lines = fixture_lines(league, _shown(matches, show, page.number))
        groups = [FixtureGroup(team.name, lines, [])] if team else _by_round(season, lines)
        rights = {"own_teams": own_teams, "is_commissioner": is_commissioner}
        return {"groups": groups, "team": team, **rights}

    reader = "all" if is_commissioner else coach if own_teams else "none"
    vary = f"{season.pk}:{team_id}:{show}:{page.number}:{reader}"
    template = "matches/season/_rounds.html"
    rounds = cached_fragment(league, template, rounds_context, vary) if sizes[show] else ""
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


def _shown(matches: QuerySet[Match], show: str, page: int) -> QuerySet[Match]:
    first = F("competition").asc(nulls_last=True) if show == "unplayed" else _LEAGUE_FIRST
    # What the coaches have arranged comes first: it is what they are about to play.
    order = first, F("round").asc(nulls_first=True), "-tie", "table", "pk"
    newest = _LEAGUE_FIRST, F("round").desc(nulls_first=True), "-played_at", "-pk"
    matches = matches.filter(status__in=STATUSES[show])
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
            if competition.is_swiss:
                title = pgettext("Swiss", "%(competition)s: round %(round)s")
            else:
                title = _("%(competition)s: round %(round)s")
            title %= {"competition": competition, "round": round}
            groups.append(FixtureGroup(title, members, []))
            continue
        title = _("Round %(round)s") % {"round": round} if round else _("Outside the rounds")
        if all(line.match.stage == Stage.PLAYOFF for line in members):
            title = _("%(title)s: play-offs") % {"title": title}
        groups.append(FixtureGroup(title, members, resting.get(round or 0, [])))
    return groups
