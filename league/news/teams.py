"""What has lately happened to teams, read from the newest end of their ledgers."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from league.core.models import Cause, League
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.terms import term
from league.teams.models import SKILL, PlayerEntry, TeamEntry
from matches.models import Status

STORIES = 6
CHANGES = 12
# How far back the news goes from the latest result.
LATELY = timedelta(weeks=4)
# The kinds of cause whose own words are news.
ANNOUNCED = (
    CauseKind.RETIREMENT,
    CauseKind.COACH,
    CauseKind.RULEBOOK,
    CauseKind.PLAYOFFS,
    CauseKind.PRIZE,
    CauseKind.CORRECTION,
)


class TeamNews(NamedTuple):
    at: datetime
    cause_id: int
    headline: str
    words: str = ""


def changes(ledger: Any, league: League) -> QuerySet[Any]:
    """The rows that stand and changed something, newest first. Opening values are no news."""
    rows: QuerySet[Any] = ledger.objects.filter(league=league, cause__stands=True)
    news = rows.exclude(before=F("after")).exclude(cause__kind=CauseKind.OPENING)
    return news.select_related("owner", "cause").order_by("-effective_at", "-id")


def money_and_fans(league: League) -> QuerySet[TeamEntry]:
    return changes(TeamEntry, league).filter(account__in=("treasury", "fan_factor"))[:CHANGES]


def _fans_moved(league: League, since: datetime) -> QuerySet[TeamEntry]:
    fans = changes(TeamEntry, league).filter(effective_at__gte=since, account="fan_factor")
    return fans.exclude(cause__kind=CauseKind.ROSTER)[: STORIES // 3]


def _fates(league: League, since: datetime) -> QuerySet[PlayerEntry]:
    # Until the whistle, a casualty may yet be struck off the sheet.
    players = changes(PlayerEntry, league).exclude(cause__event__match__status=Status.LIVE)
    signing = PlayerEntry.objects.filter(
        owner=OuterRef("owner"), account="hired", cause=OuterRef("cause")
    )
    learnt = Q(~Exists(signing), account__startswith=SKILL)
    fates = players.filter(Q(account="dead") | learnt, effective_at__gte=since, after=1)
    return fates.select_related("owner__team")[:STORIES]


def _announced(league: League, since: datetime) -> QuerySet[Cause]:
    announced = Cause.objects.filter(league=league, kind__in=ANNOUNCED, stands=True)
    # By when it was said: a correction takes effect on the day of its match.
    return announced.filter(recorded_at__gte=since).order_by("-recorded_at")[:STORIES]


def team_stories(league: League, latest_result: datetime | None) -> list[TeamNews]:
    """Fans won and lost, deaths, new skills, and what the commissioner has announced."""
    since = (latest_result or league.founded_at) - LATELY
    stories = [
        *map(_fans, _fans_moved(league, since)),
        *map(_fate, _fates(league, since)),
        *(TeamNews(c.recorded_at, c.pk, c.words, c.author_name) for c in _announced(league, since)),
    ]
    return sorted(stories, reverse=True)[:STORIES]


def _fans(row: TeamEntry) -> TeamNews:
    headline = _("%(team)s win fans") if row.change > 0 else _("%(team)s lose fans")
    change = _("%(fans)s %(before)s to %(after)s.") % {
        "fans": row.owner.words.fans,
        "before": row.before,
        "after": row.after,
    }
    return TeamNews(
        row.effective_at, row.cause_id, headline % {"team": row.owner}, f"{change} {row.cause}"
    )


def _fate(row: PlayerEntry) -> TeamNews:
    named = {"player": row.owner, "team": row.owner.team}
    if row.account == "dead":
        headline = _("%(player)s of %(team)s is dead") % named
    else:
        skill = term(row.account.removeprefix(SKILL))
        headline = _("%(player)s of %(team)s gains %(skill)s") % {**named, "skill": skill}
    return TeamNews(row.effective_at, row.cause_id, headline, row.note)
