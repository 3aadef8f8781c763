from collections.abc import Callable
from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")

Side: TypeAlias = Literal["home", "away"]
SIDES: tuple[Side, Side] = ("home", "away")


def other(side: Side) -> Side:
    return "away" if side == "home" else "home"


class BySide(Struct, Generic[T], frozen=True):
    home: T
    away: T

    def __getitem__(self, side: Side) -> T:
        # Templates try a key before an attribute, so any other key must fail as a key does.
        if side not in SIDES:
            raise KeyError(side)
        return self.home if side == "home" else self.away

    def put(self, side: Side, value: T) -> "BySide[T]":
        return BySide(value, self.away) if side == "home" else BySide(self.home, value)


def by_side(value_of: Callable[[Side], T]) -> BySide[T]:
    return BySide(value_of("home"), value_of("away"))


def ahead(figures: BySide[int]) -> Side | None:
    """The side with the higher figure, if they differ."""
    if figures.home == figures.away:
        return None
    return "home" if figures.home > figures.away else "away"
