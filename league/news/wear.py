"""Pitch news: what a match, or a whole night, did to each ground."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cache, partial
from typing import Any, NamedTuple, cast

import msgspec
from django.db.models import F, QuerySet

from league.core.models import League
from league.core.rules.words import listed
from league.news.teams import STORIES, changes
from league.rulebooks.queries import rules_of_version
from league.rulebooks.rules.base import UNUSABLE
from league.rulebooks.rules.book import Rules
from matches.models import Event
from matches.rules.log.records import Record, fold
from matches.rules.log.steps import KickOff
from pitches.models import Ground, PitchEntry
from pitches.rules.levels import Reading, reading

_ROWS_READ = 100


class Wear(NamedTuple):
    ground: Ground
    at: datetime
    # Each track that ended elsewhere than it began: its level before, and as it was left.
    moves: list[tuple[int, Reading]]
    closes: bool
    reopens: bool
    rows: list[Any]
    why: str = ""

    @property
    def moved(self) -> str:
        return moves_in_words(self.moves)


def moves_in_words(moves: Iterable[tuple[int, Reading]]) -> str:
    return listed(
        f"{now.track.title()} {before} to {now.level}" + f" ({now.name})" * bool(now.name)
        for before, now in moves
    )


def kickoff_name(record: Record, rules: Rules, *, indoors: bool) -> str:
    """By its roll, on the table of the rulebook that its match began with."""
    roll = next(cast(int, answer.value) for answer in record.answers if answer.key == "event")
    return rules.kickoff.row_played(roll, indoors=indoors).name


def latest_wear(league: League, rules: Rules) -> list[Wear]:
    """Newest first, with all that one match did told as one."""
    rows = _rows(league)[:_ROWS_READ]
    stories = _told(rows, lambda row: (row.owner_id, row.match or -row.cause_id), rules)
    return list(_explained(league, stories[:STORIES]))


def wear_since(league: League, rules: Rules, start: datetime) -> list[Wear]:
    return _told(_rows(league).filter(effective_at__gte=start), lambda row: row.owner_id, rules)


def _rows(league: League) -> QuerySet[Any]:
    rows: QuerySet[Any] = changes(PitchEntry, league).annotate(
        match=F("cause__event__match"),
        body=F("cause__event__body"),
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
    return Wear(latest.owner, latest.effective_at, moves, closes, reopens, rows)


def _explained(league: League, stories: list[Wear]) -> Iterator[Wear]:
    matches = [story.rows[-1].match for story in stories]
    starts = Event.objects.filter(match__in=matches, cause__stands=True).exclude(ground=None)
    begun = {match: fold([_record(body)]) for match, body in starts.values_list("match", "body")}
    rules = cache(partial(rules_of_version, league))

    def happening(row: Any) -> str:
        record, state = _record(row.body), begun[row.match]
        if not isinstance(record.step, KickOff):
            return str(row.note)
        return kickoff_name(record, rules(state.setting.rulebook), indoors=state.indoors)

    for story in stories:
        latest = story.rows[-1]
        why = latest.cause.words
        if latest.match:
            told = "; ".join(dict.fromkeys(filter(None, map(happening, story.rows))))
            why = f"{latest.home} v {latest.away}" + f": {told}" * bool(told)
        yield story._replace(why=why)


def _record(body: str) -> Record:
    return msgspec.json.decode(body, type=Record)
