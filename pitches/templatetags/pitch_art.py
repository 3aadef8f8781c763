from collections import defaultdict
from typing import Any

from django import template
from django.template import Context
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from league.core.rules.words import percent
from league.rulebooks.rules.base import TRACKS, UNUSABLE, Track
from league.rulebooks.templatetags.skills import rules_of_page
from pitches.drawing import NO_MEMORIALS, Memorials, draw
from pitches.models import Ground
from pitches.rules.levels import Levels
from pitches.rules.scenes import Scene, scene_of

register = template.Library()


@register.filter
def chance(share: float) -> str:
    """A forecast's chance in whole percent, which never claims to be certain."""
    whole = round(share * 100)
    if whole == 0:
        return _("under %(chance)s") % {"chance": percent(1)}
    return _("over %(chance)s") % {"chance": percent(99)} if whole == 100 else percent(whole)


@register.simple_tag
def pitch_drawing(
    levels: Levels,
    scene: Scene,
    closed: bool | None = None,
    large: bool = False,
    memorials: Memorials = NO_MEMORIALS,
) -> SafeString:
    """The pitch as inline SVG, as wide as its container.

    A track at 20 tapes it off. Pass `closed` where that 20 may be lent, or a match is still on.
    """
    figures = tuple(int(levels[track]) for track in TRACKS)
    taped = UNUSABLE in figures if closed is None else bool(closed)
    return SafeString(draw(figures, scene, memorials, closed=taped, large=large))


@register.simple_tag(takes_context=True)
def ground_scene(context: Context, ground: Ground) -> Scene:
    """Written out, it is the ground's roof and climate."""
    return scene_of(ground.roof_kind, ground.climate, rules_of_page(context))


@register.simple_tag(takes_context=True)
def ground_drawing(context: Context, ground: Ground, **options: Any) -> SafeString:
    return pitch_drawing(ground.levels, ground_scene(context, ground), ground.closed, **options)


@register.simple_tag(takes_context=True)
def grounds_by_level(context: Context, track: Track) -> dict[str, list[Ground]]:
    """The league's grounds, by where each stands on one track today."""
    kept: Any = context["page_memo"]
    if "grounds" not in kept:
        kept["grounds"] = list(Ground.objects.filter(league=context["league"], reserved=False))
    found = defaultdict(list)
    for ground in kept["grounds"]:
        found[str(ground.levels[track])].append(ground)
    return dict(found)


@register.filter
def at_level(grounds: dict[str, list[Ground]], level: str) -> list[Ground]:
    return grounds.get(level, []) if grounds else []
