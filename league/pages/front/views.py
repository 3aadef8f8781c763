"""The league's front page."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from league.core.models import League, Role, User
from league.core.prepared import Prepared
from league.core.todo import TodoItem
from league.core.web.access import LeagueRequest, league_view
from league.core.web.addresses import public_address
from league.news.announcements import current_announcements
from league.news.results import newest_results, open_results
from league.news.teams import team_stories
from league.news.wear import latest_wear
from league.news.week import Headline, Week
from league.pages.facts import Facts
from league.teams.models import Team
from league.teams.queries.chores import league_chores
from matches.models import Match, Status, WriteUp
from matches.models.fixtures import UNDER_WAY
from matches.queries.log.page_cache import PageCache
from matches.queries.results.write_ups import write_ups
from matches.queries.season.fixtures import (
    FixtureLine,
    lines_of,
    proposals,
    with_names,
)
from matches.queries.season.standings import table_of
from pitches.rules.levels import readings

LISTED = 6
ANNOUNCEMENTS = WRITE_UPS = 3
# Someone who runs more teams than this finds the rest under Teams.
OWN_TEAMS = 4


@Prepared
def _newest(league: League) -> QuerySet[Match]:
    return with_names(newest_results(league))[:LISTED]


@Prepared
def _stopped(league: League) -> QuerySet[Match]:
    stopped = Match.objects.filter(league=league, status__in=set(UNDER_WAY) - {Status.LIVE})
    return with_names(stopped).order_by("started_at")


@Prepared
def _proposed(league: League) -> QuerySet[Match]:
    return with_names(proposals(league))


@Prepared
def _written(league: League) -> QuerySet[WriteUp]:
    written = write_ups().filter(league=league)
    return written.select_related("match__home", "match__away")[:WRITE_UPS]


@never_cache
@league_view()
def front_page(request: LeagueRequest) -> HttpResponse:
    league, person = request.league, request.person
    cache, facts = PageCache(league), Facts(league)
    latest = cache.remember("latest", cache.settled, lambda: _latest_result(facts))
    headlines, chat = cache.remember("week", cache.settled, lambda: _week(facts, latest))
    page: dict[str, object] = {
        "cover": cache.render("pages/front/_cover.html", cache.settled, lambda: {"facts": facts}),
        "scoreboard": cache.scoreboard(),
        "table": cache.render("pages/front/_table.html", cache.settled, lambda: _table(facts)),
        "matches": cache.render("pages/front/_matches.html", cache.worn, lambda: _matches(facts)),
        "news": cache.render("pages/front/_news.html", cache.worn, lambda: _news(facts, latest)),
        "story": cache.render(
            "pages/front/_story.html", cache.settled, lambda: _story(facts, headlines)
        ),
        "chat": chat,
        "address": public_address(request, request.path),
    }
    if person and request.role >= Role.COACH:
        page["playing"] = [m for m in cache.live if person.pk in (m.home_coach, m.away_coach)]
        coaches = cache.remember(
            "coaches", cache.settled, lambda: {t.coach_id for t in facts.teams}
        )
        page["teamless"] = person.pk not in coaches
        page["begun"] = cache.remember("begun", cache.settled, lambda: facts.begun)
        page["own"] = cache.render(
            "pages/front/_own.html", cache.timed, lambda: _own(facts, cache, person), person.pk
        )
    return render(request, "pages/front/programme.html", page)


@never_cache
@league_view()
def live_scores(request: LeagueRequest) -> HttpResponse:
    return HttpResponse(PageCache(request.league).scoreboard())


def _latest_result(facts: Facts) -> datetime | None:
    latest = _newest.first(facts.league)
    return latest.played_at if latest else None


def _week(facts: Facts, latest_result: datetime | None) -> tuple[list[Headline], str]:
    if latest_result is None:
        return [], ""
    week = Week(facts.league, facts.rules, facts.grounds, facts.season, latest_result)
    return week.headlines, week.text


def _story(facts: Facts, headlines: list[Headline]) -> dict[str, object]:
    announcements = current_announcements(facts.league)[:ANNOUNCEMENTS]
    return {"announcements": announcements, "headlines": headlines}


def _table(facts: Facts) -> dict[str, object]:
    return {"table": facts.season and table_of(facts.season), "facts": facts}


def _matches(facts: Facts) -> dict[str, object]:
    results = lines_of(facts.league, _newest(facts.league), facts.grounds)
    days = groupby(results, lambda line: timezone.localdate(line.match.played_at))
    return {
        "days": [(day, list(lines)) for day, lines in days],
        "coming": facts.unplayed[:LISTED],
    }


def _news(facts: Facts, latest_result: datetime | None) -> dict[str, object]:
    return {
        "write_ups": _written(facts.league),
        "pitches": latest_wear(facts.league, facts.rules, facts.grounds),
        "teams": team_stories(facts.league, latest_result),
    }


def _own(facts: Facts, cache: PageCache, person: User) -> dict[str, object]:
    """For each of the reader's teams that is not playing: its next match, and what comes first."""
    league = facts.league
    teams = [t for t in facts.teams if t.coach_id == person.pk and not t.playing_id][:OWN_TEAMS]
    if not teams:
        return {}
    due = [*lines_of(league, _stopped(league), facts.grounds), *facts.unplayed]
    results, chores = open_results(league, cache.now), league_chores(league, teams, facts.rules)
    # Those of a season that is over are the commissioner's to see to.
    results = [match for match in results if facts.season and match.season_id == facts.season.pk]
    asked = lines_of(league, _proposed(league), facts.grounds)
    cards = []
    for team in teams:
        line = next((x for x in due if team.pk in (x.match.home_id, x.match.away_id)), None)
        ground = line.venue.ground if line else None
        cards.append(
            {
                "team": team,
                "line": line,
                "ground": ground,
                "readings": ground and readings(ground.levels, facts.rules),
                "results": [match for match in results if team in (match.home, match.away)],
                "chores": [*_answers_owed(league, team, asked), *chores[team.pk]],
            }
        )
    return {"cards": cards, "season": facts.season}


def _answers_owed(league: League, team: Team, asked: list[FixtureLine]) -> Iterator[TodoItem]:
    for line in asked:
        match = line.match
        if line.proposal and match.proposer_id != team.pk in (match.home_id, match.away_id):
            yield TodoItem("proposal", line.proposal, league.page("match_date", match), "Answer")
