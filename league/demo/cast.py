"""The demo's teams, coaches and grounds. Every name is invented."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from league.rulebooks.rules.base import Roof
from league.rulebooks.rules.book import Rules, default_rules

LEAGUE = "The Mudflats League"
COMMISSIONER = "Agatha Whistlecroft"
NEUTRAL_GROUND = "The Old Gallows Green"
MOST_TEAMS = 40


class Club(NamedTuple):
    name: str
    race: str
    coach: str
    ground: str
    roof: Roof = "open"


CLUBS = (
    Club("Sootgut Wreckers", "Orc", "Mags Dunnock", "The Slag Heap"),
    Club("Fenwick Ferrymen", "Human", "Tobias Reed", "Eelmarket Meadow"),
    Club("Deepdelve Anvils", "Dwarf", "Hilda Marl", "Number Nine Gallery", "indoor"),
    Club("Larkwood Gales", "Wood Elf", "Ione Thrush", "Foxglove Glade"),
    Club("Culvert Scuttlers", "Skaven", "Pip Gannet", "The Great Drain", "dome"),
    Club("Barrowmoor Revenants", "Undead", "Ezra Tolling", "Lychgate Lane"),
    Club("Rimefjord Skuas", "Norse", "Sunniva Holt", "Whalebone Field"),
    Club("Sunken Step Basilisks", "Lizardman", "Otto Quill", "The Terrapin Terraces"),
    Club("Crumbly Bottom Pies", "Halfling", "Dot Pettifer", "The Allotments"),
    Club("Nightshade Lancers", "Dark Elf", "Corin Vesper", "Hemlock Court", "dome"),
    Club("Gorehollow Rams", "Chaos", "Bram Ossery", "The Shambles"),
    Club("Cataract Jaguars", "Amazon", "Nell Farrow", "Rapids Reach"),
)
# What a rulebook that lacks one of those races calls it.
_RENAMED = {"Undead": "Shambling Undead", "Lizardman": "Lizardmen", "Chaos": "Chaos Chosen"}
_TOWNS = ("Addlemere", "Brackwater", "Cinderby", "Drossford", "Emberwick", "Grimsallow", "Hexley")
_SIDES = {"Badgers": "Sett", "Herons": "Marsh", "Boars": "Wallow", "Magpies": "Common"}
_GIVEN = {"Badgers": "Wren", "Herons": "Jory", "Boars": "Maud", "Magpies": "Col"}


def league_name(rules: Rules) -> str:
    """A site may show a demo of each edition."""
    return LEAGUE if rules == default_rules() else f"{LEAGUE}, {rules.words.title}"


def clubs(rules: Rules) -> Iterator[Club]:
    """`MOST_TEAMS` of them, with every race before any comes twice."""
    named = [c if rules.race(c.race) else c._replace(race=_RENAMED[c.race]) for c in CLUBS]
    yield from named
    taken = {club.race for club in named}
    races = sorted((race.name for race in rules.races), key=taken.__contains__)
    for place, (side, town) in enumerate(product(_SIDES, _TOWNS)):
        coach, ground = f"{_GIVEN[side]} of {town}", f"{town} {_SIDES[side]}"
        yield Club(f"{town} {side}", races[place % len(races)], coach, ground)
