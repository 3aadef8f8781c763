"""Folding a step in at an earlier point of the log, and keeping the ending true to it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act
from league.core.rules.cup import Cup
from league.core.rules.refusal import Refusal
from matches.actions.log.events import append
from matches.queries.log.events import Logged, MatchLog
from matches.rules.log import steps
from matches.rules.log.flow import Finished, Started
from matches.rules.log.records import Pending, Record, fold
from matches.rules.log.state import OUT_OF_THE_MATCH, State
from matches.rules.log.teams import Placed, Used
from matches.rules.play import engine
from matches.rules.play.clock import needs_overtime
from matches.rules.sides import Side

# Their outcome depends on who won.
_ENDINGS = (steps.Whistle, steps.Concede, steps.Paper, steps.Aftermath)


@dataclass
class Amendment:
    log: MatchLog
    # The event that is replaced, or the one before which a late or forgotten entry is added.
    at: Logged
    replaces: bool

    @classmethod
    def of(cls, log: MatchLog, pending: Pending) -> "Amendment | None":
        if pending.amends is not None:
            return cls(log, log.events[pending.amends - 1], replaces=True)
        if pending.before is not None:
            return cls(log, log.events[pending.before - 1], replaces=False)
        ending = log.first_with(Finished)
        if ending and isinstance(pending.step, steps.Feat | steps.Injury | steps.SendOff):
            if ending.has(Started):
                raise Refusal("This result was not played here. Correct its report instead.")
            return cls(log, ending, replaces=False)
        return None

    @property
    def later(self) -> list[Logged]:
        return self.log.standing[self.log.standing.index(self.at) + int(self.replaces) :]

    @property
    def state(self) -> State:
        """The match at that point, less any apothecary or bribe that was used later."""
        state = replace(self.log.state_before(self.at), suspended="")
        for event in self.later:
            for effect in event.record.effects:
                if isinstance(effect, Used):
                    state = effect.apply(state)
        return state

    def write(self, act: Act, record: Record) -> None:
        place = self.at.record.place or self.at.number
        self._refuse_a_second_casualty(record)
        if self.replaces:
            record = replace(record, place=place, undoes=replaced(self.at))
        else:
            record = replace(record, place=place - 1)
        revise(act, self.log, record, self.at)

    def _refuse_a_second_casualty(self, record: Record) -> None:
        if not isinstance(record.step, steps.Injury | steps.SendOff):
            return
        newly = put_out(record) - (put_out(self.at.record) if self.replaces else set())
        for event in self.later:
            if newly & put_out(event.record):
                raise Refusal(
                    "A later entry puts him out of the match: %(entry)s.", entry=event.record.title
                )


def put_out(record: Record) -> set[tuple[Side, int]]:
    placed = (effect for effect in record.effects if isinstance(effect, Placed))
    return {(each.side, each.serial) for each in placed if each.place in OUT_OF_THE_MATCH}


def replaced(event: Logged) -> tuple[int, ...]:
    """The event and all that it undoes, which would otherwise stand again without it."""
    return (event.number, *event.record.undoes)


def removal(event: Logged) -> Record:
    title = _("Removed: %(entry)s") % {"entry": event.record.title}
    return Record("removal", title, undoes=replaced(event))


def agreements(log: MatchLog) -> tuple[int, ...]:
    """One coach's confirmation, which a change to the sheet takes away again."""
    if log.state.confirmed:
        return ()
    return tuple(event.number for event in log.standing if event.record.kind == "confirm")


def revise(act: Act, log: MatchLog, record: Record, at: Logged) -> Logged:
    """Append a change that takes effect when `at` did, then play the ending again if it differs."""
    record = replace(record, undoes=(*record.undoes, *agreements(log)))
    event = append(act, log, record, effective_at=at.effective_at)
    replay_endings(act, log, record.follows or event.number)
    return event


def replay_endings(act: Act, log: MatchLog, follows: int) -> None:
    """Play the match's ending again with the same dice.

    Any that the new outcome needs are rolled.
    """
    for old in [event for event in log.standing if isinstance(event.record.step, _ENDINGS)]:
        step = old.record.step
        assert step is not None
        place = old.record.place or old.number
        if isinstance(step, steps.Whistle):
            _refuse_to_skip_play(log, old, log.events[place - 1])
            step = replace(step, forced=True)
        # Also those of a replay that was undone, or a coach could amend and undo for new dice.
        same_place = (event for event in log.events if event.record.place == place)
        rolled = [
            a for e in same_place if e.record.kind == old.record.kind for a in e.record.answers
        ]
        cup = Cup([*rolled, *old.record.answers], act.random, take_defaults=True)
        table = engine.new_table(log.state_before(old), log.rules, cup)
        engine.play(table, step)
        if tuple(table.effects) != old.record.effects or _score_differs(log, old, table.state):
            record = engine.record_of(table, step, place=place, undoes=replaced(old))
            append(act, log, replace(record, follows=follows), effective_at=old.effective_at)


def _refuse_to_skip_play(log: MatchLog, whistle: Logged, as_first_blown: Logged) -> None:
    """A shoot-out must not take the place of turns that a level knock-out match has left."""
    step, state = as_first_blown.record.step, log.state_before(whistle)
    forced = isinstance(step, steps.Whistle) and step.forced
    if not forced and (needs_overtime(state) or state.phase != "full_time"):
        if log.rules.words.has("sudden_death"):
            raise Refusal(
                "That leaves overtime to be played. Undo the final whistle first, "
                "or ask the commissioner to correct the result."
            )
        raise Refusal(
            "That leaves extra time to be played. Undo the final whistle first, "
            "or ask the commissioner to correct the result."
        )


def _score_differs(log: MatchLog, old: Logged, now: State) -> bool:
    """The event that finishes a match is headed by the score as it was when that was written."""
    if not old.has(Finished):
        return False
    then = MatchLog(log.league, log.match, log.events[: old.number])
    return fold([old.record], then.state_before(old)).score != now.score
