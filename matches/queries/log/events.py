"""A match's events as read from the database, and what they add up to."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from league.core.models import Cause, League
from league.rulebooks.queries import current_rules, rules_of_version
from league.rulebooks.rules.book import Rules
from matches.models import Event, Match, Status
from matches.rules.log.field import PitchChanged
from matches.rules.log.flow import Finished, Started
from matches.rules.log.records import CALLED_OFF, Pending, Record, fold, in_play_order
from matches.rules.log.state import State

_RECORD = msgspec.json.Decoder(Record)
# These change no more than who agrees with what; an undo looks past them.
_NOT_STEPS = ("undo", "dropped", "confirm", "dispute", "void", "take_back")

_CHANGE_NOTHING = ("undo", "dropped", "confirm", "dispute", "take_back", CALLED_OFF)


class Logged(NamedTuple):
    number: int
    record: Record
    cause_id: int
    ground_id: int | None
    author_id: int | None
    author: str
    effective_at: datetime
    recorded_at: datetime

    @property
    def is_step(self) -> bool:
        return self.record.kind not in _NOT_STEPS

    def has(self, kind: type) -> bool:
        return any(isinstance(effect, kind) for effect in self.record.effects)


def _read(matches: Sequence[Match]) -> dict[int, list[Logged]]:
    events: dict[int, list[Logged]] = {match.pk: [] for match in matches}
    rows = Event.objects.filter(match__in=events).values_list(
        *("match", "number", "body", "cause_id", "ground_id"),
        *("cause__author_id", "cause__author_name", "cause__effective_at", "cause__recorded_at"),
    )
    for match, number, body, *rest in rows:
        events[match].append(Logged(number, _RECORD.decode(body), *rest))
    return events


class MatchLog:
    def __init__(self, league: League, match: Match, events: list[Logged] | None = None) -> None:
        self.league = league
        self.match = match
        self.events = _read([match])[match.pk] if events is None else events
        self._rules: dict[int | None, Rules] = {}
        self.refold()

    def refold(self) -> None:
        order = in_play_order([event.record for event in self.events])
        # The events that stand, in the order of play.
        self.standing = [self.events[number - 1] for number in order]
        self.stands = set(order)
        self.state = fold(event.record for event in self.standing)

    def add(self, event: Logged) -> None:
        self.events.append(event)
        if event.record.undoes or event.record.place is not None:
            self.refold()
        else:
            self.standing, self.stands = [*self.standing, event], self.stands | {event.number}
            self.state = fold([event.record], self.state)

    @property
    def rules(self) -> Rules:
        """The version that the match began with; before that, the league's current one."""
        version = None if self.state.phase == "before" else self.state.setting.rulebook
        if version not in self._rules:
            league = self.league
            self._rules[version] = (
                current_rules(league) if version is None else rules_of_version(league, version)
            )
        return self._rules[version]

    @property
    def pending(self) -> Pending | None:
        return msgspec.convert(self.match.pending, Pending) if self.match.pending else None

    def first_with(self, kind: type) -> Logged | None:
        return next((event for event in self.standing if event.has(kind)), None)

    def change_since(self, seen: int | None) -> Logged | None:
        """The latest event after the one that a page had seen, other than a confirmation."""
        unseen = [] if seen is None else self.events[max(seen, 0) :]
        return next((event for event in reversed(unseen) if event.record.kind != "confirm"), None)

    def state_before(self, event: Logged) -> State:
        return fold(each.record for each in self.standing[: self.standing.index(event)])

    @property
    def last_step(self) -> list[Logged]:
        """What an undo would take back: the latest step that stands, and all that came with it."""
        steps = [event for event in self.standing if event.is_step]
        if not steps:
            return []
        latest = max(steps, key=lambda event: event.number)
        return self.with_followers(latest.record.follows or latest.number)

    def with_followers(self, number: int) -> list[Logged]:
        group = (each for each in self.events if number in (each.number, each.record.follows))
        return [event for event in group if event.number in self.stands]

    @property
    def correction_to_take_back(self) -> Logged | None:
        """The latest correction or void that stands, unless the match has been played since."""
        changes = (e for e in self.standing if e.record.kind not in _CHANGE_NOTHING)
        latest = max(changes, key=lambda event: event.number, default=None)
        first = latest and self.events[(latest.record.follows or latest.number) - 1]
        return first if first and first.record.reason else None

    def _reports_no_wear(self) -> bool:
        setting = self.state.setting
        on_paper = any(event.record.kind == "paper" for event in self.standing)
        could_wear = on_paper and setting.wears and bool(setting.ground)
        return could_wear and self.first_with(PitchChanged) is None

    def _reported_at(self, end: Logged) -> datetime:
        """When the result was entered, or when a coach last changed it."""
        times = [self.events[(end.record.place or end.number) - 1].recorded_at]
        for event in self.standing:
            record = event.record
            amends = record.place is not None or record.kind in ("undo", "removal")
            if amends and not self.events[(record.follows or event.number) - 1].record.reason:
                times.append(event.recorded_at)
        return max(times)

    def summary(self) -> dict[str, Any]:
        """The fields of `Match` that follow from its events."""
        state, start, end = self.state, self.first_with(Started), self.first_with(Finished)
        status = Status.PLAYED if end else state.suspended or Status.LIVE
        called_off = any(event.record.kind == CALLED_OFF for event in self.standing[-1:])
        unplayed = Status.CANCELLED if called_off else Status.SCHEDULED
        return {
            "last_event": len(self.events),
            "status": status if start else unplayed,
            "source": state.setting.source if start else "",
            "ground_id": start.ground_id if start else None,
            "moved": state.setting.moved,
            "started_at": start.effective_at if start else None,
            "played_at": end.effective_at if end else None,
            "reported_at": self._reported_at(end) if end else None,
            "half": state.half,
            "home_td": state.score.home,
            "away_td": state.score.away,
            "home_cas": state["home"].casualties,
            "away_cas": state["away"].casualties,
            "winner": (state.winner or "") if end else "",
            "conceded": "both" if len(state.conceded) == 2 else "".join(state.conceded),
            "kickoffs": state.kickoffs,
            "gate_money": state.gate_money,
            "aftermath_due": state.aftermath_due,
            "no_wear": self._reports_no_wear(),
            "confirmed": state.confirmed,
            "disputed": bool(state.dispute),
        }


