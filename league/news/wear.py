"""Pitch news: what a match, or a whole night, did to each ground."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from league.core.models import League
from league.core.rules.words import listed
from league.news.teams import STORIES, changes
from league.rulebooks.rules.base import UNUSABLE
from league.rulebooks.rules.book import Rules
from pitches.models import Ground, PitchEntry
from pitches.rules.levels import Reading, reading

_ROWS_READ = 100
_KICK_OFF = re.compile(r"\. Kick-off \d+: ([^(]+)")


class Wear(NamedTuple):
    ground: Ground
    at: datetime
    # Each track that ended elsewhere than it began: its level before, and as it was left.
    moves: list[tuple[int, Reading]]
    closes: bool
    reopens: bool
    why: str

    @property
    def sentence(self) -> str:
        moves = (
            f"{now.track.title()} {before} to {now.level}" + f" ({now.name})" * bool(now.name)
            for before, now in self.moves
        )
        fate = " The ground is closed." * self.closes + " The ground is open again." * self.reopens
        return f"{self.ground}: {listed(moves)}.{fate}"


def latest_wear(league: League, rules: Rules) -> list[Wear]:
    """Newest first, with all that one match did told as one."""
    rows = _rows(league)[:_ROWS_READ]
    return _told(rows, lambda row: (row.owner_id, row.match or -row.cause_id), rules)[:STORIES]


def wear_since(league: League, rules: Rules, start: datetime) -> list[Wear]:
    return _told(_rows(league).filter(effective_at__gte=start), lambda row: row.owner_id, rules)


def _rows(league: League) -> QuerySet[Any]:
    rows: QuerySet[Any] = changes(PitchEntry, league).annotate(
        match=F("cause__event__match"),
        home=F("cause__event__match__home__name"),
        away=F("cause__event__match__away__name"),
    )
    return rows


def _told(newest_first: Iterable[Any], key: Callable[[Any], object], rules: Rules) -> list[Wear]:
    groups: dict[object, list[Any]] = {}
    for row in newest_first:
        groups.setdefault(key(row), []).insert(0, row)
    return [wear for rows in groups.values() if (wear := _wear(rows, rules)).moves]


def _wear(rows: list[Any], rules: Rules) -> Wear:
    first = {row.account: row for row in reversed(rows)}
    last = {row.account: row for row in rows}
    ends = [(first[track].before, row) for track, row in last.items()]
    moves = [(was, reading(r.account, r.after, rules)) for was, r in ends if was != r.after]
    # A 20 that the Chaos Gods have lent closes nothing.
    closes = any(was < row.after == UNUSABLE and row.beneath is None for was, row in ends)
    latest = rows[-1]
    reopens = any(was == UNUSABLE for was, _ in ends) and not latest.owner.closed
    why = latest.cause.words
    if latest.match:
        happenings = dict.fromkeys(filter(None, map(_happening, rows)))
        why = f"{latest.home} v {latest.away}" + f": {'; '.join(happenings)}" * bool(happenings)
    return Wear(latest.owner, latest.effective_at, moves, closes, reopens, why)


def _happening(row: PitchEntry) -> str:
    kick_off = _KICK_OFF.search(row.cause.words)
    return kick_off[1].strip() if kick_off else row.note
