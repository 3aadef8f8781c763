"""Which rows of a file are meetings that the league has already.

Each match answers for one row at most, so two meetings with the same score stay two. Rows are
paired from the surest likeness to the weakest, through an index: the cost is in proportion
however often two teams have met.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import Literal, TypeAlias

# equal: both state it, alike. open: at least one does not state it. any: it does not matter.
Test: TypeAlias = Literal["equal", "open", "any"]
Likeness: TypeAlias = Literal["same", "fills", "differs", "overtaken"]

# How round and day must compare. Outside the play-offs, where sheets hardly know who was at
# home, only a round or a day shows that A v B is the same as B v A.
LIKENESSES: tuple[tuple[Test, Test], ...] = (
    ("equal", "equal"),
    ("equal", "open"),
    ("open", "equal"),
    ("equal", "any"),
    ("open", "open"),
)
# A fixture's day is when it was due, and it may have been played on any other.
FOR_FIXTURES = (*LIKENESSES, ("open", "any"))


@dataclass(frozen=True, slots=True)
class MatchKey:
    season: str
    stage: str
    home: str
    away: str
    round: int | None
    # When it was played, and when it was due, as far as they are known.
    days: tuple[date, ...]
    score: tuple[int, int] | None


def pair_up(rows: Sequence[MatchKey], held: Sequence[MatchKey]) -> dict[int, tuple[int, Likeness]]:
    """For each row that is no new meeting: the match that it is, and how the two relate."""
    passes: list[tuple[Likeness, bool, bool, tuple[Test, Test]]] = [
        ("same", True, True, likeness) for likeness in LIKENESSES
    ]
    for likeness in FOR_FIXTURES:
        passes += [("same", False, False, likeness), ("fills", True, False, likeness)]
        if likeness in LIKENESSES:
            passes += [("differs", True, True, likeness), ("overtaken", False, True, likeness)]

    pairs: dict[int, tuple[int, Likeness]] = {}
    free = dict(enumerate(held))
    for kind, row_played, match_played, likeness in passes:
        waiting = [n for n, r in enumerate(rows) if n not in pairs and bool(r.score) == row_played]
        if not waiting or not free:
            continue
        index: dict[Hashable, list[int]] = defaultdict(list)
        for number, match in free.items():
            if bool(match.score) == match_played:
                for key in _keys(match, likeness, kind, filing=True):
                    index[key].append(number)
        turnable = [n for n in waiting if "equal" in likeness or rows[n].stage == "playoff"]
        for order, numbers in ((1, waiting), (-1, turnable)):
            for number in numbers:
                keys = _keys(rows[number], likeness, kind, order)
                if number not in pairs and (taken := _take(index, keys, free)) is not None:
                    pairs[number] = taken, kind
    return pairs


def _take(
    index: dict[Hashable, list[int]], keys: Iterator[Hashable], free: dict[int, MatchKey]
) -> int | None:
    for key in keys:
        queue = index.get(key)
        while queue:
            if free.pop(number := queue.pop(0), None):
                return number
    return None


def _keys(
    facts: MatchKey,
    likeness: tuple[Test, Test],
    kind: Likeness,
    order: int = 1,
    *,
    filing: bool = False,
) -> Iterator[Hashable]:
    score = facts.score[::order] if facts.score and kind == "same" else None
    meeting = (facts.season, facts.stage, (facts.home, facts.away)[::order], score)
    rounds = () if facts.round is None else (facts.round,)
    by_round, by_day = likeness
    labels = _labels(rounds, by_round, filing), _labels(facts.days, by_day, filing)
    return product([meeting], *labels)


def _labels(stated: Sequence[Hashable], test: Test, filing: bool) -> Sequence[Hashable]:
    """What a match is filed under, or a row looks under, for one of round and day."""
    if test == "equal":
        return stated
    if test == "any":
        return ("all",)
    if filing:
        return ("all",) if stated else ("all", "unstated")
    return ("unstated",) if stated else ("all",)
