"""Pitch news: what a match, or a whole night, did to each ground."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple, cast

import msgspec
from django.db.models import QuerySet

from league.core.models import League
from league.core.rules.terms import term
from league.core.rules.words import listed, with_note
from league.news.teams import STORIES, changes
from league.rulebooks.queries import rules_of_version
from league.rulebooks.rules.base import UNUSABLE
from league.rulebooks.rules.book import Rules
from matches.models import Event
from matches.queries.season.venues import Grounds
from matches.rules.history.results import versus
from matches.rules.log.records import Record, fold
from matches.rules.log.steps import KickOff
from pitches.models import Ground, PitchEntry
from pitches.rules.levels import TrackReading, move_in_words, reading

_ROWS_READ = 100


class WearNews(NamedTuple):
    ground: Ground
    at: datetime
    # Each track that ended elsewhere than it began: its level before, and as it was left.
    moves: list[tuple[int, TrackReading]]
    closes: bool
    reopens: bool
    rows: list[Any]
    why: str = ""

    @property
    def moved(self) -> str:
        return moves_in_words(self.moves)


def moves_in_words(moves: Iterable[tuple[int, TrackReading]]) -> str:
    return listed(
        with_note(move_in_words(now.track, before, now.level), now.name) for before, now in moves
    )


def kickoff_name(record: Record, rules: Rules, *, indoors: bool) -> str:
    """The name of a kick-off's result, by the rulebook that its match began with."""
    roll = next(cast(int, answer.value) for answer in record.answers if answer.key == "event")
    return term(rules.kickoff.row_played(roll, indoors=indoors).name)


class WearRow(NamedTuple):
    """A row of a ground's ledger. The last four are empty unless a match made it."""

    owner_id: int
    account: Any
    before: int
    after: int
    beneath: int | None
    note: str
    effective_at: datetime
    cause_id: int
    words: str
    match: int | None
    body: str
    home: str
    away: str


def latest_wear(league: League, rules: Rules, grounds: Grounds) -> list[WearNews]:
    """The latest changes to pitches, newest first, with all that one match did told as one."""
    groups = _grouped(league, None, lambda row: (row.owner_id, row.match or -row.cause_id))
    return list(_explained(league, list(islice(_told(groups, rules, grounds), STORIES))))


def wear_since(league: League, rules: Rules, grounds: Grounds, start: datetime) -> list[WearNews]:
    return list(_told(_grouped(league, start, lambda row: row.owner_id), rules, grounds))


def _rows(league: League, since: datetime | None) -> QuerySet[Any, Any]:
    of_event = ("match", "body", "match__home__name", "match__away__name")
    rows = changes(PitchEntry, league).values_list(
        *WearRow._fields[:8], "cause__words", *(f"cause__event__{name}" for name in of_event)
    )
    return rows[:_ROWS_READ] if since is None else rows.filter(effective_at__gte=since)


def _starts(match_ids: list[int]) -> QuerySet[Event, tuple[int, str]]:
    starts = Event.objects.filter(match__in=match_ids, cause__stands=True).exclude(ground=None)
    return starts.values_list("match", "body")


def _grouped(
    league: League, since: datetime | None, key: Callable[[WearRow], object]
) -> Iterable[list[WearRow]]:
    groups: dict[object, list[WearRow]] = {}
    for row in map(WearRow._make, _rows(league, since)):
        groups.setdefault(key(row), []).insert(0, row)
    return groups.values()


def _told(groups: Iterable[list[WearRow]], rules: Rules, grounds: Grounds) -> Iterator[WearNews]:
    for rows in groups:
        wear = _wear(grounds.by_id[rows[0].owner_id], rows, rules)
        if wear.moves:
            yield wear


def _wear(ground: Ground, rows: list[WearRow], rules: Rules) -> WearNews:
    first = {row.account: row for row in reversed(rows)}
    last = {row.account: row for row in rows}
    ends = [(first[track].before, row) for track, row in last.items()]
    moves = [(was, reading(r.account, r.after, rules)) for was, r in ends if was != r.after]
    # A 20 that the Chaos Gods have lent closes nothing.
    closes = any(was < row.after == UNUSABLE and row.beneath is None for was, row in ends)
    reopens = any(was == UNUSABLE for was, _ in ends) and not ground.closed
    return WearNews(ground, rows[-1].effective_at, moves, closes, reopens, rows)


def _explained(league: League, stories: list[WearNews]) -> Iterator[WearNews]:
    starts = _starts([match for story in stories if (match := story.rows[-1].match)])
    begun = {match: fold([_record(body)]) for match, body in starts}
    rules = cache(partial(rules_of_version, league))

    def happening(row: Any) -> str:
        record, state = _record(row.body), begun[row.match]
        if not isinstance(record.step, KickOff):
            return str(row.note)
        return kickoff_name(record, rules(state.setting.rulebook), indoors=state.indoors)

    for story in stories:
        latest = story.rows[-1]
        why = latest.words
        if latest.match:
            told = "; ".join(dict.fromkeys(filter(None, map(happening, story.rows))))
            teams = versus(latest.home, latest.away)
            why = f"{teams}: {told}" if told else teams
        yield story._replace(why=why)


def _record(body: str) -> Record:
    return msgspec.json.decode(body, type=Record)
