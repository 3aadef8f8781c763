"""Who meets whom in which round. Home games wear the pitch, so they are shared out evenly."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, groupby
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
    return [
        Pairing(leg * circle + turn + 1, *(teams[place] for place in pair[:: -1 if leg % 2 else 1]))
        for leg in range(legs)
        for turn, *pair in first
    ]


def fit_in(
    newcomer: T,
    opponents: Sequence[T],
    legs: int,
    drawn: Sequence[Pairing[T]],
    open_rounds: Collection[int],
) -> list[Pairing[T]]:
    """A late entry's fixtures: in its opponents' byes of the open rounds, then in new rounds."""
    sides: dict[T, dict[int, bool]] = defaultdict(dict)
    for round, home, away in drawn:
        sides[home][round], sides[away][round] = True, False
    last = max((each.round for each in drawn), default=0)
    # Those with the most home matches visit the newcomer, in turn with those who host it.
    by_homes = sorted(opponents, key=lambda team: -sum(sides[team].values()))
    visitors = by_homes[: (len(by_homes) + 1) // 2]
    in_turn = list(by_homes)
    in_turn[::2], in_turn[1::2] = visitors, by_homes[len(visitors) :]
    owed = in_turn * legs
    rounds: dict[T, list[int]] = defaultdict(list)
    for round in count(1):
        if not owed:
            break
        if round > last or round in open_rounds:
            for opponent in owed:
                if round not in sides[opponent]:
                    owed.remove(opponent)
                    rounds[opponent].append(round)
                    break

    def host_first(opponent: T, hosts: bool) -> None:
        for leg, round in enumerate(rounds[opponent]):
            sides[newcomer][round] = hosts == (leg % 2 == 0)
            sides[opponent][round] = not sides[newcomer][round]

    def unfairness(*teams: T) -> int:
        return sum(_unfairness(sides[team]) for team in teams)

    for opponent in rounds:
        host_first(opponent, opponent in visitors)
    improved = True
    while improved:
        improved = False
        for opponent, (first, *_) in rounds.items():
            before, hosted = unfairness(newcomer, opponent), sides[newcomer][first]
            host_first(opponent, not hosted)
            if unfairness(newcomer, opponent) < before:
                improved = True
            else:
                host_first(opponent, hosted)
    return sorted(
        (
            Pairing(round, *((newcomer, team) if sides[newcomer][round] else (team, newcomer)))
            for team, meetings in rounds.items()
            for round in meetings
        ),
        key=lambda pairing: pairing.round,
    )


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
