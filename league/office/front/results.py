"""The latest results, and those that somebody still has to see to."""

from datetime import datetime

from django.db.models import Q, QuerySet

from league.core.models import League
from matches.models import Match, Status
from matches.models.fixtures import CONFIRMS_ITSELF_AFTER


def score_line(match: Match) -> str:
    return f"{match.home} {match.home_td}–{match.away_td} {match.away}"


def newest_results(league: League) -> QuerySet[Match]:
    return Match.objects.filter(league=league, status=Status.PLAYED).order_by("-played_at", "-pk")


def open_results(league: League, now: datetime) -> list[Match]:
    """Those disputed, not yet confirmed, or short of their after-match rolls; oldest first."""
    matches = Match.objects.filter(league=league).select_related("home", "away")
    # Asked apart, so that each has an index and neither reads the league's old results.
    waiting = matches.filter(Q(disputed=True) | Q(aftermath_due=True))
    fresh = matches.filter(confirmed=False, reported_at__gt=now - CONFIRMS_ITSELF_AFTER)
    played = {match for match in (*waiting, *fresh) if match.status == Status.PLAYED}
    return sorted(played, key=lambda match: (match.played_at, match.pk))
