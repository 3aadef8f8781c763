"""Who meets whom in which round. Home games wear the pitch, so they are shared out evenly."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable)

LONGEST_RUN = 3


@dataclass(frozen=True)
class Plan:
    # How often each team meets each other of its division. 0: no fixtures are drawn.
    legs: int = 2
    open_play: bool = False
    first_deadline: date | None = None
    round_days: int = 14
    # The same number gives the same draw, so that what was previewed is saved. 0: as listed.
    draw: int = 0
    # In open play, a match waits for the other coach to accept it.
    challenges: bool = False

    def deadline(self, round: int) -> date | None:
        if self.first_deadline is None:
            return None
        return self.first_deadline + timedelta(days=self.round_days * (round - 1))


class Pairing(NamedTuple, Generic[T]):
    round: int
    home: T
    away: T


def round_robin(teams: Sequence[T], legs: int) -> list[Pairing[T]]:
    """The circle method, with sides alternating along the circle. Each leg mirrors the last.

    With an odd number of teams nobody sits at the circle's centre, and that meeting is the bye.
    """
    circle = len(teams) - 1 + len(teams) % 2
    first: list[tuple[int, int, int]] = []
    for turn in range(circle):
        if circle < len(teams):
            first.append((turn, turn, circle) if turn % 2 else (turn, circle, turn))
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turn + step) % circle, (turn - step) % circle
            first.append((turn, ahead, behind) if step % 2 == 0 else (turn, behind, ahead))
    pairings = []
    for leg in range(legs):
        for turn, home, away in first:
            if leg % 2:
                home, away = away, home
            pairings.append(Pairing(leg * circle + turn + 1, teams[home], teams[away]))
    return pairings


def fit_in(
    newcomer: T,
    opponents: Sequence[T],
    legs: int,
    drawn: Sequence[Pairing[T]],
    open_rounds: Collection[int],
) -> list[Pairing[T]]:
    """A late entry's fixtures: in its opponents' byes of the open rounds, then in new rounds."""
    at_home: dict[T, dict[int, bool]] = defaultdict(dict)
    for round, home, away in drawn:
        at_home[home][round], at_home[away][round] = True, False
    # Those with the most home matches had best visit the newcomer, in turn with those who host it.
    by_homes = sorted(opponents, key=lambda team: -sum(at_home[team].values()))
    half, in_turn = (len(by_homes) + 1) // 2, list(by_homes)
    in_turn[::2], in_turn[1::2] = by_homes[:half], by_homes[half:]

    last, owed = max((each.round for each in drawn), default=0), in_turn * legs
    rounds: dict[T, list[int]] = defaultdict(list)
    for round in (*sorted(open_rounds), *range(last + 1, last + 1 + len(owed))):
        for opponent in [team for team in owed if round not in at_home[team]][:1]:
            owed.remove(opponent)
            rounds[opponent].append(round)

    def hosting(visitors: set[T]) -> dict[int, bool]:
        """Whether the newcomer is at home in each round, if these teams visit it first."""
        return {
            round: (team in visitors) == (leg % 2 == 0)
            for team, meetings in rounds.items()
            for leg, round in enumerate(meetings)
        }

    @cache
    def burden(team: T, visits: bool) -> int:
        added = {round: visits == (leg % 2 == 1) for leg, round in enumerate(rounds[team])}
        return _unfairness(at_home[team] | added)

    def unfairness(visitors: set[T]) -> int:
        own = _unfairness(at_home[newcomer] | hosting(visitors))
        return own + sum(burden(team, team in visitors) for team in rounds)

    def improved(visitors: set[T]) -> set[T]:
        better = min((visitors, *(visitors ^ {team} for team in rounds)), key=unfairness)
        return visitors if better is visitors else improved(better)

    order = list(rounds)
    starts = (by_homes[:half], order[::2], order[1::2])
    hosts = hosting(min((improved(set(start)) for start in starts), key=unfairness))
    added = (
        Pairing(round, *((newcomer, team) if hosts[round] else (team, newcomer)))
        for team, meetings in rounds.items()
        for round in meetings
    )
    return sorted(added, key=lambda pairing: pairing.round)


def _unfairness(at_home: dict[int, bool]) -> int:
    order = [at_home[round] for round in sorted(at_home)]
    too_long = sum(max(len(list(run)) - LONGEST_RUN, 0) for _, run in groupby(order))
    return too_long + len(order) * (abs(2 * sum(order) - len(order)) // 2)


def next_divisions(
    tables: Sequence[Sequence[T]], returning: Sequence[T], divisions: int, exchanged: int
) -> list[list[T]]:
    """Last season's divisions with `exchanged` teams up and down, and new teams at the bottom.

    If the number of divisions changes, the teams are shared out evenly in the order of the tables.
    """
    kept = [[team for team in table if team in returning] for table in tables]
    known = [team for table in kept for team in table]
    new = [team for team in returning if team not in known]
    if divisions != len(kept):
        everyone = known + new
        cuts = [-(-len(everyone) * place // divisions) for place in range(divisions + 1)]
        return [everyone[cuts[place] : cuts[place + 1]] for place in range(divisions)]
    after = [list(table) for table in kept]
    for place in range(divisions - 1):
        upper, lower = kept[place], kept[place + 1]
        # No more than half of a division, or a team could be due both up and down.
        moving = min(exchanged, len(upper) // 2, len(lower) // 2)
        down, up = upper[len(upper) - moving :], lower[:moving]
        after[place] = [team for team in after[place] if team not in down] + up
        after[place + 1] = down + [team for team in after[place + 1] if team not in up]
    after[-1] += new
    return after
