"""The tables of the house rules: kick-off, Chaos, weather and pitch."""

from collections import defaultdict

from msgspec.structs import replace

from league.core.rules.translation import gettext as _
from league.core.rules.translation import pgettext
from league.rulebooks.rules.base import UNUSABLE, Count, DiceName, Level, Name, Part, Text, Track
from league.rulebooks.rules.happenings import Happening
from league.rulebooks.rules.traits import Trait, describe_traits


class EventRow(Part, frozen=True):
    rolls: tuple[Count, ...]
    name: Name
    effects: tuple[Happening, ...] = ()
    # Under a roof, play the row that this roll gives instead.
    indoors: Count | None = None
    # The league's own words, shown in place of those that follow from the effects.
    wording: Text = ""


class EventTable(Part, frozen=True):
    dice: DiceName
    rows: tuple[EventRow, ...]

    def row(self, roll: int) -> EventRow:
        return next(row for row in self.rows if roll in row.rolls)

    def row_played(self, roll: int, *, indoors: bool) -> EventRow:
        row = self.row(roll)
        return self.row(row.indoors) if indoors and row.indoors is not None else row


class WeatherBand(Part, frozen=True):
    from_level: Level
    traits: tuple[Trait, ...]


class WeatherRow(Part, frozen=True):
    rolls: tuple[Count, ...]
    name: Name
    has_level: bool = True
    track: Track | None = None
    # Every band at or below the level applies.
    bands: tuple[WeatherBand, ...] = ()
    # None: the level is rolled.
    fixed_level: Level | None = None


class WeatherTable(Part, frozen=True):
    dice: DiceName
    level_dice: DiceName
    rows: tuple[WeatherRow, ...]

    @property
    def rolls_levels(self) -> bool:
        return any(row.has_level and not row.fixed_level for row in self.rows)

    def row(self, roll: int) -> WeatherRow:
        return next(row for row in self.rows if roll in row.rolls)


class ClimateRow(Part, frozen=True):
    rolls: tuple[Count, ...]
    # The name of a row of the weather table.
    weather: Name


class Climate(Part, frozen=True):
    """How often a ground has each kind of weather."""

    name: Name
    dice: DiceName = "2d6"
    rows: tuple[ClimateRow, ...] = ()
    # The track that it is drawn for, and that is worn when a ground starts worn.
    track: Track | None = None

    @property
    def key(self) -> str:
        """How a ground, a table and a scenario name it."""
        return self.name.lower()

    def with_weather_renamed(self, old: str, new: str) -> "Climate":
        rows = (replace(row, weather=new) if row.weather == old else row for row in self.rows)
        return replace(self, rows=tuple(rows))

    def applied_to(self, table: WeatherTable) -> WeatherTable:
        rolls: dict[str, tuple[int, ...]] = defaultdict(tuple)
        for row in self.rows:
            rolls[row.weather] += row.rolls
        rows = (replace(row, rolls=rolls[row.name]) for row in table.rows if rolls[row.name])
        return replace(table, dice=self.dice, rows=tuple(sorted(rows, key=lambda row: row.rolls)))


class Cell(Part, frozen=True):
    level: Level
    name: Name
    traits: tuple[Trait, ...] = ()

    @property
    def shown_name(self) -> str:
        """Not by `term`, which would take the level Unsteady for the skill."""
        return pgettext("rulebook", self.name)

    @property
    def text(self) -> str:
        if self.level == UNUSABLE:
            return _("The ground is closed, and its matches move to the away ground")
        return describe_traits(self.traits)


class PitchTable(Part, frozen=True):
    """A level without a cell has no name and no effect."""

    dry: tuple[Cell, ...]
    wet: tuple[Cell, ...]
    icy: tuple[Cell, ...]
    cut: tuple[Cell, ...]

    def cells(self, track: Track) -> tuple[Cell, ...]:
        cells: tuple[Cell, ...] = getattr(self, track)
        return cells

    def cell(self, track: Track, level: int) -> Cell | None:
        return next((cell for cell in self.cells(track) if cell.level == level), None)
