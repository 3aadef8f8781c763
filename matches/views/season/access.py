"""Finding the season that an address asks for, and the way back to a season's pages."""

from league.core.web.access import LeagueRequest
from league.core.web.loading import load_asked
from matches.models import Season
from matches.queries.season.seasons import latest_season


def asked_season(request: LeagueRequest) -> Season | None:
    """That of `?season=`, or else the latest."""
    return load_asked(request, Season) or latest_season(request.league)


def page_of(request: LeagueRequest, name: str, season_id: int) -> str:
    """The address of a season's "standings" or "fixtures"."""
    return f"{request.league.page(name)}?season={season_id}"
