"""What differs between two rulebooks, in words."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from league.core.rules.words import counted, gold, listed
from league.rulebooks.rules.base import STATS, Part
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.describe import (
    describe_band,
    describe_effect,
    describe_row,
    describe_weather,
)
from league.rulebooks.rules.game import CasualtyRow, Inducement, Title
from league.rulebooks.rules.happenings import Happening
from league.rulebooks.rules.labels import choice_label, label_of
from league.rulebooks.rules.outline import Path, dice_at, listing_of, place_of, slots_of, title_of
from league.rulebooks.rules.rolls import write_rolls
from league.rulebooks.rules.rosters import Position, Race, Skill
from league.rulebooks.rules.tables import Cell, EventRow, WeatherBand, WeatherRow

_WHEN_EMPTY = {"allowed_races": "every race"} | dict.fromkeys(
    ("new_pitch", "repair", "dome"), "not for sale"
)


class RuleChange(NamedTuple):
    path: Path
    place: str
    # A field's label, or "Added" or "Removed".
    what: str
    before: str = ""
    after: str = ""


def changes_between(old: Rules, new: Rules) -> list[RuleChange]:
    return list(_Comparison(old, new).parts(old, new, ()))


def summary_of(part: Any) -> str:
    """What an entry, or an effect, says in a line."""
    match part:
        case EventRow():
            return describe_row(part)
        case WeatherRow():
            return describe_weather(part)
        case WeatherBand():
            return describe_band(part)
        case Cell():
            return part.text or "No effect"
        case CasualtyRow():
            return "the player dies" if part.dead else part.lasting_effects or "no lasting effect"
        case Race():
            names = listed(position.name for position in part.positions) or "No positions"
            return f"{names}. Re-rolls cost {gold(part.reroll_cost)}."
        case Position():
            stats = ", ".join(f"{stat.upper()} {getattr(part, stat)}" for stat in STATS)
            return f"0-{part.most} at {gold(part.cost)}. {stats}. {', '.join(part.skills)}".strip()
        case Skill():
            barred = f"; not with {listed(part.barred_with)}" if part.barred_with else ""
            return part.category + barred
        case Inducement():
            return f"0-{part.most} at {gold(part.cost)}. {part.text}"
        case Title():
            return f"{part.name} from {counted(part.spp, 'point')}."
        case _ if isinstance(part, Happening):
            return describe_effect(part)
    return f"{part.text}."


def shown(field: str, value: Any, dice: str = "") -> str:
    """A field's value in words."""
    if value is None or value in ("", (), {}):
        return _WHEN_EMPTY.get(field, "none")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, dict):
        return listed(f"{race} {gold(cost)}" for race, cost in value.items())
    if isinstance(value, str):
        return choice_label(field, value)
    if field == "rolls":
        return write_rolls(value, dice)
    if isinstance(value[0], Part):
        return " ".join(map(summary_of, value))
    return listed(choice_label(field, each) for each in value)


class _Comparison(NamedTuple):
    old: Rules
    new: Rules

    def parts(self, old: Part, new: Part, path: Path) -> Iterator[RuleChange]:
        for name, slot in slots_of(type(new)).items():
            was, now, here = getattr(old, name), getattr(new, name), (*path, name)
            if was == now:
                continue
            if slot.holds_entries:
                yield from self.entries(was, now, here)
            elif slot.kinds and not slot.many:
                yield from self.parts(was, now, here)
            else:
                before = shown(name, was, dice_at(self.old, here))
                after = shown(name, now, dice_at(self.new, here))
                if before == after:
                    after += " (with a detail changed)"
                label = label_of(type(new), name).text
                yield RuleChange(path, place_of(self.new, path), label, before, after)

    def entries(self, old: Sequence[Part], new: Sequence[Part], path: Path) -> Iterator[RuleChange]:
        earlier = _paired(old, new)
        for index, entry in enumerate(new):
            here = (*path, index)
            if index in earlier:
                yield from self.parts(old[earlier[index]], entry, here)
            else:
                yield RuleChange(here, place_of(self.new, here), "Added", after=summary_of(entry))
                if isinstance(entry, Race):
                    yield from self.entries((), entry.positions, (*here, "positions"))
        place = place_of(self.new, path)
        for index, entry in enumerate(old):
            if index not in earlier.values():
                gone = f"{place}, {title_of(entry, dice_at(self.old, path))}"
                yield RuleChange(path, gone, "Removed", before=summary_of(entry))
        kept = [earlier[index] for index in sorted(earlier)]
        if kept != sorted(kept) and not listing_of(type(new[0])).order:
            yield RuleChange(path, place, "Put in a new order")


def _paired(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new entry's index, that of the old entry that it was: by its key, else renamed."""
    if not old or not new:
        return {}
    key = listing_of(type(new[0])).key
    pairs: dict[int, int] = {}
    likenesses: tuple[Callable[[Any], object], ...] = (
        lambda entry: getattr(entry, key),
        lambda entry: getattr(entry, "rolls", None) or msgspec.structs.replace(entry, **{key: ""}),
    )
    for likeness in likenesses:
        free = {i: likeness(entry) for i, entry in enumerate(old) if i not in pairs.values()}
        for index, entry in enumerate(new):
            mark = None if index in pairs else likeness(entry)
            if (was := next((i for i in free if free[i] == mark), None)) is not None:
                pairs[index] = was
                del free[was]
    return pairs
