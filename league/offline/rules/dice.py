"""Dice that are noted as they fall on a phone, and that fall the same way on the server."""

from collections.abc import Iterable
from random import Random
from typing import Any, TypeAlias

from league.core.rules.refusal import Refusal

# How many sides it has, and the one that came up. A draw among 11 players is a die of 11 sides.
Die: TypeAlias = tuple[int, int]


class NotedDice(Random):
    """Dice that note how they fell. Those `given` fall first, and `source` rolls the rest.

    With none, no other is allowed.
    """

    def __init__(self, given: Iterable[Die] = (), source: Random | None = None) -> None:
        super().__init__(0)
        self.left = list(given)
        self.fallen: list[Die] = []
        self._source = source

    def _roll(self, sides: int) -> int:
        """Roll a die whose faces are counted from 0."""
        if self._source and not (self.left and self.left[0][0] == sides):
            face = self._source.choice(range(sides)) + 1
        elif not self.left:
            raise Refusal("A die is missing.")
        else:
            given_sides, face = self.left.pop(0)
            if not 1 <= face <= given_sides:
                raise Refusal(
                    "%(face)s cannot be rolled on a die of %(sides)s sides.",
                    face=face,
                    sides=given_sides,
                )
            if given_sides != sides:
                raise Refusal(
                    "It has a die of %(given)s sides where the rules roll %(sides)s.",
                    given=given_sides,
                    sides=sides,
                )
        self.fallen.append((sides, face))
        return face - 1

    def choice(self, seq: Any) -> Any:
        return seq[self._roll(len(seq))]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        # Written out, since the phone's Python and the server's need not draw alike.
        assert counts is None
        left = list(population)
        return [left.pop(self._roll(len(left))) for _ in range(k)]

    # Every other method of `Random` comes down to these two.
    def getrandbits(self, k: int) -> int:
        return self._roll(2**k)

    def random(self) -> float:
        return self._roll(2**32) / 2**32
