"""The one writer of events, for one match or for thousands. Call it only from an action."""

from collections.abc import Sequence
from datetime import datetime

import msgspec

from league.core.acting import Act
from league.core.bulk import BATCH
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from matches.models import Event, Match
from matches.rules.log.records import Record


def next_event(
    act: Act, match: Match, record: Record, words: str, effective_at: datetime | None = None
) -> Event:
    """The match's next event and its cause, both unsaved until it is written."""
    kind = CauseKind.CORRECTION if record.reason else CauseKind.MATCH
    cause = act.unsaved_cause(kind, words, effective_at)
    body, number = msgspec.json.encode(record).decode(), match.last_event + 1
    return Event(league=act.league, match=match, number=number, cause=cause, body=body)


def write_event(event: Event) -> None:
    event.cause.save()
    event.save()


def write_events(events: Sequence[Event]) -> None:
    Cause.objects.bulk_create((event.cause for event in events), BATCH)
    Event.objects.bulk_create(events, BATCH)
