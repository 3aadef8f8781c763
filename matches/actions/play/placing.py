"""Where an entry belongs, when the match has changed since the coach's phone last saw it.

It is taken now, or folded in where it was made, or the coach is asked. Nothing here writes.
"""

from datetime import timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.acting import Act
from league.core.rules.refusal import Refusal
from matches.queries.log.events import Logged, MatchLog
from matches.rules.log import steps
from matches.rules.log.state import State
from matches.rules.sides import SIDES, other

# For how long another coach's entry counts as having just arrived, even if it was on screen.
_JUST_NOW = timedelta(seconds=20)
# Later play does not depend on these, so they can be folded in before it.
_KEEP_THEIR_PLACE = (steps.Feat, steps.Injury, steps.SendOff, steps.SpendReroll, steps.Spend)

_FILLED_IN = (steps.KickOff, steps.Resume, steps.RollWeather)


class Stale(Refusal):
    """The other phone got there first. `detail` says what has happened."""

    def __init__(self, detail: Refusal | None = None) -> None:
        super().__init__(gettext_noop("The match had already moved on, so nothing was added."))
        self.detail = detail or Refusal("This page is now up to date.")

    def __str__(self) -> str:
        return f"{super().__str__()} {self.detail}"


class DoneByAnother(Stale):
    """The other phone has made this very entry, so nothing is lost."""


class Late(Stale):
    """It can go in on the coach's word. `offer` says how, and `seen` is the moment to send."""

    def __init__(self, detail: Refusal, offer: str, seen: int) -> None:
        super().__init__(detail)
        self._offer, self.seen = offer, seen

    @property
    def offer(self) -> str:
        return _(self._offer)


class LooksRepeated(Refusal):
    """A like entry has just arrived. The coach is shown it, and asked."""

    def __init__(self, first: Logged) -> None:
        if first.author:
            message = gettext_noop("%(coach)s has just entered this: %(entry)s")
        else:
            message = gettext_noop("Somebody has just entered this: %(entry)s")
        super().__init__(message, coach=first.author, entry=first.record.title)
        self.first = first


class Placement(NamedTuple):
    step: steps.Step
    # The number of the event before which it is folded in, or None for the end of the log.
    before: int | None = None


class Gap:
    """What has happened between the screen on which an entry was made, and now."""

    def __init__(self, log: MatchLog, seen: int) -> None:
        shown = MatchLog(log.league, log.match, log.events[:seen])
        self.log, self.seen = log, seen
        self.then, self.now = shown.state, log.state
        moves = _moves(log)
        # The steps that have moved the match on since, in the order of play.
        self.moves = [event for place, event in moves.items() if place > seen]
        # Whether one that the coach saw has been undone, and his moment with it.
        self.rewound = not _moves(shown).keys() <= moves.keys()

    @property
    def same_play(self) -> bool:
        return not (self.moves or self.rewound)

    @property
    def news(self) -> Refusal:
        title = (self.moves or self.log.events[-1:])[0].record.title
        stop = "" if title.endswith((".", "!")) else "."
        return Refusal("Since then: %(entry)s", entry=title + stop)

    def ask_to_add_now(self, why: Refusal | None = None) -> Late:
        return Late(why or self.news, gettext_noop("Add it now"), len(self.log.events))


def _moves(log: MatchLog) -> dict[int, Logged]:
    return {
        event.record.place or event.number: event
        for event in log.standing
        if (step := event.record.step) and step.moves_on and not isinstance(step, steps.Prepare)
    }


def place(act: Act, log: MatchLog, step: steps.Step, seen: int | None, another: bool) -> Placement:
    """`seen` is the last event that was on screen; `another` is the coach's word to add it."""
    if seen is not None and not another and (first := _like_entry(act, log, step, seen)):
        raise LooksRepeated(first)
    if step.moves_on and log.pending and _same(step, log.pending.step):
        raise DoneByAnother
    if seen is None or seen == len(log.events):
        no_drive = another and log.state.phase != "drive"
        return Placement(_for_the_sheet(step) if no_drive else step)
    if step.moves_on and not 0 <= seen < len(log.events):
        raise Stale
    gap = Gap(log, max(seen, 0))
    if isinstance(step, steps.Touchdown):
        return _place_touchdown(gap, step, another)
    if isinstance(step, steps.SetMarkers):
        _refuse_to_rewind(gap, step)
        return Placement(step)
    if not step.moves_on:
        return _place_note(gap, step)
    if any(_same(step, event.record.step) for event in gap.moves):
        raise DoneByAnother
    # After another step it would mean something else, such as the end of the other half.
    raise gap.ask_to_add_now() if gap.same_play else Stale(gap.news)


