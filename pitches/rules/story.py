"""A run of a ground's ledger rows, read as steps: one for each cause."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from league.core.rules.cause_kinds import CauseKind
from league.rulebooks.rules.base import UNUSABLE, Track


class TrackChange(NamedTuple):
    track: Track
    before: int
    after: int
    op: str
    # While the level is lent: the real one beneath it.
    beneath: int | None
    note: str

    @property
    def ruined_before(self) -> bool:
        was_lent = self.op in ("lift", "settle") or (self.op != "lend" and self.beneath is not None)
        return self.before == UNUSABLE and not was_lent

    @property
    def ruined_after(self) -> bool:
        return self.after == UNUSABLE and self.beneath is None


class Occasion(NamedTuple):
    """What a cause says of itself."""

    cause_id: int
    at: datetime
    kind: str
    words: str
    author: str
    # "Mudlarks v Ravens", or empty for what happened between matches.
    match: str
    season: str
    # The words of a match's ending give the score, with both teams' names.
    names_match: bool = False


class HistoryStep(NamedTuple):
    occasion: Occasion
    changes: Sequence[TrackChange]
    closed_before: bool
    closed: bool

    @property
    def closes(self) -> bool:
        return self.closed and not self.closed_before

    @property
    def reopens(self) -> bool:
        return self.closed_before and not self.closed

    @property
    def details(self) -> list[str]:
        """What the cause's words leave out: the rows' notes, and the match or the author."""
        by = "" if self.occasion.names_match else self.occasion.match or self.occasion.author
        return list(filter(None, (by, *dict.fromkeys(change.note for change in self.changes))))

    @property
    def new_pitch(self) -> bool:
        return self.occasion.kind == CauseKind.NEW_PITCH


def steps(
    rows: Sequence[tuple[Occasion, TrackChange]], ruined_all_along: Iterable[Track]
) -> list[HistoryStep]:
    """Rows come oldest first. `ruined_all_along` are tracks at 20 that have no row among them."""
    first = {change.track: change for _, change in reversed(rows)}
    ruined = {track for track, change in first.items() if change.ruined_before}
    ruined.update(ruined_all_along)
    told = []
    for occasion, group in groupby(rows, key=lambda row: row[0]):
        changes, closed_before = [change for _, change in group], bool(ruined)
        for change in changes:
            (ruined.add if change.ruined_after else ruined.discard)(change.track)
        told.append(HistoryStep(occasion, changes, closed_before, bool(ruined)))
    return told


def of_track(told: Iterable[HistoryStep], track: Track) -> list[HistoryStep]:
    """One track's changes, among the closures and new pitches of the whole ground."""
    own = (step._replace(changes=[c for c in step.changes if c.track == track]) for step in told)
    return [step for step in own if step.changes or step.closes or step.reopens or step.new_pitch]
