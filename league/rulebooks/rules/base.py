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
ROOFS: Translated[Roof] = Translated(
    {
        "open": gettext_noop("Open air"),
        "dome": gettext_noop("Dome"),
        "indoor": gettext_noop("Indoor"),
    }
)

# The climate of a ground that names none. Its weather is the weather table as it stands.
TEMPERATE = "temperate"

TableSet: TypeAlias = Literal["house", "book"]
TABLE_SETS: Translated[TableSet] = Translated(
    {"house": gettext_noop("The house rules"), "book": gettext_noop("The book’s own")}
)

StatName: TypeAlias = Literal["ma", "st", "ag", "pa", "av"]
# Those that every edition has.
STATS: Translated[StatName] = Translated(
    {
        "ma": gettext_noop("Movement"),
        "st": gettext_noop("Strength"),
        "ag": gettext_noop("Agility"),
        "av": gettext_noop("Armour"),
    }
)
STAT_NAMES: Translated[StatName] = Translated({**STATS.english, "pa": gettext_noop("Passing")})

Category: TypeAlias = Literal[
    "General", "Agility", "Strength", "Passing", "Mutation", "Devious", "Extraordinary", "Trait"
]

InjuryCause: TypeAlias = Literal["block", "foul", "crowd", "fall", "weapon", "fans", "other"]
INJURY_CAUSES: Translated[InjuryCause] = Translated(
    {
        "block": gettext_noop("a block"),
        "foul": gettext_noop("a foul"),
        "crowd": gettext_noop("a push into the crowd"),
        "fall": gettext_noop("a fall"),
        "weapon": gettext_noop("a weapon"),
        "fans": gettext_noop("the fans"),
        "other": gettext_noop("a mishap"),
    }
)