def _same(step: steps.Step, taken: steps.Step | None) -> bool:
    # The action fills these in, so what is stored differs from what was sent.
    if isinstance(step, steps.Aftermath) and isinstance(taken, steps.Aftermath):
        return step.given in (taken.given, steps.Aftermath().given)
    return type(step) is type(taken) if isinstance(step, _FILLED_IN) else step == taken


def _for_the_sheet(step: steps.Step) -> steps.Step:
    """A touchdown that counts, but ends no drive and moves no marker."""
    if isinstance(step, steps.Touchdown):
        return steps.Feat(step.side, "touchdowns", step.scorer)
    return step


def _place_touchdown(gap: Gap, step: steps.Touchdown, another: bool) -> Placement:
    active = other(step.side) if step.in_opponents_turn else step.side
    if gap.same_play and not gap.then[active].marker <= step.turn < gap.now[active].marker:
        return Placement(step)
    if not another:
        raise Late(gap.news, gettext_noop("Add it to the score"), gap.seen)
    before = gap.moves[0].number if gap.moves and not gap.rewound else None
    return Placement(_for_the_sheet(step), before)


def _refuse_to_rewind(gap: Gap, step: steps.SetMarkers) -> None:
    if not gap.same_play:
        raise Stale(gap.news)
    if gap.now.markers == gap.then.markers:
        return
    if gap.now.markers == step.markers:
        raise DoneByAnother
    if any(step.markers[side] < gap.now[side].marker for side in SIDES):
        home, away = gap.now.markers.home, gap.now.markers.away
        raise Stale(Refusal("The turn markers are at %(home)s and %(away)s.", home=home, away=away))


def _place_note(gap: Gap, step: steps.Step) -> Placement:
    if gap.same_play or gap.then.phase == "over":
        return Placement(step)
    if gap.rewound or not isinstance(step, _KEEP_THEIR_PLACE):
        raise gap.ask_to_add_now()
    if isinstance(step, steps.SpendReroll) and _in_the_same_half(gap.then, gap.now):
        return Placement(step)
    may_wake = isinstance(step, steps.Injury) and step.outcome in ("ko", "injury")
    if may_wake and gap.now.phase != "over":
        # Taken between the drives, a knock-out still gets its roll to wake.
        if gap.now.phase != "drive":
            return Placement(step)
        raise gap.ask_to_add_now(
            Refusal("A new drive has begun, and he has had no roll to recover.")
        )
    return Placement(step, gap.moves[0].number)


def _in_the_same_half(then: State, now: State) -> bool:
    return now.half == then.half and now.phase in ("setup", "drive")


def _likeness(step: steps.Step | None) -> tuple[object, ...] | None:
    match step:
        case steps.Touchdown(side=side):
            return "touchdowns", side
        case steps.Feat(side=side, deed=deed):
            return deed, side
        case steps.Spend(side=side, name=name):
            return "spend", side, name
        case steps.Injury() | steps.SendOff() | steps.SpendReroll():
            return step.kind, step.side
    return None


def _like_entry(act: Act, log: MatchLog, step: steps.Step, seen: int) -> Logged | None:
    if (likeness := _likeness(step)) is None:
        return None
    for event in reversed(log.standing):
        # One that has been put right arrived when it was first entered.
        at = event.record.place
        first = log.events[at - 1] if at and at in event.record.undoes else event
        by_another = first.author_id != (act.author.pk if act.author else None)
        fresh = first.number > seen or (by_another and act.at - first.recorded_at < _JUST_NOW)
        # A second touchdown is plainly another once a kick-off has been seen in between.
        if isinstance(event.record.step, steps.KickOff) and event.number <= seen:
            return None
        if fresh and _likeness(event.record.step) == likeness:
            return event
    return None
