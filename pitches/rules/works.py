"""What a coach can buy for a ground: its price, and the pitch that it leaves."""

from typing import NamedTuple

from league.core.rules.refusal import Refusal
from league.rulebooks.rules.base import TRACKS, Track
from league.rulebooks.rules.game import Prices
from pitches.rules.levels import STANDARD, Pitch


class Work(NamedTuple):
    price: int
    after: Pitch


def repair(pitch: Pitch, track: Track, levels: int, prices: Prices) -> Work:
    price = _for_sale(prices.repair, "repairs")
    if pitch.closed:
        raise Refusal("A closed ground is past repair. It needs a new pitch.")
    if track not in TRACKS:
        raise Refusal("Repair one of Dry, Wet, Icy and Cut.")
    level = pitch.levels[track]
    if not level:
        raise Refusal(f"{track.title()} stands at 0, so there is nothing to repair.")
    if not 1 <= levels <= level:
        raise Refusal(f"{track.title()} stands at {level}, so repair 1 to {level} levels.")
    return Work(price * levels, Pitch({**pitch.levels, track: level - levels}, pitch.roof))


def new_pitch(pitch: Pitch, prices: Prices) -> Work:
    price = _for_sale(prices.new_pitch, "new pitches")
    if pitch.levels == STANDARD:
        raise Refusal("The pitch is as good as new already.")
    return Work(price, Pitch(STANDARD, pitch.roof))


def dome(pitch: Pitch, prices: Prices) -> Work:
    price = _for_sale(prices.dome, "domes")
    if pitch.roof != "open":
        raise Refusal("The ground already has a roof.")
    return Work(price, Pitch(pitch.levels, "dome"))


def anything_for_sale(prices: Prices) -> bool:
    return any(price is not None for price in (prices.repair, prices.new_pitch, prices.dome))


def _for_sale(price: int | None, things: str) -> int:
    if price is None:
        raise Refusal(f"This league leaves {things} to the commissioner.")
    return price
