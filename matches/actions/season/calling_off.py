"""A fixture that will not be played keeps its log, whose last event says so."""

from collections.abc import Callable, Sequence

from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from league.core.acting import Act
from league.core.models import Cause
from matches.actions.log.writing import next_event, write_events
from matches.models import Event, Match, Status
from matches.rules.log.records import CALLED_OFF, Record


def call_off(act: Act, fixtures: Sequence[Match], reason: str) -> None:
    """Call off unplayed fixtures, in a few queries. Call it only from an action."""
    record = Record(CALLED_OFF, pgettext("match status", "Called off"), (reason,))
    _append_to_all(act, fixtures, lambda _: record, Status.CANCELLED)


def put_back(act: Act, fixtures: Sequence[Match]) -> None:
    """Make fixtures again of matches that were called off."""

    def record(match: Match) -> Record:
        return Record("take_back", _("Back on the fixture list"), undoes=(match.last_event,))

    last = Event.objects.filter(match__in=fixtures, number=F("match__last_event"))
    Cause.objects.filter(pk__in=last.values("cause")).update(stands=False)
    _append_to_all(act, fixtures, record, Status.SCHEDULED)


def _append_to_all(
    act: Act, fixtures: Sequence[Match], record_of: Callable[[Match], Record], status: Status
) -> None:
    events = []
    for match in fixtures:
        record = record_of(match)
        words = ". ".join((str(match), record.title, *record.lines))
        events.append(next_event(act, match, record, words))
    write_events(events)
    Match.objects.filter(pk__in=[match.pk for match in fixtures]).update(
        status=status, pending=None, last_event=F("last_event") + 1, revision=F("revision") + 1
    )
