"""The weather and the pitch during a match: what they do, and how they change."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from league.core.rules.cup import Option
from league.core.rules.dice import parse_dice
from league.core.rules.fold import Op
from league.rulebooks.rules.base import TRACKS, UNUSABLE, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.traits import BaseTrait, Modifier, Settles, Topic, Trait
from matches.rules.log.field import PitchChanged, TrackSettled, WeatherChanged
from matches.rules.log.state import State, Weather
from matches.rules.play.table import Table
from pitches.rules.levels import cells_in_play

T = TypeVar("T", bound=BaseTrait)


class InForce(NamedTuple):
    source: str
    trait: Trait
    track: Track | None = None


def in_force(state: State, rules: Rules) -> Iterator[InForce]:
    """Everything that the weather and the four tracks do at this moment."""
    weather = state.weather
    for row in rules.weather.rows:
        if row.name == weather.name and not state.indoors:
            for band in row.bands:
                if band.from_level <= weather.level or not row.has_level:
                    yield from (InForce(weather.name, trait) for trait in band.traits)
    for track, level in state.levels.items():
        if _settling(track, level, rules):
            level = state.settled.get(track, level)
        for cell in cells_in_play(track, level, rules):
            for trait in cell.traits:
                if not isinstance(trait, Settles):
                    yield InForce(cell.name, trait, track)


def traits(table: Table, kind: type[T]) -> list[tuple[str, T]]:
    """The traits of one kind that are in force, each with the name of its source."""
    found = in_force(table.state, table.rules)
    return [(each.source, each.trait) for each in found if isinstance(each.trait, kind)]


def modifiers(table: Table, topic: Topic) -> Counter[str]:
    """The modifiers in force on a topic, by the name of their source."""
    amounts = Counter[str]()
    for source, trait in traits(table, Modifier):
        if trait.topic == topic:
            amounts[source] += trait.amount
    return amounts


def _settling(track: Track, level: int, rules: Rules) -> Settles | None:
    cell = rules.pitch.cell(track, level)
    return next((t for t in cell.traits if isinstance(t, Settles)), None) if cell else None


def settle_tracks(table: Table) -> None:
    for track in TRACKS:
        level = table.state.pitch[track].value
        settles = _settling(track, level, table.rules)
        if settles is None or track in table.state.settled:
            continue
        name = _level_name(table, track, level)
        worse = _level_name(table, track, settles.plays_as)
        roll = table.cup.roll(
            f"settle_{track}", "d6", f"{name} plays as {worse} on {settles.needs}+"
        )
        table.do(TrackSettled(track, settles.plays_as if roll >= settles.needs else level))
        outcome = f"plays as {worse}" if roll >= settles.needs else "has no effect"
        table.say(f"{name} ({track.title()} {level}) {outcome} in this match (d6: {roll}).")


def _level_name(table: Table, track: Track, level: int) -> str:
    cell = table.rules.pitch.cell(track, level)
    return cell.name if cell else f"{track.title()} {level}"


def change_pitch(table: Table, track: Track, op: Op, amount: int, why: str) -> None:
    before = table.state.lasting_pitch[track]
    table.do(PitchChanged(track, op, amount, why))
    after = table.state.lasting_pitch[track]
    cell = table.rules.pitch.cell(track, after.value)
    now = f": {cell.name}" if cell and after.value != before.value else ""
    table.say(f"{track.title()} {before.value} to {after.value} ({why}){now}.")
    if (own := table.state.pitch[track].value) != after.value and table.state.phase != "full_time":
        table.say(f"This match goes on with its own pitch, at {track.title()} {own}.")
    setting = table.state.setting
    if after == (UNUSABLE, None) and before != after and setting.ground and setting.wears:
        table.say(f"{setting.ground} is closed to later matches.")


def roll_weather(table: Table, level_dice: str = "") -> None:
    if table.state.indoors:
        table.say("No weather reaches under the roof.")
        return
    table.do(WeatherChanged(draw_weather(table, table.state.setting.climate, level_dice)))


def draw_weather(table: Table, climate: str, level_dice: str = "", shift: int = 0) -> Weather:
    """A coach may move the roll by up to `shift`, either way."""
    skies = table.rules.weather_in(climate)
    roll = table.cup.roll("weather", skies.dice, "The weather")
    near = [total for total in parse_dice(skies.dice).totals if abs(total - roll) <= shift]
    nearest: dict[str, int] = {}
    for total in sorted(near, key=lambda total: abs(total - roll)):
        nearest.setdefault(skies.row(total).name, total)
    options = [Option(str(total), name) for name, total in nearest.items()]
    total = int(table.cup.choose("shifted", f"The roll is {roll}. Which weather is it?", options))
    row, level = skies.row(total), 0
    dice = f"{skies.dice}: {roll}" + (f", moved to {total}" if total != roll else "")
    if own := table.rules.climate(climate):
        dice = f"{own.name}, {dice}"
    if row.fixed_level:
        level = row.fixed_level
    elif row.has_level:
        level_dice = level_dice or skies.level_dice
        level = table.cup.roll("level", level_dice, f"The level of the {row.name}")
        dice += f", {level_dice}: {level}"
    weather = Weather(row.name, level, row.track)
    table.say(f"The weather is {weather.label} ({dice}).")
    return weather
