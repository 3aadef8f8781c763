"""What has lately happened to grounds and teams, read from the newest end of their ledgers."""

from datetime import datetime, timedelta
from itertools import groupby, islice
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet

from league.core.models import Cause, League
from league.core.rules.words import listed
from league.rulebooks.rules.base import TRACKS, UNUSABLE
from league.rulebooks.rules.book import Rules
from league.teams.models import SKILL, PlayerEntry, TeamEntry
from matches.actions.playoffs import PRIZE
from matches.models import Status
from pitches.models import PitchEntry
from pitches.rules.levels import Reading, reading

STORIES = 6
CHANGES = 10
# How far back team news goes from the latest result.
LATELY = timedelta(weeks=4)
# The kinds of cause whose own words are news.
ANNOUNCED = ("retirement", "coach", "rulebook", "playoffs", PRIZE)


class PitchStory(NamedTuple):
    ground: str
    cause: Cause
    # Each track's level before, and as it was left.
    moves: list[tuple[int, Reading]]
    closes: bool
    reopens: bool


class Story(NamedTuple):
    at: datetime
    cause_id: int
    headline: str
    words: str = ""


def changes(ledger: Any, league: League) -> QuerySet[Any]:
    """The rows that stand and changed something, newest first. Opening values are no news."""
    rows: QuerySet[Any] = ledger.objects.filter(league=league, cause__stands=True)
    news = rows.exclude(before=F("after")).exclude(cause__kind="opening")
    return news.select_related("owner", "cause").order_by("-effective_at", "-id")


def closes(row: PitchEntry) -> bool:
    """A 20 that the Chaos Gods have lent closes nothing."""
    return row.after == UNUSABLE and row.beneath is None


def pitch_stories(league: League, rules: Rules) -> list[PitchStory]:
    rows = changes(PitchEntry, league)[: STORIES * len(TRACKS)]
    stories = []
    for (cause, ground), group in islice(groupby(rows, lambda r: (r.cause, r.owner)), STORIES):
        own = list(group)[::-1]
        moves = [(row.before, reading(row.account, row.after, rules)) for row in own]
        was_closed = cause.kind != "match" and any(row.before == UNUSABLE for row in own)
        reopens = was_closed and not ground.closed
        stories.append(PitchStory(ground.name, cause, moves, any(map(closes, own)), reopens))
    return stories


def money_and_fans(league: League) -> list[TeamEntry]:
    return list(changes(TeamEntry, league).filter(account__in=("treasury", "fan_factor"))[:CHANGES])


def team_stories(league: League, latest_result: datetime | None) -> list[Story]:
    """Fans won and lost, deaths, new skills, and what the commissioner has announced."""
    lately = Q(effective_at__gte=latest_result - LATELY) if latest_result else Q()
    fans = changes(TeamEntry, league).filter(lately, account="fan_factor")
    # Until the whistle, a casualty may yet be struck off the sheet.
    players = changes(PlayerEntry, league).exclude(cause__event__match__status=Status.LIVE)
    fates = players.filter(lately, Q(account="dead") | Q(account__startswith=SKILL), after=1)
    announced = Cause.objects.filter(lately, league=league, kind__in=ANNOUNCED, stands=True)
    stories = [
        *map(_fans, fans[: STORIES // 2]),
        *map(_fate, fates.select_related("owner__team")[:STORIES]),
        *(Story(c.effective_at, c.pk, c.words) for c in announced.order_by("-pk")[:STORIES]),
    ]
    return sorted(stories, reverse=True)[: STORIES + 2]


def _fans(row: TeamEntry) -> Story:
    headline = f"{row.owner} {'win' if row.change > 0 else 'lose'} fans"
    words = f"Fan Factor {row.before} to {row.after}. {row.cause}"
    return Story(row.effective_at, row.cause_id, headline, words)


def _fate(row: PlayerEntry) -> Story:
    fate = "is dead" if row.account == "dead" else f"gains {row.account.removeprefix(SKILL)}"
    return Story(
        row.effective_at, row.cause_id, f"{row.owner} of {row.owner.team} {fate}", row.note
    )


def pitch_bulletins(rows: list[PitchEntry], rules: Rules) -> list[str]:
    """A sentence for each ground that these rows, oldest first, left other than they found it."""
    before: dict[tuple[int, str], int] = {}
    last: dict[int, dict[str, Any]] = {}
    for row in rows:
        before.setdefault((row.owner_id, row.account), row.before)
        last.setdefault(row.owner_id, {})[row.account] = row
    sentences = []
    for ground_id, tracks in last.items():
        moved = [row for track, row in tracks.items() if row.after != before[ground_id, track]]
        moves = []
        for row in moved:
            name = reading(row.account, row.after, rules).name
            move = f"{row.account.title()} {before[ground_id, row.account]} to {row.after}"
            moves.append(f"{move} ({name})" if name else move)
        if moved:
            closed = " The ground is closed." if any(map(closes, moved)) else ""
            sentences.append(f"{moved[0].owner}: {listed(moves)}.{closed}")
    return sentences
