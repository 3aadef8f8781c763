from django import template
from django.utils.safestring import SafeString

from league.rulebooks.rules.base import TRACKS, UNUSABLE, Roof
from pitches.drawing import draw
from pitches.rules.levels import Levels

register = template.Library()


@register.filter
def chance(share: float) -> str:
    """A forecast's chance in whole percent, which never claims to be certain."""
    percent = round(share * 100)
    return {0: "under 1%", 100: "over 99%"}.get(percent, f"{percent}%")


@register.simple_tag
def pitch_drawing(
    levels: Levels, closed: bool | None = None, large: bool = False, roof: Roof = "open"
) -> SafeString:
    """The pitch as inline SVG, as wide as its container.

    A track at 20 tapes it off. Pass `closed` where that 20 may be lent, or a match is still on.
    """
    dry, wet, icy, cut = figures = [int(levels[track]) for track in TRACKS]
    taped = UNUSABLE in figures if closed is None else bool(closed)
    return SafeString(draw(dry, wet, icy, cut, roof, closed=taped, large=large))