def logs_of(league: League, matches: Sequence[Match]) -> list[MatchLog]:
    """The logs of these matches, in one query and one more for each version of the rules."""
    events = _read(matches)
    logs = [MatchLog(league, match, events[match.pk]) for match in matches]
    for log in logs:
        log._rules = logs[0]._rules
    return logs


def audit_matches(league: League) -> Iterator[str]:
    """Fold every match's log again, and name each stored value that differs."""
    struck = set(Cause.objects.filter(league=league, stands=False).values_list("pk", flat=True))
    matches = Match.objects.filter(league=league).select_related("home", "away", "ground")
    for match in matches.iterator():
        log = MatchLog(league, match)
        who = f"match {match.pk} ({match})"
        for name, value in log.summary().items():
            if (stored := getattr(match, name)) != value:
                yield f"{who}: {name} is stored as {stored}, but the log gives {value}"
        for position, event in enumerate(log.events, 1):
            if event.number != position:
                yield f"{who}: event {position} is missing"
                break
            if (event.cause_id in struck) == (event.number in log.stands):
                yield f"{who}: the log and its cause differ on whether event {position} stands"
        start = log.first_with(Started)
        for held in (match.home, match.away, match.ground):
            if (
                start
                and held
                and (held.playing_id == start.cause_id) != (match.status == Status.LIVE)
            ):
                yield f"{who}: it is {match.status}, but `playing` of {held} says otherwise"
