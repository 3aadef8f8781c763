"""A team's colours, and the crest that is drawn from them."""

from colorsys import hls_to_rgb
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

COLOUR = r"^#[0-9a-f]{6}\Z"
_TRIMS = ("#f2c14e", "#f4eedd", "#a9d6e5", "#f08a4b", "#c9ced3", "#b9df7c")

# All on a field of 32 by 36.
_SHIELD = "M2 2h28v16q0 11-14 16Q2 29 2 18z"
_PATTERNS = (
    "M16 2h14v16q0 11-14 16z",
    "M2 2h28v7H2z",
    "M2 12h28v6l-.3 3H2.3L2 18z",
    "M16 2h14v15H2v1q0 11 14 16z",
    "M2 2h28L16 22z",
    "M11 2h10v30l-5 2-5-2z",
    "M2 2h7l20 21-4 6L2 6z",
    "M2 2h6v28Q2 25 2 18zM30 2h-6v28q6-5 6-12z",
)
_EMBLEMS = (
    # A star, a ball, a bolt, a tower, a crown, a moon, a skull and a hammer.
    "M16 8l2.5 6 6.5.5-5 4.2 1.6 6.3-5.6-3.4-5.6 3.4 1.6-6.3-5-4.2 6.5-.5z",
    "M9 24Q8 9 23 10q1 15-14 14zM13 20l6-6M13 17l3 3M16 14l3 3",
    "M19 7l-9 11h5l-2 9 9-12h-5z",
    "M10 9h3v2h1.5V9h3v2H19V9h3v6h-1.5v10h-9V15H10z",
    "M9 23L8 12l4.5 4L16 9l3.5 7 4.5-4-1 11z",
    "M18 9a8 8 0 1 0 5 12 7 7 0 0 1-5-12z",
    "M12 25v-4a7 7 0 1 1 8 0v4zM12 15h2v2h-2zM18 15h2v2h-2zM16 22v3",
    "M9 9h14v7h-5v10h-4V16H9z",
)


class Colours(NamedTuple):
    main: str
    trim: str

    @property
    def crest(self) -> "Drawing":
        first, second, *_ = _scatter(self.main + self.trim)
        return Drawing(_SHIELD, _PATTERNS[first % len(_PATTERNS)], _EMBLEMS[second % len(_EMBLEMS)])


class Drawing(NamedTuple):
    """Three SVG paths, from the bottom up."""

    shield: str
    pattern: str
    emblem: str


def _scatter(text: str) -> bytes:
    return sha256(text.encode()).digest()


@lru_cache(maxsize=1024)
def colours_for(name: str) -> Colours:
    """The colours of a team that has chosen none: a deep colour, and a light trim."""
    hue, depth, trim, *_ = _scatter(name)
    main = hls_to_rgb(hue / 256, 0.24 + depth / 1600, 0.62)
    return Colours(
        "#" + bytes(round(255 * each) for each in main).hex(), _TRIMS[trim % len(_TRIMS)]
    )
