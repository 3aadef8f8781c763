"""A rulebook as a tree, read from its types: its sections, their entries and the paths to them."""

from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias, TypeVar, get_args

import msgspec
from msgspec import inspect

from league.core.rules.names import can_be_shown
from league.core.rules.terms import race_name, term
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.base import Part
from league.rulebooks.rules.book import LASTING_DICE, PRAYER_DICE, STAT_DICE, Rules
from league.rulebooks.rules.editions import DEFAULT_EDITION, EDITIONS, Words
from league.rulebooks.rules.game import Advancement, CasualtyRow, MistakeBand, StatRoll, Title
from league.rulebooks.rules.happenings import BaseHappening
from league.rulebooks.rules.hired import Inducement, Prayer, Star
from league.rulebooks.rules.rolls import HIGHEST_ROLL, write_rolls
from league.rulebooks.rules.rosters import Position, Race, Skill, TeamRule
from league.rulebooks.rules.tables import (
    Cell,
    Climate,
    ClimateRow,
    EventRow,
    WeatherBand,
    WeatherRow,
)
from league.rulebooks.rules.traits import BaseTrait

T = TypeVar("T")
# Field names and indexes from the top: ("kickoff", "rows", 3).
Path: TypeAlias = tuple[str | int, ...]

SECTIONS: Translated[Path] = Translated(
    {
        ("kickoff",): gettext_noop("Kick-off table"),
        ("chaos",): gettext_noop("Chaos Gods table"),
        ("weather",): gettext_noop("Weather table"),
        ("climates",): gettext_noop("Climates"),
        ("pitch", "dry"): gettext_noop("Dry track"),
        ("pitch", "wet"): gettext_noop("Wet track"),
        ("pitch", "icy"): gettext_noop("Icy track"),
        ("pitch", "cut"): gettext_noop("Cut track"),
        ("prices",): gettext_noop("Prices"),
        ("options",): gettext_noop("Options"),
        ("races",): gettext_noop("Races"),
        ("team_rules",): gettext_noop("Team rules"),
        ("limits",): gettext_noop("Limits"),
        ("skills",): gettext_noop("Skills"),
        ("stars",): gettext_noop("Star players"),
        ("inducements",): gettext_noop("Inducements"),
        ("prayers",): gettext_noop("Prayers to Nuffle"),
        ("casualties",): gettext_noop("Casualty table"),
        ("lasting_injuries",): gettext_noop("Lasting injuries"),
        ("career",): gettext_noop("Careers"),
        ("expenses",): gettext_noop("Spiralling expenses"),
        ("mistakes",): gettext_noop("Expensive mistakes"),
        ("redraft",): gettext_noop("Redraft"),
    }
)
_FIXED_DICE = {"lasting_injuries": LASTING_DICE, "prayers": PRAYER_DICE, "career": STAT_DICE}


def sections_of(words: Words) -> dict[Path, str]:
    return {path: title for path, title in SECTIONS.items() if words.uses(f"Rules.{path[0]}")}


class Listing(NamedTuple):
    """What holds for every list of one kind of part."""

    english_noun: str
    english_add: str
    most: int
    # The field that tells one from another. Such a part is edited on a page of its own.
    key: str = ""
    # The field that orders them, if the league does not.
    order: str = ""

    @property
    def noun(self) -> str:
        return _(self.english_noun)

    @property
    def add(self) -> str:
        """The label of the button that adds one."""
        return _(self.english_add)

    @property
    def movable(self) -> bool:
        return self.order in ("", "rolls")


