"""Past matches as each side saw them, and the sums of any number of those."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from datetime import datetime
from typing import NamedTuple, TypeVar

from league.core.rules.translation import gettext as _
from matches.rules.season.table import FORM_MATCHES, Outcome

K = TypeVar("K", bound=Hashable)


def versus(home: object, away: object) -> str:
    return _("%(home)s v %(away)s") % {"home": home, "away": away}


class Coach(NamedTuple):
    name: str
    # Only a member of the league has one. Anybody else is known by name alone.
    account: int | None = None


class Club(NamedTuple):
    """One side of a match."""

    team_id: int
    team: str
    race: str
    coach: Coach | None


class PastResult(NamedTuple):
    match_id: int
    season_id: int
    at: datetime
    is_forfeit: bool
    own: Club
    other: Club
    outcome: Outcome
    scored: int
    let_in: int
    caused: int
    suffered: int

    @property
    def is_against_himself(self) -> bool:
        return self.own.coach is not None and self.own.coach == self.other.coach

    @property
    def words(self) -> str:
        return f"{self.own.team} {self.scored}–{self.let_in} {self.other.team}"


class WinRecord(NamedTuple):
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    let_in: int
    caused: int
    suffered: int
    form: list[Outcome]

    @property
    def share_won(self) -> int:
        return round(100 * self.won / self.played) if self.played else 0

    @property
    def figures(self) -> list[tuple[str, int]]:
        return [
            (_("Played"), self.played),
            (_("Won"), self.won),
            (_("Drawn"), self.drawn),
            (_("Lost"), self.lost),
        ]


def win_record(results: list[PastResult]) -> WinRecord:
    """The results are in the order in which they were played."""
    outcomes = [result.outcome for result in results]
    return WinRecord(
        played=len(results),
        won=outcomes.count("W"),
        drawn=outcomes.count("D"),
        lost=outcomes.count("L"),
        scored=sum(result.scored for result in results),
        let_in=sum(result.let_in for result in results),
        caused=sum(result.caused for result in results),
        suffered=sum(result.suffered for result in results),
        form=outcomes[-FORM_MATCHES:],
    )


def records_by(
    key: Callable[[PastResult], K | None], results: Iterable[PastResult]
) -> dict[K, WinRecord]:
    """A result whose key is None belongs to no row."""
    groups: dict[K, list[PastResult]] = defaultdict(list)
    for result in results:
        if (group := key(result)) is not None:
            groups[group].append(result)
    return {group: win_record(found) for group, found in groups.items()}


def coach_of(result: PastResult) -> Coach | None:
    return None if result.is_against_himself else result.own.coach


def matchup_of(result: PastResult) -> tuple[str, str] | None:
    """Two races that have met, which those of a forfeit have not."""
    races = result.own.race, result.other.race
    return races if all(races) and not result.is_forfeit else None
