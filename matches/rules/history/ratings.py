"""Elo ratings of coaches. They are rounded only to be shown."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from matches.rules.history.results import Coach, PastResult

START = 1500.0
MOST_AT_STAKE = 32


def change(ours: float, theirs: float, score: float) -> float:
    """`score` is 1 for a win, a half for a draw and 0 for a loss."""
    expected: float = 1 / (1 + 10 ** ((theirs - ours) / 400))
    return MOST_AT_STAKE * (score - expected)


class Rated(NamedTuple):
    result: PastResult
    before: float
    theirs: float
    after: float


class Ratings:
    def __init__(self, results: Iterable[PastResult]) -> None:
        """The results are in the order played, with both sides of each match."""
        self.careers: dict[Coach, list[Rated]] = defaultdict(list)
        before: dict[tuple[int, Coach], float] = {}
        for result in results:
            ours, theirs = result.own.coach, result.other.coach
            if not (ours and theirs) or ours == theirs or result.is_forfeit:
                continue
            # The second side of a match is rated against what the first had before it.
            own = before[result.match_id, ours] = self.of(ours)
            other = before.get((result.match_id, theirs), self.of(theirs))
            after = own + change(own, other, _score(result))
            self.careers[ours].append(Rated(result, own, other, after))

    def of(self, coach: Coach) -> float:
        career = self.careers.get(coach)
        return career[-1].after if career else START


def _score(result: PastResult) -> float:
    """By touchdowns, so that a shoot-out is a draw."""
    if result.scored == result.let_in:
        return 0.5
    return 1 if result.scored > result.let_in else 0
