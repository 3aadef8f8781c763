"""Races, their positions, and skills."""

from typing import Literal, TypeAlias

from league.rulebooks.rules.base import Count, Gold, Name, Part, Stat

Category: TypeAlias = Literal[
    "General", "Agility", "Strength", "Passing", "Mutation", "Extraordinary"
]
JOURNEYMAN_FROM = 12
FULL_SIDE = 11


class Skill(Part, frozen=True):
    name: Name
    category: Category
    # A barred pair need be named on only one of the two.
    barred_with: tuple[Name, ...] = ()


class Position(Part, frozen=True):
    name: Name
    most: Count
    cost: Gold
    ma: Stat
    st: Stat
    ag: Stat
    av: Stat
    skills: tuple[Name, ...] = ()
    normal: tuple[Category, ...] = ()
    double: tuple[Category, ...] = ()


class Race(Part, frozen=True):
    name: Name
    reroll_cost: Gold
    positions: tuple[Position, ...]
    apothecary: bool = True
    # How the team turns an opponent that it kills into a free player, and of which position.
    raises_by: Literal["necromancer", "rot"] | None = None
    raises: Name | None = None

    def position(self, name: str) -> Position | None:
        return next((position for position in self.positions if position.name == name), None)

    @property
    def journeyman_positions(self) -> tuple[Position, ...]:
        """Those of which a team may have 12 or more; for a house roster without one, the first."""
        plentiful = tuple(each for each in self.positions if each.most >= JOURNEYMAN_FROM)
        return plentiful or self.positions[:1]
