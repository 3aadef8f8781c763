"""Dice as a rulebook writes them: "d6", "2d6", and the tens-and-units dice "d66" and "d68"."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random

from league.core.rules.refusal import Refusal

MOST_DICE = 10
MOST_SIDES = 100

_TENS_AND_UNITS = {"d66": (6, 6), "d68": (6, 8), "d88": (8, 8)}


@dataclass(frozen=True)
class Dice:
    name: str
    # What each die can add to the total.
    faces: tuple[tuple[int, ...], ...]

    @cached_property
    def odds(self) -> dict[int, float]:
        """The chance of each possible total, lowest total first."""
        ways = Counter({0: 1})
        for die in self.faces:
            before, ways = ways, Counter()
            for total, count in before.items():
                for face in die:
                    ways[total + face] += count
        every_way = sum(ways.values())
        return {total: ways[total] / every_way for total in sorted(ways)}

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self.odds)

    def roll(self, random: Random) -> int:
        return sum(random.choice(die) for die in self.faces)

    def check(self, total: object) -> int:
        """The total, if these dice can show it."""
        if type(total) is int and total in self.odds:
            return total
        about = {"roll": str(total)[:20], "dice": self.name}
        if self.name in _TENS_AND_UNITS:
            tens, units = _TENS_AND_UNITS[self.name]
            raise Refusal(
                "%(roll)s cannot be rolled on %(dice)s, which gives a first digit of 1 to %(tens)s "
                "and a second of 1 to %(units)s.",
                tens=tens,
                units=units,
                **about,
            )
        raise Refusal(
            "%(roll)s cannot be rolled on %(dice)s, which gives %(lowest)s to %(highest)s.",
            lowest=self.totals[0],
            highest=self.totals[-1],
            **about,
        )


@cache
def parse_dice(text: str) -> Dice:
    name = text.strip().lower()
    if name in _TENS_AND_UNITS:
        tens, units = _TENS_AND_UNITS[name]
        return Dice(name, (tuple(range(10, 10 * tens + 1, 10)), tuple(range(1, units + 1))))
    if found := re.fullmatch(r"([0-9]{0,3})d([0-9]{1,3})", name):
        count, sides = int(found[1] or 1), int(found[2])
        if 1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES:
            return Dice(name, (tuple(range(1, sides + 1)),) * count)
    raise Refusal(
        "“%(text)s” cannot be rolled. Write d6, 2d6 or d66, "
        "with at most %(dice)s dice of 2 to %(sides)s sides.",
        text=text[:20],
        dice=MOST_DICE,
        sides=MOST_SIDES,
    )
