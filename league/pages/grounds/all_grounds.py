"""All grounds side by side."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from league.core.caching import cached_fragment
from league.core.models import League, Role
from league.core.rules.names import alphabetical
from league.core.web.access import LeagueRequest, league_view
from league.pages.overview import Survey
from league.rulebooks.rules.base import TRACK_NAMES, TRACKS, Track
from matches.queries.season.ground_forecasts import Forecasts
from pitches.actions.first_wear import unworn_grounds
from pitches.models import Ground
from pitches.rules.levels import readings


def _by_level(track: Track) -> Callable[[Survey], int]:
    return lambda row: -row.ground.levels[track]


# Each column's order, and which way that runs before it is reversed.
COLUMNS: dict[str, tuple[Callable[[Survey], Any], str]] = {
    "name": (lambda row: alphabetical(row.ground.name), "ascending"),
    **{track: (_by_level(track), "descending") for track in TRACKS},
    "life": (lambda row: row.life, "ascending"),
    "risk": (lambda row: -row.forecast.closing_chance, "descending"),
}


def _headings() -> dict[str, str]:
    return {
        "name": _("Ground"),
        **{track: TRACK_NAMES[track] for track in TRACKS},
        "life": _("Matches left"),
        "risk": _("Closes within five"),
    }


@league_view()
def all_grounds(request: LeagueRequest) -> HttpResponse:
    asked = request.GET.get("sort", "")
    sort = asked if asked.removeprefix("-") in COLUMNS else "life"
    league = request.league
    table = cached_fragment(league, "pages/grounds/_all.html", lambda: _table(league, sort), sort)
    any_new = request.role == Role.COMMISSIONER and unworn_grounds(league).exists()
    return render(request, "pages/grounds/grounds.html", {"table": table, "any_new": any_new})


def _table(league: League, sort: str) -> dict[str, object]:
    column, backwards = sort.removeprefix("-"), sort.startswith("-")
    forecasts = Forecasts(league)
    rows = [
        Survey(ground, readings(ground.levels, forecasts.rules), forecasts.of(ground))
        for ground in Ground.objects.filter(league=league, reserved=False).select_related("team")
    ]
    key, way = COLUMNS[column]
    rows.sort(key=key, reverse=backwards)
    closed = sum(row.ground.closed for row in rows)
    return {
        "rows": rows,
        "columns": [
            (name, label, f"-{name}" if name == sort else name)
            for name, label in _headings().items()
        ],
        "sorted_by": column,
        "way": "descending" if (way == "ascending") == backwards else "ascending",
        "closed": closed,
        "forecasts": forecasts,
        "losses": forecasts.losses(),
    }
