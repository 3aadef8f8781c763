"""The wear that a league can give its new pitches, so that it meets the pitch rules at once."""

from collections.abc import Iterator
from typing import NamedTuple

from league.core.rules.cup import Cup
from league.rulebooks.rules.base import Roof, Track

CUT_DICE, WEATHER_DICE = "2d6", "3d6"
_WEATHER: tuple[Track, ...] = ("dry", "dry", "wet", "wet", "icy", "icy")


class FirstWear(NamedTuple):
    track: Track
    level: int
    dice: str


def first_wear(roof: Roof, cup: Cup) -> Iterator[FirstWear]:
    """No roll reaches 20, so no ground starts closed."""
    cut = cup.roll("cut", CUT_DICE, "Cut")
    yield FirstWear("cut", cut, f"{CUT_DICE}: {cut}")
    if roof == "open":
        which, level = cup.roll("track", "d6", "Track"), cup.roll("level", WEATHER_DICE, "Level")
        yield FirstWear(
            _WEATHER[which - 1], level, f"d6 for the track: {which}, {WEATHER_DICE}: {level}"
        )
