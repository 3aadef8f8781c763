"""The wear that a league can give its new pitches, so that it meets the pitch rules at once."""

from collections.abc import Iterator
from typing import NamedTuple

from league.core.rules.cup import Cup
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.base import UNUSABLE, Roof, Track
from league.rulebooks.rules.tables import Climate

CUT_DICE, CLIMATE_DICE, WEATHER_DICE = "2d6", "2d6", "3d6"
_WEATHER: tuple[Track, ...] = ("dry", "dry", "wet", "wet", "icy", "icy")


class FirstWear(NamedTuple):
    track: Track
    level: int
    dice: str


def first_wear(roof: Roof, climate: Climate | None, cup: Cup) -> Iterator[FirstWear]:
    """No roll reaches 20, so no ground starts closed."""
    cut = cup.roll("cut", CUT_DICE, "Cut")
    yield FirstWear("cut", cut, f"{CUT_DICE}: {cut}")
    if roof != "open":
        return
    if climate and climate.track:
        level = cup.roll("level", CLIMATE_DICE, "Level")
        # With Cut as a climate's own track, the two rolls together could pass 19.
        level = min(level, UNUSABLE - 1 - cut) if climate.track == "cut" else level
        yield FirstWear(climate.track, level, f"{term(climate.name)}, {CLIMATE_DICE}: {level}")
    else:
        which, level = cup.roll("track", "d6", "Track"), cup.roll("level", WEATHER_DICE, "Level")
        dice = _("d6 for the track: %(roll)s, %(dice)s: %(level)s") % {
            "roll": which,
            "dice": WEATHER_DICE,
            "level": level,
        }
        yield FirstWear(_WEATHER[which - 1], level, dice)
