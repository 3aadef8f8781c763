"""The scores of the matches that are being played now."""

from django.db.models import QuerySet

from league.core.caching import cached_fragment
from league.core.models import League
from matches.models import Match, Status


def live_matches(league: League) -> QuerySet[Match]:
    live = Match.objects.filter(league=league, status=Status.LIVE).order_by("started_at")
    return live.select_related("home", "away", "ground")


def scoreboard(league: League) -> str:
    template = "matches/play/_scoreboard.html"
    return cached_fragment(league, template, lambda: {"live": live_matches(league)})