_LISTINGS: dict[type, Listing] = {
    EventRow: Listing(gettext_noop("Row"), gettext_noop("Add row"), 100, key="name", order="rolls"),
    WeatherRow: Listing(
        gettext_noop("Row"), gettext_noop("Add row"), 36, key="name", order="rolls"
    ),
    CasualtyRow: Listing(
        gettext_noop("Row"), gettext_noop("Add row"), 48, key="name", order="rolls"
    ),
    Climate: Listing(gettext_noop("Climate"), gettext_noop("Add climate"), 8, key="name"),
    ClimateRow: Listing(
        gettext_noop("Kind of weather"), gettext_noop("Add kind of weather"), 36, order="rolls"
    ),
    Cell: Listing(gettext_noop("Level"), gettext_noop("Add level"), 20, key="level", order="level"),
    Race: Listing(gettext_noop("Race"), gettext_noop("Add race"), 80, key="name"),
    Position: Listing(gettext_noop("Position"), gettext_noop("Add position"), 16, key="name"),
    Skill: Listing(gettext_noop("Skill"), gettext_noop("Add skill"), 250, key="name"),
    Inducement: Listing(gettext_noop("Inducement"), gettext_noop("Add inducement"), 50, key="name"),
    Star: Listing(gettext_noop("Star player"), gettext_noop("Add star player"), 200, key="name"),
    TeamRule: Listing(gettext_noop("Team rule"), gettext_noop("Add team rule"), 50, key="name"),
    Prayer: Listing(
        gettext_noop("Prayer"), gettext_noop("Add prayer"), 16, key="name", order="rolls"
    ),
    Advancement: Listing(gettext_noop("Advancement"), gettext_noop("Add advancement"), 12),
    StatRoll: Listing(gettext_noop("Stat roll"), gettext_noop("Add stat roll"), 8, order="rolls"),
    MistakeBand: Listing(
        gettext_noop("Treasury range"), gettext_noop("Add treasury range"), 12, order="treasury"
    ),
    WeatherBand: Listing(
        gettext_noop("Level range"), gettext_noop("Add level range"), 8, order="from_level"
    ),
    Title: Listing(gettext_noop("Title"), gettext_noop("Add title"), 12, order="spp"),
    BaseHappening: Listing(gettext_noop("Effect"), gettext_noop("Add effect"), 8),
    BaseTrait: Listing(gettext_noop("Effect"), gettext_noop("Add effect"), 8),
}


def listing_of(kind: type) -> Listing:
    return next(_LISTINGS[base] for base in kind.__mro__ if base in _LISTINGS)


class Slot(NamedTuple):
    """One field of a part."""

    name: str
    annotation: Any
    # Of the value, or of each value if there are many, with None left out.
    info: inspect.Type
    many: bool
    optional: bool
    # The kinds of part that it holds; none for a plain value.
    kinds: tuple[type[Part], ...]
    # msgspec.NODEFAULT if it must be given.
    default: Any

    @property
    def literals(self) -> tuple[str, ...]:
        """The values of a closed choice, in the order in which they are declared."""
        return tuple(_literals(self.annotation))

    @property
    def holds_entries(self) -> bool:
        return self.many and bool(self.kinds) and bool(listing_of(self.kinds[0]).key)


def _literals(annotation: Any) -> Iterator[str]:
    for each in get_args(annotation):
        yield from [each] if isinstance(each, str) else _literals(each)


@cache
def slots_of(kind: type[Part]) -> dict[str, Slot]:
    slots = {}
    for field in msgspec.structs.fields(kind):
        info = inspect.type_info(field.type)
        many = isinstance(info, inspect.VarTupleType)
        info = info.item_type if isinstance(info, inspect.VarTupleType) else info
        either = info.types if isinstance(info, inspect.UnionType) else (info,)
        real = [each for each in either if not isinstance(each, inspect.NoneType)]
        kinds: Any = tuple(each.cls for each in real if isinstance(each, inspect.StructType))
        default = field.default_factory() if callable(field.default_factory) else field.default
        slots[field.name] = Slot(
            field.name, field.type, real[0], many, len(real) < len(either), kinds, default
        )
    return slots


# As a roster has them. The stored order cannot change, since a rulebook is known by its digest.
_POSITION_ORDER = ("name", "most", "cost", "ma", "st", "ag", "pa", "av", "skills", "keywords")


def slots_in(kind: type[Part], words: Words) -> list[Slot]:
    """The fields that this edition has."""
    slots = slots_of(kind)
    names = dict.fromkeys((*(_POSITION_ORDER if kind is Position else ()), *slots))
    return [slots[name] for name in names if words.uses(f"{kind.__name__}.{name}")]


def tag_of(kind: type[Part]) -> str:
    return str(kind.__struct_config__.tag or "")


def part_at(top: Any, path: Path) -> Any:
    """Raises LookupError if the path leads nowhere."""
    for step in path:
        if isinstance(top, tuple) and isinstance(step, int):
            top = top[step]
        elif isinstance(top, Part) and step in top.__struct_fields__:
            top = getattr(top, str(step))
        else:
            raise LookupError(step)
    return top


def replaced(top: T, path: Path, new: Any) -> T:
    if not path:
        return new  # type: ignore[no-any-return]
    step, inner = path[0], replaced(part_at(top, path[:1]), path[1:], new)
    whole: Any = top
    if isinstance(step, int):
        whole = (*whole[:step], inner, *whole[step + 1 :])
    else:
        whole = msgspec.structs.replace(whole, **{step: inner})
    return whole  # type: ignore[no-any-return]


def without(parts: tuple[T, ...], index: int) -> tuple[T, ...]:
    return parts[:index] + parts[index + 1 :]


def swapped(parts: tuple[T, ...], one: int, other: int) -> tuple[T, ...]:
    return replaced(replaced(parts, (one,), parts[other]), (other,), parts[one])


