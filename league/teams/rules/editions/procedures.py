from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from league.core.rules.cup import Cup
from league.core.rules.fold import Bounds
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position
from league.teams.rules.careers import CareerProgress, Improvement, Member, Rolled, Way
from league.teams.rules.value import TeamAssets, ValueSum


class Wording(NamedTuple):
    """The messages that use an edition's own word for an improvement. They are in English."""

    taken: str
    towards: str
    roll_first: str
    already_rolled: str
    next_rolled: str
    all_earned: str
    settle: str
    unearned: str
    take_away: str
    kept: str
    typed_in: str


class TeamProcedures(ABC):
    """One edition's way with a team between matches."""

    fans: Bounds
    # Re-rolls and staff that cannot be given up.
    kept_for_good: frozenset[str] = frozenset()
    wording: Wording
    # The prizes that play-offs suggest.
    prizes: tuple[int, ...] = ()

    @abstractmethod
    def improvements(self, count: int) -> str:
        """As in "2 improvements"."""

    @abstractmethod
    def owed_sentence(self, player: Member, count: int) -> str: ...

    @abstractmethod
    def stat_bounds(self, stat: str, base: int) -> Bounds:
        """How far injuries and improvements can take a stat from the one that he signed with."""

    @abstractmethod
    def value_sums(
        self,
        club: TeamAssets,
        roster: Sequence[Member],
        rules: Rules,
        journeymen: Position | None = None,
    ) -> list[ValueSum]:
        """Each value that the edition has. A match goes by the last."""

    def team_value(
        self,
        club: TeamAssets,
        roster: Sequence[Member],
        rules: Rules,
        journeymen: Position | None = None,
    ) -> int:
        return self.value_sums(club, roster, rules, journeymen)[-1].gold

    @abstractmethod
    def progress(self, player: Member, rules: Rules) -> CareerProgress: ...

    @abstractmethod
    def owed(self, player: Member, rules: Rules) -> int:
        """The improvements that he has to take."""

    @abstractmethod
    def unearned(self, player: Member, rules: Rules) -> int:
        """How many improvements a correction has left him without the points for."""

    @abstractmethod
    def why_no_improvement(self, player: Member, rules: Rules) -> str:
        """Why he cannot improve now; empty if he can."""

    @abstractmethod
    def ways(self, player: Member, rules: Rules) -> list[Way]:
        """The rolls that are there for him to make. None while one waits for its choice."""

    @abstractmethod
    def roll(self, player: Member, way: str, cup: Cup, rules: Rules) -> Rolled: ...

    @abstractmethod
    def faces(self, player: Member) -> tuple[int, ...]:
        """The dice to show of the roll that waits."""

    @abstractmethod
    def choices(self, player: Member, rules: Rules) -> list[Improvement]:
        """All that is legal for him to take, whether or not he has the points."""

    @abstractmethod
    def journeyman_price(self, player: Member) -> int: ...

    def why_kept(self, player: Member, roster: Sequence[Member]) -> str:
        """Why he cannot be let go; empty if he can."""
        return ""
