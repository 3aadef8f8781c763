"""The demo's teams, coaches and grounds. Every name is invented."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.rulebooks.actions import founding_rules
from league.rulebooks.rules.base import Roof
from league.rulebooks.rules.book import Rules, default_rules
from league.rulebooks.rules.editions import DEFAULT_EDITION, EditionName
from league.teams.rules.colours import Colours

LEAGUE = gettext_noop("The Mudflats League")
COMMISSIONER = "Agatha Whistlecroft"
NEUTRAL_GROUND = "The Old Gallows Green"
MOST_TEAMS = 40


class DemoTeam(NamedTuple):
    name: str
    race: str
    coach: str
    ground: str
    roof: Roof = "open"


CLUBS = (
    DemoTeam("Sootgut Wreckers", "Orc", "Mags Dunnock", "The Slag Heap"),
    DemoTeam("Fenwick Ferrymen", "Human", "Tobias Reed", "Eelmarket Meadow"),
    DemoTeam("Deepdelve Anvils", "Dwarf", "Hilda Marl", "Number Nine Gallery", "indoor"),
    DemoTeam("Larkwood Gales", "Wood Elf", "Ione Thrush", "Foxglove Glade"),
    DemoTeam("Culvert Scuttlers", "Skaven", "Pip Gannet", "The Great Drain", "dome"),
    DemoTeam("Barrowmoor Revenants", "Undead", "Ezra Tolling", "Lychgate Lane"),
    DemoTeam("Rimefjord Skuas", "Norse", "Sunniva Holt", "Whalebone Field"),
    DemoTeam("Sunken Step Basilisks", "Lizardman", "Otto Quill", "The Terrapin Terraces"),
    DemoTeam("Crumbly Bottom Pies", "Halfling", "Dot Pettifer", "The Allotments"),
    DemoTeam("Nightshade Lancers", "Dark Elf", "Corin Vesper", "Hemlock Court", "dome"),
    DemoTeam("Gorehollow Rams", "Chaos", "Bram Ossery", "The Shambles"),
    DemoTeam("Cataract Jaguars", "Amazon", "Nell Farrow", "Rapids Reach"),
)
# By club, in a demo that has climates.
CLIMATES = {
    "Sootgut Wreckers": "desert",
    "Fenwick Ferrymen": "marsh",
    "Barrowmoor Revenants": "frozen",
    "Rimefjord Skuas": "frozen",
    "Sunken Step Basilisks": "marsh",
    "Gorehollow Rams": "desert",
}
# The colours and mottoes of those clubs, in their order.
LOOKS = (
    (Colours("#2f5d1e", "#1d211c"), gettext_noop("Hit it until it is ours")),
    (Colours("#1b4f9c", "#f4eedd"), gettext_noop("We will get you across")),
    (Colours("#4a4f57", "#f08a24"), gettext_noop("Slowly, and then all at once")),
    (Colours("#1f7a5a", "#f2c14e"), gettext_noop("Gone before you look")),
    (Colours("#6b4a2b", "#b9df7c"), gettext_noop("There are always more of us")),
    (Colours("#3d2459", "#c9ced3"), gettext_noop("Never out for long")),
    (Colours("#0f6b78", "#ffffff"), gettext_noop("Shirts are for the weak")),
    (Colours("#9c1d16", "#6fdde0"), gettext_noop("All in good time")),
    (Colours("#b4621b", "#f4eedd"), gettext_noop("Half-time is the best time")),
    (Colours("#17171f", "#d45d9c"), gettext_noop("You will not feel a thing")),
    (Colours("#6e0f14", "#c9a227"), gettext_noop("What ball?")),
    (Colours("#c98a00", "#1d211c"), gettext_noop("Catch us if you can")),
)
# What a rulebook that lacks one of those races calls it.
_RENAMED = {"Undead": "Shambling Undead", "Lizardman": "Lizardmen", "Chaos": "Chaos Chosen"}
_TOWNS = ("Addlemere", "Brackwater", "Cinderby", "Drossford", "Emberwick", "Grimsallow", "Hexley")
_SIDES = {"Badgers": "Sett", "Herons": "Marsh", "Boars": "Wallow", "Magpies": "Common"}
_GIVEN = {"Badgers": "Wren", "Herons": "Jory", "Boars": "Maud", "Magpies": "Col"}


def demo_rules(edition: EditionName) -> Rules:
    """The classic demo plays the published rules alone, and the other what we have added."""
    return founding_rules(edition, gate_money=edition != DEFAULT_EDITION)


def league_name(rules: Rules) -> str:
    """A site may show a demo of each edition."""
    return _(LEAGUE) if rules == default_rules() else f"{_(LEAGUE)}, {rules.words.title}"


def clubs(rules: Rules) -> Iterator[DemoTeam]:
    """`MOST_TEAMS` of them, with every race before any comes twice."""
    named = [c if rules.race(c.race) else c._replace(race=_RENAMED[c.race]) for c in CLUBS]
    yield from named
    taken = {club.race for club in named}
    races = sorted((race.name for race in rules.races), key=taken.__contains__)
    for place, (side, town) in enumerate(product(_SIDES, _TOWNS)):
        coach, ground = f"{_GIVEN[side]} of {town}", f"{town} {_SIDES[side]}"
        yield DemoTeam(f"{town} {side}", races[place % len(races)], coach, ground)
