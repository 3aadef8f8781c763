"""What the levels of a pitch mean."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from league.core.rules.translation import gettext as _
from league.core.rules.translation import pgettext
from league.rulebooks.rules.base import TEMPERATE, TRACK_NAMES, TRACKS, UNUSABLE, Roof, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.tables import Cell

Levels: TypeAlias = Mapping[Track, int]
STANDARD: Levels = dict.fromkeys(TRACKS, 0)


class Pitch(NamedTuple):
    """A ground between matches: all that its future depends on."""

    levels: Levels
    roof: Roof
    climate: str = TEMPERATE

    @property
    def closed(self) -> bool:
        return UNUSABLE in self.levels.values()


class TrackReading(NamedTuple):
    """One track as it stands, for a page. Its name and text are translated."""

    track: Track
    level: int
    name: str
    text: str


def readings(levels: Levels, rules: Rules) -> list[TrackReading]:
    return [reading(track, levels[track], rules) for track in TRACKS]


def next_readings(levels: Levels, rules: Rules) -> list[TrackReading]:
    """For each track that can still rise, the next level that has a name."""
    ahead = {
        track: [cell.level for cell in rules.pitch.cells(track) if cell.level > levels[track]]
        for track in TRACKS
    }
    return [reading(track, min(named), rules) for track, named in ahead.items() if named]


def reading(track: Track, level: int, rules: Rules) -> TrackReading:
    cell = rules.pitch.cell(track, level)
    if cell is None:
        return TrackReading(track, level, "" if level else pgettext("pitch level", "Standard"), "")
    return TrackReading(track, level, cell.shown_name, cell.text)


def levels_in_words(levels: Levels) -> str:
    return ", ".join(f"{TRACK_NAMES[track]} {level}" for track, level in levels.items())


def move_in_words(track: Track, before: int, after: int) -> str:
    words = (
        _("%(track)s stays at %(after)s")
        if before == after
        else _("%(track)s %(before)s to %(after)s")
    )
    return words % {"track": TRACK_NAMES[track], "before": before, "after": after}


def cells_in_play(track: Track, level: int, rules: Rules) -> Iterator[Cell]:
    """The rows that apply during a match. One that reaches 20 is finished on row 19."""
    level = min(level, UNUSABLE - 1)
    for cell in rules.pitch.cells(track):
        if cell.level == level or (rules.options.stack_pitch_rows and cell.level < level):
            yield cell