def changed_places(entries: tuple[Any, ...], one: int, other: int) -> tuple[Any, ...]:
    """Rows of a table change places by trading their rolls; other entries, in the list."""
    if listing_of(type(entries[one])).order != "rolls":
        return swapped(entries, one, other)
    traded = {one: entries[other].rolls, other: entries[one].rolls}
    # A row that plays one of the two under a roof goes on playing that one.
    follows = {
        old: new for index in traded for old in entries[index].rolls for new in traded[index][:1]
    }
    for index, row in enumerate(entries):
        if index in traded:
            entries = replaced(entries, (index, "rolls"), traded[index])
        if isinstance(row, EventRow) and row.indoors in follows:
            entries = replaced(entries, (index, "indoors"), follows[row.indoors])
    return entries


def fingerprint(part: object) -> str:
    """A form carries that of what it showed, so that it cannot overwrite what it never saw."""
    return sha256(msgspec.json.encode(part)).hexdigest()[:32]


def walk(part: Part, path: Path = ()) -> Iterator[tuple[Path, Part]]:
    """The part and every part inside it."""
    yield path, part
    for slot in slots_of(type(part)).values():
        value = getattr(part, slot.name) if slot.kinds else None
        if isinstance(value, tuple):
            for index, each in enumerate(value):
                yield from walk(each, (*path, slot.name, index))
        elif value is not None:
            yield from walk(value, (*path, slot.name))


def in_order(items: tuple[Any, ...]) -> list[tuple[int, Any]]:
    """The parts of a list as they are shown, each with its index."""
    order = listing_of(type(items[0])).order if items else ""
    return sorted(enumerate(items), key=lambda pair: getattr(pair[1], order) if order else 0)


def tidied(part: T) -> T:
    """The rules, with every list that has a natural order put in it."""
    if isinstance(part, tuple):
        return tuple(tidied(each) for _, each in in_order(part))  # type: ignore[return-value]
    if isinstance(part, Part):
        inner = [slot.name for slot in slots_of(type(part)).values() if slot.kinds]
        return msgspec.structs.replace(part, **{n: tidied(getattr(part, n)) for n in inner})
    return part


def dice_at(top: Rules | dict[str, Any], path: Path) -> str:
    """The dice of the table that the path is in, if it is in one. A faulty file may be the top."""
    if path[0] == "casualties":
        named: Any = str(_get(top, "edition"))
        return EDITIONS.get(named, EDITIONS[DEFAULT_EDITION]).casualty_dice
    table = _get(top, path[0])
    if path[0] == "climates":
        # Each has dice of its own.
        table = _get(table, path[1]) if path[1:] and isinstance(path[1], int) else Climate("New")
    dice = _FIXED_DICE.get(str(path[0])) or _get(table, "dice")
    return dice[:8] if isinstance(dice, str) else ""


def _get(node: Any, step: str | int) -> Any:
    if isinstance(step, int):
        return node[step]
    return node.get(step) if isinstance(node, dict) else getattr(node, step, None)


def printable(text: object) -> str:
    return "".join(each if can_be_shown(each) else "?" for each in str(text)[:60])


def title_of(entry: Any, dice: str = "") -> str:
    """An entry's title, such as "54 Riot".

    It also names what a faulty file holds in place of an entry.
    """
    name, rolls, level = (_get(entry, field) for field in ("name", "rolls", "level"))
    number = str(level)[:4] if isinstance(level, int) else ""
    if isinstance(rolls, list | tuple) and all(
        isinstance(roll, int) and 0 <= roll <= HIGHEST_ROLL for roll in rolls
    ):
        number = write_rolls(rolls, dice)[:60]
    if not isinstance(name, str) or not name:
        return ""
    return f"{number} {printable(name_of(entry) if isinstance(entry, Part) else name)}".strip()


def name_of(entry: Any) -> str:
    """An entry's name as it is shown."""
    return race_name(entry.name) if isinstance(entry, Race) else term(entry.name)


def place_of(top: Any, path: Path) -> str:
    """Where a part is, such as "Kick-off table, 54 Riot"."""
    names, node, dice = [], top, dice_at(top, path) if path else ""
    for depth, step in enumerate(path, 1):
        node = _get(node, step)
        if path[:depth] in SECTIONS:
            names.append(SECTIONS[path[:depth]])
        elif isinstance(step, int) and path[depth - 2] not in ("effects", "traits", "bands"):
            if path[0] == "climates" and depth > 2:
                break
            names.append(title_of(node, dice) or _("entry %(number)s") % {"number": step + 1})
    return ", ".join(names) or _("The rulebook")
