"""A pitch seen from above, as SVG.

Each track wears it with a shape of its own, so that it reads without colour: Dry cracks it, Wet
leaves puddles, Icy brings flakes and frost from the edges, and Cut tears it from the middle out.
Marks come from fixed seeds, so a higher level keeps those of a lower one and adds to them.
"""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from league.core.rules.words import with_note
from league.rulebooks.rules.base import ROOFS, TRACKS, Roof
from pitches.rules.levels import levels_in_words
from pitches.rules.scenes import Scene
from pitches.surroundings import surroundings

WIDTH, HEIGHT = 280, 170
# How many more marks the large drawing has.
DENSITY = 4
# The middle and the length of each puddle, in the order in which they fill.
PUDDLES = ((58, 124, 20), (214, 46, 22), (196, 128, 16), (72, 44, 16), (246, 98, 6), (28, 78, 6))
FILTERS = (
    '<filter id="rough" filterUnits="userSpaceOnUse" x="-20" y="-20" width="320" height="210">'
    '<feTurbulence type="fractalNoise" baseFrequency=".06" numOctaves="4" seed="4"/>'
    '<feDisplacementMap in="SourceGraphic" scale="26" xChannelSelector="R" yChannelSelector="G"/>'
    '</filter><filter id="soft" filterUnits="userSpaceOnUse" x="0" y="0" width="280" height="170">'
    '<feTurbulence type="fractalNoise" baseFrequency=".045" seed="9"/>'
    '<feDisplacementMap in="SourceGraphic" scale="14" xChannelSelector="R" yChannelSelector="G"/>'
    '<feGaussianBlur stdDeviation=".3"/></filter>'
)
GRAIN = (
    '<filter id="grain"><feTurbulence type="fractalNoise" baseFrequency="1.3 .7"/>'
    '<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .6 0 0 0 -.25"/></filter>'
    '<path fill="#000" filter="url(#grain)" d="M0 0h280v170H0z"/>'
)
# A dome has a round rim and ribs of glass; a hall or a cavern is dark but for its lamps.
ROOF_SHAPES: dict[Roof, str] = {
    "open": "",
    "dome": (
        '<path fill="#2c3e50d0" d="M0 0v170h280V0zm64 3h152q61 0 61 61v42q0 61-61 61H64q-61 0-61-61'
        'V64Q3 3 64 3"/><g stroke="#dff1ff" stroke-opacity=".6" stroke-width=".8">'
        '<rect x="3" y="3" width="274" height="164" rx="56" stroke-width="4"/>'
        '<ellipse cx="140" cy="85" rx="45" ry="82"/><ellipse cx="140" cy="85" rx="95" ry="82"/>'
        '<ellipse cx="140" cy="85" rx="137" ry="48"/></g>'
    ),
    "indoor": (
        '<path stroke="#17130f55" stroke-width="30" d="M0 0h280v170H0z"/>'
        '<path stroke="#2b2520" stroke-width="15" d="M0 0h280v170H0z"/>'
        '<path stroke="#ffd977" stroke-width="5" stroke-dasharray="0 40" '
        'd="M20 4h241M20 166h241"/>'
    ),
}


class Memorials(NamedTuple):
    """How many have died on a pitch, and how many trophies have been won on it."""

    deaths: int = 0
    trophies: int = 0


NO_MEMORIALS = Memorials()
MOST_CROSSES, MOST_CUPS = 13, 6


def draw(
    levels: tuple[int, ...], scene: Scene, memorials: Memorials, *, closed: bool, large: bool
) -> str:
    pitch = _("Closed pitch") if closed else _("The pitch")
    where = scene.climate if scene.roof == "open" else ROOFS[scene.roof]
    label = f"{with_note(pitch, where)}: {levels_in_words(dict(zip(TRACKS, levels, strict=True)))}"
    return (
        f'<svg class="pitch-art" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'aria-label="{escape(label)}" fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f"{_shapes(levels, scene, memorials, large)}{_tape() if closed else ''}</svg>"
    )


