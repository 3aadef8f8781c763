"""What a coach can buy for a ground: its price, and the pitch that it leaves."""

from typing import NamedTuple

from league.core.rules.refusal import CountedRefusal, Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop, ngettext
from league.rulebooks.rules.base import TRACK_NAMES, TRACKS, UNUSABLE, Track
from league.rulebooks.rules.game import Prices
from pitches.rules.levels import STANDARD, Pitch


class Preparing(NamedTuple):
    english_verb: str

    @property
    def verb(self) -> str:
        return _(self.english_verb)


PREPARATIONS: dict[str, Preparing] = {
    "dry": Preparing(gettext_noop("Bake")),
    "wet": Preparing(gettext_noop("Water")),
    "icy": Preparing(gettext_noop("Freeze")),
}


def repair_in_words(track: Track, levels: int) -> str:
    words = ngettext(
        "%(count)s level of repairs to %(track)s",
        "%(count)s levels of repairs to %(track)s",
        levels,
    )
    return words % {"count": levels, "track": TRACK_NAMES[track]}


def preparation_in_words(track: Track, levels: int) -> str:
    return {
        "dry": ngettext("%(count)s level of baking", "%(count)s levels of baking", levels),
        "wet": ngettext("%(count)s level of watering", "%(count)s levels of watering", levels),
        "icy": ngettext("%(count)s level of freezing", "%(count)s levels of freezing", levels),
    }[track] % {"count": levels}


class Work(NamedTuple):
    price: int
    after: Pitch


def repair(pitch: Pitch, track: Track, levels: int, prices: Prices) -> Work:
    if (price := prices.repair) is None:
        raise Refusal("This league leaves repairs to the commissioner.")
    if pitch.closed:
        raise Refusal("A closed ground cannot be repaired. It needs a new pitch.")
    if track not in TRACKS:
        raise Refusal("Repair one of Dry, Wet, Icy and Cut.")
    level = pitch.levels[track]
    if not level:
        raise Refusal(
            "%(track)s stands at 0, so there is nothing to repair.", track=TRACK_NAMES[track]
        )
    if not 1 <= levels <= level:
        raise Refusal(
            "%(track)s stands at %(level)s, so repair 1 to %(level)s levels.",
            track=TRACK_NAMES[track],
            level=level,
        )
    return Work(price * levels, pitch._replace(levels={**pitch.levels, track: level - levels}))


def preparation(pitch: Pitch, track: Track, levels: int, so_far: int, prices: Prices) -> Work:
    """`so_far` is how many levels have been prepared since the ground's last match."""
    if (price := prices.prepare) is None or not prices.prepare_levels:
        raise Refusal("This league leaves preparing a pitch to the commissioner.")
    if pitch.closed:
        raise Refusal("A closed ground cannot be prepared. It needs a new pitch.")
    if track not in PREPARATIONS or levels < 1:
        raise Refusal("Water, bake or freeze the pitch by one level or more.")
    if so_far + levels > prices.prepare_levels:
        raise CountedRefusal(
            "A pitch can be prepared by %(count)s level between two matches, "
            "and this one has had %(used)s.",
            "A pitch can be prepared by %(count)s levels between two matches, "
            "and this one has had %(used)s.",
            prices.prepare_levels,
            used=so_far,
        )
    if (level := pitch.levels[track] + levels) >= UNUSABLE:
        raise Refusal(
            "That would take %(track)s to 20, and close the ground.", track=TRACK_NAMES[track]
        )
    return Work(price * levels, pitch._replace(levels={**pitch.levels, track: level}))


def new_pitch(pitch: Pitch, prices: Prices) -> Work:
    if (price := prices.new_pitch) is None:
        raise Refusal("This league leaves new pitches to the commissioner.")
    if pitch.levels == STANDARD:
        raise Refusal("The pitch is as good as new already.")
    return Work(price, pitch._replace(levels=STANDARD))


def dome(pitch: Pitch, prices: Prices) -> Work:
    if (price := prices.dome) is None:
        raise Refusal("This league leaves domes to the commissioner.")
    if pitch.roof != "open":
        raise Refusal("The ground already has a roof.")
    return Work(price, pitch._replace(roof="dome"))


def anything_for_sale(prices: Prices) -> bool:
    on_sale = (prices.repair, prices.prepare, prices.new_pitch, prices.dome)
    return any(price is not None for price in on_sale)
