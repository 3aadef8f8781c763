"""The body of an event, and the fold of a match's events."""

from collections.abc import Iterable, Sequence
from typing import Literal

from league.core.rules.cup import Answer, Question
from matches.rules.log.effects import Effect
from matches.rules.log.state import State
from matches.rules.log.steps import Step
from matches.rules.log.team_sheets import Stored

# The kind of the event that calls a fixture off. Nothing follows it but its taking back.
CALLED_OFF = "called_off"


class Record(Stored, frozen=True):
    """An event's number is its position in the log, from 1."""

    # A step's tag, or "undo", "removal", "dropped", "confirm", "dispute", "result", "void".
    kind: str
    title: str
    lines: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    step: Step | None = None
    answers: tuple[Answer, ...] = ()
    # Earlier events that do not stand while this one does.
    undoes: tuple[int, ...] = ()
    # For an amendment: the number of the event at which it is folded in.
    place: int | None = None
    # The number of the event that brought this one with it. They are undone together.
    follows: int | None = None
    # Why a commissioner changed a finished match.
    reason: str = ""
    # The keys of the requests that led up to it, so that a repeat of any writes nothing.
    keys: tuple[str, ...] = ()
    # Played on a phone with no signal, and sent later.
    on_phone: bool = False
    # The version of the stored format. Being the default, 1 is not written.
    format: Literal[1] = 1


class Pending(Stored, frozen=True):
    """A step that waits for an answer."""

    step: Step
    typed: bool = False
    answers: tuple[Answer, ...] = ()
    question: Question | None = None
    # What has happened so far, for the coach who is asked.
    title: str = ""
    lines: tuple[str, ...] = ()
    # The event that it will replace.
    amends: int | None = None
    follows: int | None = None
    keys: tuple[str, ...] = ()
    # For an entry that arrived late: the event before which it will be folded in.
    before: int | None = None

    @property
    def last_typed(self) -> Answer | None:
        """The latest answer, while the coaches are typing in dice of their own."""
        typing = self.typed and self.amends is None
        return self.answers[-1] if typing and self.answers else None


def standing(records: Sequence[Record]) -> set[int]:
    """An event stands unless a later one that stands undoes it."""
    stand: set[int] = set()
    undone: set[int] = set()
    for number in range(len(records), 0, -1):
        if number not in undone:
            stand.add(number)
            undone.update(records[number - 1].undoes)
    return stand


def in_play_order(records: Sequence[Record]) -> list[int]:
    """The numbers of the events that stand, with each amendment where it belongs."""
    return sorted(
        standing(records), key=lambda number: (records[number - 1].place or number, number)
    )


def fold(records: Iterable[Record], state: State | None = None) -> State:
    state = state or State()
    for record in records:
        for effect in record.effects:
            state = effect.apply(state)
    return state
