"""What a team or a coach has won and lost, over any number of seasons."""

from collections.abc import Iterable
from typing import NamedTuple

from matches.rules.season.table import FORM_MATCHES, Outcome


class PastResult(NamedTuple):
    """One match, as one of its teams saw it."""

    team_id: int
    opponent_id: int
    outcome: Outcome
    scored: int
    let_in: int


class WinRecord(NamedTuple):
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    let_in: int
    form: list[Outcome]

    @property
    def figures(self) -> list[tuple[str, int]]:
        return list(
            zip(
                ("Played", "Won", "Drawn", "Lost"),
                (self.played, self.won, self.drawn, self.lost),
                strict=True,
            )
        )


def win_record(results: Iterable[PastResult]) -> WinRecord:
    """The results are in the order in which they were played."""
    results = list(results)
    outcomes = [result.outcome for result in results]
    scored, let_in = sum(r.scored for r in results), sum(r.let_in for r in results)
    won, drawn, lost = outcomes.count("W"), outcomes.count("D"), outcomes.count("L")
    return WinRecord(len(results), won, drawn, lost, scored, let_in, outcomes[-FORM_MATCHES:])
