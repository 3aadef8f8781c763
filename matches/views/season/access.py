"""Finding the season or team that an address asks for, and the way back to a season's pages."""

from django.http import Http404
from django.urls import reverse

from league.core.web import LeagueRequest, load
from matches.models import Season
from matches.queries.season.seasons import latest_season

LONGEST_ID = 15


def asked_id(request: LeagueRequest, name: str) -> int | None:
    asked = request.GET.get(name, "")
    if asked and not (asked.isascii() and asked.isdigit() and len(asked) <= LONGEST_ID):
        raise Http404
    return int(asked) if asked else None


def asked_season(request: LeagueRequest) -> Season | None:
    """That of `?season=`, or else the latest."""
    pk = asked_id(request, "season")
    return latest_season(request.league) if pk is None else load(request, Season, pk)


def page_of(request: LeagueRequest, name: str, season_id: int) -> str:
    """The address of a season's "standings" or "fixtures"."""
    return f"{reverse(name, args=[request.league.slug])}?season={season_id}"


def desk_of(request: LeagueRequest, season_id: int) -> str:
    return reverse("manage_season", args=[request.league.slug, season_id])
