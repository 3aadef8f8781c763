"""An evening's matches, for the screen on the wall and for the printer."""

from datetime import date, timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from league.core.caching import cached_fragment
from league.core.web.access import LeagueRequest, league_view
from league.rulebooks.queries import current_rules
from matches.models import Status
from matches.queries.season.fixtures import fixture_lines
from matches.queries.season.nights import (
    evening_of,
    matches_of_evening,
    next_evening,
)
from matches.views.results.match_sheet import sheets_of
from matches.views.season.fields import DeadlineField
from pitches.rules.levels import readings

# The tables of a Swiss round of 128 teams.
MOST_MATCHES = 128


def _asked_evening(request: LeagueRequest) -> tuple[date, date]:
    """That of `?day=`, and tonight's."""
    tonight = evening_of(timezone.now(), request.league.zone)
    try:
        return DeadlineField(required=False).clean(request.GET.get("day")) or tonight, tonight
    except ValidationError:
        raise Http404 from None


def _board(request: LeagueRequest, day: date, tonight: date) -> str:
    league = request.league

    def context() -> dict[str, Any]:
        matches = matches_of_evening(league, day, timezone.now()).select_related("home")
        lines, rules = fixture_lines(league, matches[:MOST_MATCHES]), current_rules(league)
        grounds = [line.venue.ground for line in lines]
        return {
            "day": day,
            "is_tonight": day == tonight,
            "tables": [
                (line, ground and readings(ground.levels, rules))
                for line, ground in zip(lines, grounds, strict=True)
            ],
            "to_print": sum(line.match.status != Status.PLAYED for line in lines),
            "next": next_evening(league, max(day, tonight - timedelta(1))),
        }

    return cached_fragment(league, "matches/season/_tonight.html", context, f"{day}:{tonight}")


@never_cache
@league_view()
def tonight(request: LeagueRequest) -> HttpResponse:
    board = _board(request, *_asked_evening(request))
    return render(request, "matches/season/tonight.html", {"board": board})


@never_cache
@league_view()
def tonight_board(request: LeagueRequest) -> HttpResponse:
    return HttpResponse(_board(request, *_asked_evening(request)))


@league_view()
def tonight_sheets(request: LeagueRequest) -> HttpResponse:
    day, _ = _asked_evening(request)
    matches = matches_of_evening(request.league, day, timezone.now()).exclude(status=Status.PLAYED)
    to_play = matches.select_related("home", "away", "season", "competition")[:MOST_MATCHES]
    page = {"day": day, "sheets": sheets_of(request, list(to_play))}
    return render(request, "matches/season/tonight_sheets.html", page)
