"""What a coach can buy for a ground: its price, and the pitch that it leaves."""

from typing import NamedTuple

from league.core.rules.refusal import Refusal
from league.core.rules.words import counted
from league.rulebooks.rules.base import TRACKS, UNUSABLE, Track
from league.rulebooks.rules.game import Prices
from pitches.rules.levels import STANDARD, Pitch


class Preparing(NamedTuple):
    verb: str
    noun: str


PREPARATIONS: dict[str, Preparing] = {
    "dry": Preparing("Bake", "baking"),
    "wet": Preparing("Water", "watering"),
    "icy": Preparing("Freeze", "freezing"),
}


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
    return Work(price * levels, pitch._replace(levels={**pitch.levels, track: level - levels}))


def preparation(pitch: Pitch, track: Track, levels: int, so_far: int, prices: Prices) -> Work:
    """`so_far` is how many levels have been prepared since the ground's last match."""
    price = _for_sale(prices.prepare if prices.prepare_levels else None, "preparing a pitch")
    if pitch.closed:
        raise Refusal("A closed ground cannot be prepared. It needs a new pitch.")
    if track not in PREPARATIONS or levels < 1:
        raise Refusal("Water, bake or freeze the pitch by one level or more.")
    if so_far + levels > prices.prepare_levels:
        most = counted(prices.prepare_levels, "level")
        raise Refusal(
            f"A pitch can be prepared by {most} between two matches, and this one has had {so_far}."
        )
    if (level := pitch.levels[track] + levels) >= UNUSABLE:
        raise Refusal(f"That would take {track.title()} to 20, and close the ground.")
    return Work(price * levels, pitch._replace(levels={**pitch.levels, track: level}))


def new_pitch(pitch: Pitch, prices: Prices) -> Work:
    price = _for_sale(prices.new_pitch, "new pitches")
    if pitch.levels == STANDARD:
        raise Refusal("The pitch is as good as new already.")
    return Work(price, pitch._replace(levels=STANDARD))


def dome(pitch: Pitch, prices: Prices) -> Work:
    price = _for_sale(prices.dome, "domes")
    if pitch.roof != "open":
        raise Refusal("The ground already has a roof.")
    return Work(price, pitch._replace(roof="dome"))


def anything_for_sale(prices: Prices) -> bool:
    on_sale = (prices.repair, prices.prepare, prices.new_pitch, prices.dome)
    return any(price is not None for price in on_sale)


def _for_sale(price: int | None, things: str) -> int:
    if price is None:
        raise Refusal(f"This league leaves {things} to the commissioner.")
    return price
