"""Pairing one round of a Swiss event.

In order of weight: no second bye before all have had one, no rematch, the bye as low as it can go,
opponents level on points, and opponents next to each other in the table.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

MOST_ROUNDS = 12
# Opponents are sought within this many places, and further only to avoid a rematch: that is quick.
NEAR = 12
# So few teams can pair themselves into a corner, so they look some rounds ahead.
SMALL_FIELD, ROUNDS_AHEAD = 12, 4

# Two places in the table, the higher first. The place after the last stands for the bye.
Pair: TypeAlias = tuple[int, int]


class SwissTeam(NamedTuple):
    team: int
    points: int = 0
    # Once for each meeting.
    met: Sequence[int] = ()
    byes: int = 0
    home_matches: int = 0


class SwissRound(NamedTuple):
    # Home and away team, from table 1 down.
    tables: list[tuple[int, int]]
    bye: int | None


def usual_rounds(teams: int) -> int:
    """Enough to leave one team unbeaten."""
    return max((teams - 1).bit_length(), 1)


def pair_round(table: Sequence[SwissTeam], rounds_after: int = 0) -> SwissRound:
    """`table` is best first. The team that has been at home less often is at home."""
    field = _Field(table)
    pairs = field.cheapest(reach := NEAR)
    while reach < field.size and 2 * len(field.fresh.intersection(pairs)) < field.size:
        pairs = field.cheapest(reach := 2 * reach)
    if field.size <= SMALL_FIELD:
        pairs = field.with_a_future(pairs, min(rounds_after, ROUNDS_AHEAD))
    tables, bye = [], None
    for higher, lower in sorted(pairs):
        if lower == len(table):
            bye = table[higher].team
        else:
            home, away = sorted((table[higher], table[lower]), key=lambda each: each.home_matches)
            tables.append((home.team, away.team))
    return SwissRound(tables, bye)


class _Field:
    def __init__(self, table: Sequence[SwissTeam]) -> None:
        self.table, self.size = table, len(table) + len(table) % 2
        count, fewest = len(table), min(each.byes for each in table)
        spread = max(each.points for each in table) - min(each.points for each in table)
        # Each weight is more than all that the lighter ones can add up to.
        for_points = count**3
        for_bye = for_points * count * (spread**2 + 1)
        for_rematch = for_bye * count
        self.costs: dict[Pair, int] = {}
        self.fresh: set[Pair] = set()
        for (a, one), (b, other) in combinations(enumerate(table), 2):
            meetings, gap = one.met.count(other.team), one.points - other.points
            self.costs[a, b] = for_rematch * meetings**2 + for_points * gap**2 + (b - a) ** 2
            if not meetings:
                self.fresh.add((a, b))
        for place, each in enumerate(table):
            if count % 2 and each.byes == fewest:
                self.costs[place, count] = for_bye * (count - 1 - place)
                self.fresh.add((place, count))

    def cheapest(self, reach: int) -> list[Pair]:
        # Here, so that a match's page runs where networkx is not installed, as on a phone.
        import networkx

        graph: networkx.Graph[int] = networkx.Graph()
        bye = len(self.table)
        near = ((a, b, cost) for (a, b), cost in self.costs.items() if b - a <= reach or b == bye)
        graph.add_weighted_edges_from(near)
        return [(min(pair), max(pair)) for pair in networkx.min_weight_matching(graph)]

    def with_a_future(self, best: list[Pair], rounds: int) -> list[Pair]:
        """The cheapest pairing that leaves these rounds free of rematches, or else `best`."""
        places = tuple(range(self.size))

        @cache
        def lasts(left: frozenset[Pair], rounds: int) -> bool:
            if any(sum(place in pair for pair in left) < rounds for place in places):
                return False
            pairings = _pairings(places, left)
            return not rounds or any(lasts(left - set(each), rounds - 1) for each in pairings)

        def cost(pairs: Iterable[Pair]) -> int:
            return sum(self.costs[pair] for pair in pairs)

        fresh = frozenset(self.fresh)
        if lasts(fresh - set(best), rounds):
            return best
        others = sorted(_pairings(places, fresh), key=cost)
        return next((each for each in others if lasts(fresh - set(each), rounds)), best)


def _pairings(places: tuple[int, ...], allowed: frozenset[Pair]) -> Iterator[list[Pair]]:
    if not places:
        yield []
    for other in places[1:]:
        if (places[0], other) in allowed:
            rest = tuple(place for place in places[1:] if place != other)
            yield from ([(places[0], other), *pairs] for pairs in _pairings(rest, allowed))
