"""The weather and the pitch during a match: what they do, and how they change."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from league.core.rules.cup import Option
from league.core.rules.dice import parse_dice
from league.core.rules.fold import Op
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.base import TRACK_NAMES, TRACKS, UNUSABLE, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.traits import BaseTrait, Modifier, Settles, Topic, Trait
from matches.rules.log.field import PitchChanged, TrackSettled, WeatherChanged
from matches.rules.log.state import State, Weather
from matches.rules.play.table import Table, labelled
from pitches.rules.levels import cells_in_play

T = TypeVar("T", bound=BaseTrait)


class InForce(NamedTuple):
    # As it is shown.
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
                    yield from (InForce(term(weather.name), trait) for trait in band.traits)
    for track, level in state.levels.items():
        if _settling(track, level, rules):
            level = state.settled.get(track, level)
        for cell in cells_in_play(track, level, rules):
            for trait in cell.traits:
                if not isinstance(trait, Settles):
                    yield InForce(cell.shown_name, trait, track)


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
        names = {
            "name": _level_name(table, track, level),
            "other": _level_name(table, track, settles.plays_as),
        }
        label = _("%(name)s plays as %(other)s on %(needs)s+") % {**names, "needs": settles.needs}
        roll = table.cup.roll(f"settle_{track}", "d6", label)
        table.do(TrackSettled(track, settles.plays_as if roll >= settles.needs else level))
        if roll >= settles.needs:
            line = _("%(name)s (%(level)s) plays as %(other)s in this match (d6: %(roll)s).")
        else:
            line = _("%(name)s (%(level)s) has no effect in this match (d6: %(roll)s).")
        table.say(line % {**names, "level": f"{TRACK_NAMES[track]} {level}", "roll": roll})


def _level_name(table: Table, track: Track, level: int) -> str:
    cell = table.rules.pitch.cell(track, level)
    return cell.shown_name if cell else f"{TRACK_NAMES[track]} {level}"


def change_pitch(table: Table, track: Track, op: Op, amount: int, why: str) -> None:
    before = table.state.lasting_pitch[track]
    table.do(PitchChanged(track, op, amount, why))
    after = table.state.lasting_pitch[track]
    cell = table.rules.pitch.cell(track, after.value)
    name = TRACK_NAMES[track]
    change = _("%(track)s %(before)s to %(after)s (%(why)s)")
    change %= {"track": name, "before": before.value, "after": after.value, "why": why}
    if cell and after.value != before.value:
        change = labelled(change, cell.shown_name)
    table.say(f"{change}.")
    if (own := table.state.pitch[track].value) != after.value and table.state.phase != "full_time":
        line = _("This match goes on with its own pitch, at %(track)s %(level)s.")
        table.say(line % {"track": name, "level": own})
    setting = table.state.setting
    if after == (UNUSABLE, None) and before != after and setting.ground and setting.wears:
        table.say(_("%(ground)s is closed to later matches.") % {"ground": setting.ground})


def roll_weather(table: Table, level_dice: str = "") -> None:
    if table.state.indoors:
        table.say(_("There is no weather under a roof."))
        return
    table.do(WeatherChanged(draw_weather(table, table.state.setting.climate, level_dice)))


def draw_weather(table: Table, climate: str, level_dice: str = "", shift: int = 0) -> Weather:
    """A coach may move the roll by up to `shift`, either way."""
    skies = table.rules.weather_in(climate)
    roll = table.cup.roll("weather", skies.dice, _("The weather"))
    near = [total for total in parse_dice(skies.dice).totals if abs(total - roll) <= shift]
    nearest: dict[str, int] = {}
    for total in sorted(near, key=lambda total: abs(total - roll)):
        nearest.setdefault(skies.row(total).name, total)
    options = [Option(str(total), term(name)) for name, total in nearest.items()]
    question = _("The roll is %(roll)s. Which weather is it?") % {"roll": roll}
    total = int(table.cup.choose("shifted", question, options))
    row, level = skies.row(total), 0
    dice = labelled(skies.dice, roll)
    if total != roll:
        dice = _("%(dice)s, moved to %(total)s") % {"dice": dice, "total": total}
    if own := table.rules.climate(climate):
        dice = f"{term(own.name)}, {dice}"
    if row.fixed_level:
        level = row.fixed_level
    elif row.has_level:
        level_dice = level_dice or skies.level_dice
        label = _("The level of the %(weather)s") % {"weather": term(row.name)}
        level = table.cup.roll("level", level_dice, label)
        dice += f", {labelled(level_dice, level)}"
    weather = Weather(row.name, level, row.track)
    table.say(
        _("The weather is %(weather)s (%(dice)s).") % {"weather": weather.label, "dice": dice}
    )
    return weather