@lru_cache(maxsize=512)
def _shapes(levels: tuple[int, ...], scene: Scene, memorials: Memorials, large: bool) -> str:
    """They hold no words, so they are kept for readers of every language."""
    dry, wet, icy, cut = levels
    marks = DENSITY if large else 1
    layers = (
        FILTERS if large else "",
        _turf(dry),
        _chalk(large),
        _filtered(_mud(cut), "rough", large),
        GRAIN if large else "",
        _filtered(_frost(icy), "rough", large),
        _strokes(_cracks(dry, marks), "#4d3009", 0.7 if large else 1.4),
        _filtered(_puddles(wet), "soft", large),
        _strokes(_ripples(wet), "#e3f1ff", 0.9 if large else 1.4),
        _divots(cut, marks),
        _strokes(_flakes(icy, marks), "#fff", 0.8 if large else 1.5),
        ROOF_SHAPES[scene.roof],
        surroundings(scene.track),
        _memorials(memorials),
    )
    return "".join(layers)


def _memorials(memorials: Memorials) -> str:
    """Crosses stand in one wide zone, and cups in the other."""
    crosses = "".join(
        f"M{48 + 15 * n} 140v14m-4-9h8" for n in range(min(memorials.deaths, MOST_CROSSES))
    )
    cups = "".join(
        f"M{48 + 17 * n} 17h11q0 8-4 9v3h3v2h-9v-2h3v-3q-4-1-4-9z"
        for n in range(min(memorials.trophies, MOST_CUPS))
    )
    drawn = ""
    if crosses:
        drawn += _strokes(iter([crosses]), "#1d211c", 4) + _strokes(iter([crosses]), "#fffcf3", 2)
    if cups:
        drawn += f'<path fill="#f2c14e" stroke="#1d211c" d="{cups}"/>'
    return drawn


def _filtered(shapes: str, name: str, large: bool) -> str:
    return f'<g filter="url(#{name})">{shapes}</g>' if shapes and large else shapes


def _strokes(paths: Iterator[str], colour: str, width: float) -> str:
    path = "".join(paths).replace(" -", "-")
    return f'<path stroke="{colour}" stroke-width="{width}" d="{path}"/>' if path else ""


def _turf(dry: int) -> str:
    grass, straw = (52, 132, 66), (205, 170, 92)
    colour = bytes(round(a + (b - a) * dry / 20) for a, b in zip(grass, straw, strict=True)).hex()
    return (
        f'<path fill="#{colour}" d="M0 0h280v170H0z"/><path stroke="#0001" stroke-width="170" '
        'stroke-linecap="butt" stroke-dasharray="20" d="M0 85h280"/>'
    )


def _chalk(large: bool) -> str:
    """The 26 by 15 squares, with end zones, wide zones and the line of scrimmage."""
    lines = "M10 10h260v150H10zm10 0v150M260 10v150M140 10v150M20 50h240M20 120h240"
    chalk = f'<path stroke="#fffc" stroke-width="{1 if large else 1.5}" d="{lines}"/>'
    if not large:
        return chalk
    corners = "".join(f"M30 {y}h221" for y in range(20, 160, 10))
    return f'{chalk}<path stroke="#fff7" stroke-dasharray="0 10" d="{corners}"/>'


def _mud(cut: int) -> str:
    if not cut:
        return ""
    return "".join(
        f'<ellipse cx="140" cy="85" rx="{wide}" ry="{tall}" fill="#6b4524{opacity}"/>'
        for wide, tall, opacity in (
            (6 + cut * 6, 22 + cut * 3, "70"),
            (cut * 4, 8 + cut * 3, "c0"),
        )
    )


def _frost(icy: int) -> str:
    return "".join(
        f'<path stroke="#eaf8ff{opacity}" stroke-width="{width}" d="M-4-4h288v178H-4z"/>'
        for width, opacity in ((12 + icy * 6, "60"), (8 + icy * 3, "90"))
        if icy
    )


