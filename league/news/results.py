"""The latest results, and those that somebody still has to see to."""

from datetime import datetime

import msgspec
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.models import League
from matches.models import Event, Match, Status
from matches.models.fixtures import CONFIRMS_ITSELF_AFTER
from matches.rules.log.records import Record, fold, in_play_order


def score_line(match: Match) -> str:
    return f"{match.home} {match.home_td}–{match.away_td} {match.away}"


def points_from(points: int, played: int) -> str:
    return _("%(points)s from %(matches)s") % {
        "points": ngettext("%(count)s point", "%(count)s points", points) % {"count": points},
        "matches": ngettext("%(count)s match", "%(count)s matches", played) % {"count": played},
    }


def newest_results(league: League) -> QuerySet[Match]:
    return Match.objects.filter(league=league, status=Status.PLAYED).order_by("-played_at", "-pk")


def open_results(league: League, now: datetime) -> list[Match]:
    """The results that are disputed, unconfirmed or short of their rolls, oldest first."""
    # Asked apart, so that each has an index and neither reads the league's old results.
    matches = Match.objects.filter(league=league).select_related("home", "away")
    waiting = matches.filter(Q(disputed=True) | Q(aftermath_due=True))
    fresh = matches.filter(confirmed=False, reported_at__gt=now - CONFIRMS_ITSELF_AFTER)
    played = {match for match in (*waiting, *fresh) if match.status == Status.PLAYED}
    return sorted(played, key=lambda match: (match.played_at, match.pk))


def dispute_reasons(matches: list[Match]) -> dict[int, str]:
    """Why each match is disputed, by its id. One query."""
    if not matches:
        return {}
    logs: dict[int, list[Record]] = {match.pk: [] for match in matches}
    for pk, body in Event.objects.filter(match__in=matches).values_list("match", "body"):
        logs[pk].append(msgspec.json.decode(body, type=Record))
    return {pk: fold(log[n - 1] for n in in_play_order(log)).dispute for pk, log in logs.items()}
