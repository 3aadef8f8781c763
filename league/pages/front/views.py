"""The league's front page."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache

from league.core.caching import cached, fragment
from league.core.models import League, Role, User
from league.core.todo import TodoItem
from league.core.web.access import LeagueRequest, league_view
from league.core.web.addresses import public_address
from league.news.announcements import current_announcements
from league.news.results import newest_results, open_results
from league.news.teams import team_stories
from league.news.wear import latest_wear
from league.news.week import Headline, Week
from league.pages.overview import LeagueOverview
from league.pages.scoreboard import live_matches, scoreboard
from league.teams.models import Team
from league.teams.queries.chores import league_chores
from matches.models import Match, Status
from matches.queries.results.write_ups import write_ups
from matches.queries.season.fixtures import (
    FixtureLine,
    declined_challenges,
    fixture_lines,
    proposals,
)
from matches.queries.season.standings import table_of
from pitches.rules.levels import readings

LISTED = 6
ANNOUNCEMENTS = WRITE_UPS = 3
# Someone who runs more teams than this finds the rest under Teams.
OWN_TEAMS = 4
REFUSAL_SHOWN_FOR = timedelta(days=7)


@never_cache
@league_view()
def front_page(request: LeagueRequest) -> HttpResponse:
    league, person = request.league, request.person
    overview = LeagueOverview(league)
    page = cached(league, "front", lambda: _for_everyone(overview))
    if person and request.role >= Role.COACH:
        page |= cached(league, f"front:{person.pk}", lambda: _for_member(overview, person))
    page["address"] = public_address(request, request.path)
    return render(request, "pages/front/programme.html", page)


@never_cache
@league_view()
def live_scores(request: LeagueRequest) -> HttpResponse:
    return HttpResponse(scoreboard(request.league))


def _for_everyone(overview: LeagueOverview) -> dict[str, object]:
    league = overview.league
    results = fixture_lines(league, newest_results(league)[:LISTED], overview.grounds)
    latest = results[0].match.played_at if results else None
    headlines, chat = _week(overview, latest)
    contexts: dict[str, dict[str, object]] = {
        "cover": {"overview": overview},
        "table": _table(overview),
        "matches": _matches(overview, results),
        "news": _news(overview, latest),
        "story": _story(overview, headlines),
    }
    parts = {
        name: fragment(league, f"pages/front/_{name}.html", context)
        for name, context in contexts.items()
    }
    return {**parts, "scoreboard": scoreboard(league), "chat": chat, "begun": overview.begun}


def _for_member(overview: LeagueOverview, person: User) -> dict[str, object]:
    own = Q(home__coach=person) | Q(away__coach=person)
    return {
        "playing": list(live_matches(overview.league).filter(own)),
        "teamless": all(team.coach_id != person.pk for team in overview.teams),
        "own": fragment(overview.league, "pages/front/_own.html", _own(overview, person)),
    }


def _week(overview: LeagueOverview, latest_result: datetime | None) -> tuple[list[Headline], str]:
    if latest_result is None:
        return [], ""
    week = Week(overview.league, overview.rules, overview.grounds, overview.season, latest_result)
    return week.headlines, week.text


def _story(overview: LeagueOverview, headlines: list[Headline]) -> dict[str, object]:
    announcements = current_announcements(overview.league)[:ANNOUNCEMENTS]
    return {"announcements": announcements, "headlines": headlines}


def _table(overview: LeagueOverview) -> dict[str, object]:
    return {"table": overview.season and table_of(overview.season), "overview": overview}


def _matches(overview: LeagueOverview, results: list[FixtureLine]) -> dict[str, object]:
    days = groupby(results, lambda line: timezone.localdate(line.match.played_at))
    return {
        "days": [(day, list(lines)) for day, lines in days],
        "coming": overview.unplayed[:LISTED],
    }


def _news(overview: LeagueOverview, latest_result: datetime | None) -> dict[str, object]:
    written = write_ups().filter(league=overview.league)
    return {
        "write_ups": written.select_related("match__home", "match__away")[:WRITE_UPS],
        "pitches": latest_wear(overview.league, overview.rules, overview.grounds),
        "teams": team_stories(overview.league, latest_result),
    }


def _own(overview: LeagueOverview, person: User) -> dict[str, object]:
    """For each of the reader's teams that is not playing: its next match, and what comes first."""
    league = overview.league
    teams = [t for t in overview.teams if t.coach_id == person.pk and not t.playing_id][:OWN_TEAMS]
    if not teams:
        return {}
    stopped = Match.objects.filter(league=league, status__in=(Status.ADJOURNED, Status.ABANDONED))
    due = [
        *fixture_lines(league, stopped.order_by("started_at"), overview.grounds),
        *overview.unplayed,
    ]
    results = open_results(league, timezone.now())
    chores = league_chores(league, teams, overview.rules)
    # Those of a season that is over are the commissioner's to see to.
    results = [
        match for match in results if overview.season and match.season_id == overview.season.pk
    ]
    asked = fixture_lines(league, proposals(league), overview.grounds)
    cards = []
    for team in teams:
        line = next((x for x in due if team.pk in (x.match.home_id, x.match.away_id)), None)
        ground = line.venue.ground if line else None
        cards.append(
            {
                "team": team,
                "line": line,
                "ground": ground,
                "own_ground": overview.grounds.by_team.get(team.pk),
                "readings": ground and readings(ground.levels, overview.rules),
                "results": [match for match in results if team in (match.home, match.away)],
                "chores": [*_proposals_of(league, team, asked), *chores[team.pk]],
            }
        )
    return {"cards": cards, "season": overview.season}


def _proposals_of(league: League, team: Team, asked: list[FixtureLine]) -> Iterator[TodoItem]:
    for line in asked:
        match, url = line.match, league.page("match_date", line.match)
        if line.proposal and match.proposer_id == team.pk:
            yield TodoItem(
                "proposed", " ".join([line.proposal, _("No answer yet.")]), url, _("See")
            )
        elif line.proposal and team.pk in (match.home_id, match.away_id):
            yield TodoItem("proposal", line.proposal, url, pgettext("button", "Answer"))
    for match in declined_challenges(team, timezone.now() - REFUSAL_SHOWN_FOR):
        words = _("Your challenge was declined: %(match)s.") % {"match": match}
        yield TodoItem("declined", words, league.page("match", match), _("See"))