def _puddle_depths(wet: int) -> Iterator[tuple[int, int, int, int]]:
    for number, (x, y, length) in enumerate(PUDDLES):
        if (filled := wet - 3 * number) > 0:
            yield x, y, length, 4 + round(filled * 2.2)


def _puddles(wet: int) -> str:
    pools = "".join(
        f'<ellipse cx="{x}" cy="{y}" rx="{(length + depth * 3) // 4 + 2}" ry="{depth // 2}"/>'
        for x, y, length, depth in _puddle_depths(wet)
    )
    return f'<g fill="#4a86c8d8" stroke="#23452c66" stroke-width="4">{pools}</g>' if pools else ""


def _ripples(wet: int) -> Iterator[str]:
    for x, y, _length, depth in _puddle_depths(wet):
        if depth >= 10:
            yield f"M{x - 6} {y}q3-3 6 0t6 0" + ("m-6 7q3-3 6 0t6 0" if depth >= 28 else "")


def _spread(count: int, start: float) -> Iterator[tuple[int, int]]:
    """Points that cover the pitch evenly however few are taken: a low-discrepancy sequence."""
    for number in range(count):
        across, down = (start + number * 0.7549) % 1, (start + number * 0.5698) % 1
        yield round(14 + across * (WIDTH - 28)), round(14 + down * (HEIGHT - 28))


def _cracks(dry: int, marks: int) -> Iterator[str]:
    random = Random(1)
    for x, y in _spread((dry * marks + 1) // 2, 0.27):
        heading = random.random() * tau
        steps = [_step(heading + bend * random.uniform(0.3, 0.9), 8) for bend in (1, -1, 1)]
        (back_x, back_y), (fork_x, fork_y) = steps[-1], _step(heading - 1.2, 7)
        crack = " ".join(f"{dx} {dy}" for dx, dy in steps)
        yield f"M{x} {y}l{crack}m{-back_x} {-back_y} {fork_x} {fork_y}"


def _divots(cut: int, marks: int) -> str:
    """Scoops of turf, torn out further from the line of scrimmage as the level rises."""
    random, scoops = Random(2), []
    for number in range(cut * marks):
        reach = 16 + 6 * number / marks
        x, y = 136 + random.uniform(-reach, reach), 18 + (number * 0.618 + 0.5) % 1 * 134
        heading, length = random.gauss(0, 0.6), random.uniform(5, 10) + (5 if marks == 1 else 0)
        (bend_x, bend_y), (dx, dy) = _step(heading + 0.8, length * 0.75), _step(heading, length)
        scoops.append(f"M{x:.0f} {y:.0f}q{bend_x} {bend_y} {dx} {dy}z")
    lip = 'stroke="#a87c48" stroke-width=".5" ' if marks > 1 else ""
    path = "".join(scoops).replace(" -", "-")
    return f'<path fill="#2a190d" {lip}d="{path}"/>' if path else ""


def _flakes(icy: int, marks: int) -> Iterator[str]:
    for x, y in _spread((icy * marks + 1) // 2, 0.83):
        yield f"M{x} {y}h8m-6-3 4 6m0-6-4 6" if marks == 1 else f"M{x} {y}h5m-3.7-2 2.4 4m0-4-2.4 4"


def _step(heading: float, length: float) -> tuple[int, int]:
    return round(cos(heading) * length), round(sin(heading) * length)


def _tape() -> str:
    word = escape(pgettext("tape across a pitch", "CLOSED"))
    return (
        '<g transform="rotate(-12 140 85)"><path fill="#f2c14e" stroke="#111" stroke-width="3" '
        'd="M-20 67h320v36H-20z"/><text x="140" y="94" fill="#111" font-size="26" '
        f'font-weight="800" text-anchor="middle">{word}</text></g>'
    )
