"""The words and limits that every part of a rulebook shares."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from league.core.rules.translation import Translated, gettext_noop


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece of a rulebook."""


Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=60)]
OptionalName: TypeAlias = Annotated[str, Meta(max_length=60)]
Text: TypeAlias = Annotated[str, Meta(max_length=400)]
DiceName: TypeAlias = Annotated[str, Meta(max_length=8)]
Amount: TypeAlias = Annotated[int, Meta(ge=-20, le=20)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=1000)]
MOST_GOLD_IN_RULES = 100_000_000
Gold: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_GOLD_IN_RULES)]
# Each edition has narrower limits of its own.
Stat: TypeAlias = Annotated[int, Meta(ge=1, le=12)]
D6Target: TypeAlias = Annotated[int, Meta(ge=1, le=6)]

Track: TypeAlias = Literal["dry", "wet", "icy", "cut"]
TRACKS: tuple[Track, ...] = get_args(Track)
TRACK_NAMES: Translated[Track] = Translated(
    {
        "dry": gettext_noop("Dry"),
        "wet": gettext_noop("Wet"),
        "icy": gettext_noop("Icy"),
        "cut": gettext_noop("Cut"),
    }
)
UNUSABLE = 20
Level: TypeAlias = Annotated[int, Meta(ge=1, le=UNUSABLE)]

Roof: TypeAlias = Literal["open", "dome", "indoor"]
ROOFS: dict[Roof, str] = {"open": "Open air", "dome": "Dome", "indoor": "Indoor"}

# The climate of a ground that names none. Its weather is the weather table as it stands.
TEMPERATE = "temperate"

TableSet: TypeAlias = Literal["house", "book"]
TABLE_SETS: dict[TableSet, str] = {"house": "The house rules", "book": "The book’s own"}

StatName: TypeAlias = Literal["ma", "st", "ag", "pa", "av"]
# Those that every edition has.
STATS: dict[StatName, str] = {"ma": "Movement", "st": "Strength", "ag": "Agility", "av": "Armour"}
STAT_NAMES: dict[StatName, str] = {**STATS, "pa": "Passing"}

Category: TypeAlias = Literal[
    "General", "Agility", "Strength", "Passing", "Mutation", "Devious", "Extraordinary", "Trait"
]

InjuryCause: TypeAlias = Literal["block", "foul", "crowd", "fall", "weapon", "fans", "other"]
INJURY_CAUSES: dict[InjuryCause, str] = {
    "block": "a block",
    "foul": "a foul",
    "crowd": "a push into the crowd",
    "fall": "a fall",
    "weapon": "a weapon",
    "fans": "the fans",
    "other": "a mishap",
}
