"""A ground's history as SVG: a panel for each track, and a column for each step.

Distances across are percentages and distances down are pixels, so the chart fills any width
while its words keep their size.
"""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby

from django.utils.translation import gettext as _

from league.rulebooks.rules.base import TRACK_NAMES, UNUSABLE, Track
from league.rulebooks.rules.tables import PitchTable
from pitches.rules.levels import Levels, move_in_words
from pitches.rules.story import HistoryStep

FLAGS, HEADING, FOOT = 20, 32, 24
# Pixels a level: one track alone has room to name every level.
SCALE, SCALE_ALONE = 4, 16
MOST_DOTS = 60
# About how many letters fit across the chart on a phone, and on a wide screen.
LETTERS = {"narrow-only": 42, "wide-only": 90}
MARGIN_LETTERS = 12

CLOSED_FLAG = '<path class="closed-flag" d="M-5-5 5 5M5-5-5 5"/>'
NEW_FLAG = '<path class="new-flag" d="M0-7 7 6H-7z"/>'
HATCH = (
    '<pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(45)"><path class="hatch" d="M1 0v6"/></pattern>'
)


def chart(
    steps: Sequence[HistoryStep], opening: Levels, cells: PitchTable, link: Callable[[int], str]
) -> str:
    """A panel for each track in `opening`, which has the levels before the first step."""
    return _Chart(steps, opening, cells).svg(link)


class _Chart:
    def __init__(self, steps: Sequence[HistoryStep], opening: Levels, cells: PitchTable) -> None:
        self.steps, self.opening, self.cells = steps, opening, cells
        self.alone = len(opening) == 1
        self.scale = SCALE_ALONE if self.alone else SCALE
        self.panel_height = HEADING + UNUSABLE * self.scale
        self.bottom = FLAGS + len(opening) * self.panel_height
        # Step n stands at n + 1, which leaves room for the levels before and after them all.
        self.span = len(steps) + 1

    def across(self, place: float) -> str:
        return f"{100 * place / self.span:.4g}%"

    def svg(self, link: Callable[[int], str]) -> str:
        panels = (
            self.panel(track, FLAGS + HEADING + number * self.panel_height)
            for number, track in enumerate(self.opening)
        )
        parts = (HATCH, *self.closures(), *self.flags(), *self.seasons(), *panels)
        label = _("The levels, step by step. The table below has the same figures.")
        return (
            f'<svg class="chart" width="100%" height="{self.bottom + FOOT}" role="group" '
            f'aria-label="{escape(label)}">'
            f'<g aria-hidden="true">{"".join(parts)}</g>{"".join(self.links(link))}</svg>'
        )

    def name(self, track: Track, level: int) -> str:
        cell = self.cells.cell(track, level)
        return escape(cell.shown_name) if cell else ""

    def panel(self, track: Track, top: int) -> str:
        level = self.opening[track]
        line, dots = f"M0 {UNUSABLE - level}", []
        for place, step in enumerate(self.steps, 1):
            for change in step.changes:
                if change.track == track:
                    level = change.after
                    line += f"H{place}V{UNUSABLE - level}"
                    lent = "" if change.beneath is None else ' class="lent"'
                    if lent or len(self.steps) <= MOST_DOTS:
                        down = (UNUSABLE - level) * self.scale
                        dots.append(f'<circle{lent} cx="{self.across(place)}" cy="{down}" r="3"/>')
        line += f"H{self.span}"
        rules, names = self.scale_of(track)
        ending = f"{level} {self.name(track, level)}"
        return (
            f'<g class="{track}" transform="translate(0 {top})">{rules}'
            f'<svg height="{UNUSABLE * self.scale}" viewBox="0 0 {self.span} {UNUSABLE}" '
            f'preserveAspectRatio="none"><path class="area" d="{line}V{UNUSABLE}H0z"/>'
            f'<path class="line" d="{line}"/></svg>{"".join(dots)}{names}'
            f'<text class="title" y="-9">{TRACK_NAMES[track]}</text>'
            f'<text class="ending" x="100%" y="-9">{ending}</text></g>'
        )

    def scale_of(self, track: Track) -> tuple[str, str]:
        """The rules that go behind a track's line, and the names that go in front of it."""
        rules, names = [], []
        for level in range(0, UNUSABLE + 1, 1 if self.alone else 5):
            down = (UNUSABLE - level) * self.scale
            edge = ' class="edge"' if level in (0, UNUSABLE) else ""
            rules.append(
                f'<line{edge} x2="100%" y1="{down}" y2="{down}"/>'
                f'<text class="level" x="-5" y="{down + 4}">{level}</text>'
            )
            if name := self.name(track, level):
                names.append(f'<text class="name" x="3" y="{down + 4}">{name}</text>')
        return "".join(rules), "".join(names)

    def closures(self) -> Iterator[str]:
        start = 0
        states = [self.steps[0].closed_before, *(step.closed for step in self.steps)]
        for closed, run in groupby(states):
            length = len(list(run))
            if closed:
                yield (
                    f'<rect fill="url(#hatch)" x="{self.across(start)}" y="{FLAGS}" '
                    f'width="{self.across(length)}" height="{self.bottom - FLAGS}"/>'
                )
            start += length

    def flags(self) -> Iterator[str]:
        for place, step in enumerate(self.steps, 1):
            x = self.across(place)
            if step.closes:
                yield f'<svg x="{x}" y="7">{CLOSED_FLAG}</svg>'
            if step.new_pitch:
                # Lower than a closure's flag, which is often only one step before it.
                yield (
                    f'<line class="relaid" x1="{x}" x2="{x}" y1="{FLAGS}" y2="{self.bottom}"/>'
                    f'<svg x="{x}" y="{FLAGS + 1}">{NEW_FLAG}</svg>'
                )

    def seasons(self) -> Iterator[str]:
        """A tick where each season begins, and as many of their names as there is room for."""
        start, y, free = 0.0, self.bottom, dict.fromkeys(LETTERS, 0.0)
        for season, run in groupby(step.occasion.season for step in self.steps):
            x = self.across(start)
            yield f'<line class="edge" x1="{x}" x2="{x}" y1="{y}" y2="{y + 8}"/>'
            name = season if len(season) <= 24 else season[:23] + "…"
            for screen, letters in LETTERS.items():
                room = letters - MARGIN_LETTERS if self.alone else letters
                end = start + (len(name) + 1) * self.span / room
                if free[screen] <= start and end <= self.span * 1.02:
                    free[screen] = end
                    yield f'<text class="{screen}" x="{x}" y="{y + 20}">{escape(name)}</text>'
            start += len(list(run)) + (0 if start else 0.5)

    def links(self, link: Callable[[int], str]) -> Iterator[str]:
        """The chart's links. They are no stops for the keyboard, which has the table's links."""
        width = self.across(1)
        for place, step in enumerate(self.steps, 1):
            occasion, changes = step.occasion, step.changes
            moves = ", ".join(move_in_words(c.track, c.before, c.after) for c in changes)
            title = " · ".join(filter(None, (moves, occasion.match, occasion.words)))
            yield (
                f'<a href="{escape(link(occasion.cause_id))}" tabindex="-1">'
                f'<title>{escape(title)}</title><rect x="{self.across(place - 0.5)}" '
                f'width="{width}" height="{self.bottom}"/></a>'
            )
