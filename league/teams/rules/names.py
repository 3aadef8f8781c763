"""Invented names for players, in a style for each race."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple


class Style(NamedTuple):
    """A given name, and a surname made of a start and an end. Each is a list of words."""

    given: str
    starts: str
    ends: str


TOWNSFOLK = Style(
    "Albrecht Bruno Corwin Detlef Edda Falko Gerrit Hanne Ivo Jost Lenz Marten Odo Piet Ruben "
    "Silke Tilman Udo Veit Wendel",
    "Ash Brack Cold Dun Fenn Gall Hart Kettle Marl Oster Rook Tann",
    "bach brook feld gate hammer holt mann meyer stein wick",
)
JUNGLE = Style(
    "Ayara Cazi Dessa Ixela Izumé Kalua Liska Maiza Nayeli Oriel Quilla Sacha Tamaya Xiadra Yuna "
    "Zelka",
    "Dawn Fern Jade Moon Orchid Rain Reed River Sun Thorn Vine",
    "arrow claw dancer feather leap runner song spear stalker",
)
RUINOUS = Style(
    "Azhrek Baalor Drazhan Ghorvek Harsk Kazmuth Morvax Orzul Rhazk Skorvath Thulgar Urzoth Vorrag "
    "Xarn Zhul",
    "Ash Bale Black Dread Gore Hate Iron Ruin Scar Spite Woe",
    "brand fang gaze hide hoof horn howl maw render tread",
)
DWARVEN = Style(
    "Baldrek Brokki Dagna Dorrun Eitrik Fargrin Gunnvor Haldrum Hrolda Kettil Morgrum Nokki Orrik "
    "Skalf Thrudda Ulfrin",
    "Ale Anvil Brass Coal Copper Deep Flint Granite Keg Slate Tin",
    "belly boot braid brow delver helm knuckle mantle shin tapper",
)
ELVEN = Style(
    "Aelith Caerwyn Elowen Faelar Ilyrien Isaveth Lirweth Maerion Naevys Oriath Saelin Sylvaen "
    "Thaliel Vaeril Yllara",
    "Alder Amber Dew Dusk Glimmer Lark Mist Rowan Silver Swan Willow",
    "bough fall flight glade light petal shade step stream whisper",
)
CRUEL = Style(
    "Azhrael Dravyth Ilvrae Khaelis Maleth Nyxara Rhaezel Sevrith Szarel Tyrvane Vaszra Vhorin "
    "Xyrith Zaelis",
    "Bitter Cold Gloom Grave Night Pale Raven Sable Sorrow Venom",
    "barb heart hook kiss lash needle shard smile thorn veil",
)
BRUTISH = Style(
    "Bolg Brugga Drok Durgash Gharz Grubnak Hurk Kragga Lurtag Mogrun Nargul Ruzzak Thokk Urbag "
    "Wazgor Zugg",
    "Bone Boot Chin Gut Jaw Knee Mud Neck Rib Shin Tusk",
    "basher biter breaker chewer cruncher kicker masher snapper stomper thumper",
)
SNEAKY = Style(
    "Bikkit Dribz Fizzik Gnib Grizzle Jinx Klink Mizzet Nobbin Pikk Rikkit Skab Snurk Tikz Wheeze "
    "Zit",
    "Bog Ear Eye Grub Nose Rot Slug Snot Toad Toe Wart",
    "flicker grabber licker nibbler nicker picker pincher poker sniffer tickler",
)
HOMELY = Style(
    "Barnaby Bramble Clover Dilly Fennel Hob Jessamy Marigold Nib Osric Perkin Posy Rollo Tansy "
    "Tobin Wilf",
    "Apple Butter Cheese Crumb Custard Gravy Honey Mutton Pickle Plum Turnip",
    "barrel bottom button crust foot kettle ladle pocket spoon whistle",
)
ENTOMBED = Style(
    "Ahmeket Bakhtep Djeser Hekamun Imsekh Khabet Menkhet Nebtah Pashet Qenefer Sebkhet Tahmun "
    "Userhat Wadjeb",
    "Asp Dune Dust Jackal Linen Natron Salt Sand Scarab Tomb",
    "bearer born bound keeper rattle sleeper strider walker warden wrapped",
)
COLD_BLOODED = Style(
    "Axotl Chakal Huaxi Itzcal Kroqa Mazatl Ocotl Pakux Quetli Tezka Tlaxi Uxmal Xiuh Yaxkin Zotz",
    "Bright Gold Jade Lily Marsh Mire Pond Reed Star Sun",
    "basker crest croak frill gulp hopper scale snap tail tongue",
)
RISEN = Style(
    "Abner Barnabas Cornelius Drusilla Ebenezer Griselda Horace Ichabod Jethro Lazlo Mortimer "
    "Obadiah Prudence Silas Thaddeus",
    "Barrow Candle Coffin Crypt Damp Grave Marrow Mould Shroud Worm Yew",
    "bones creak groan lurch moan nail rattle shamble stitch wood",
)
NORTHERN = Style(
    "Arnulf Bjarki Dagrun Egil Frode Gudrid Hakon Ingrith Jorund Knut Leif Orm Ragna Sten Torvald "
    "Ulla",
    "Bear Elk Fjord Frost Mead Rime Sleet Storm Whale Wolf",
    "axe beard bellow blood cloak drinker mane oar pelt wrestler",
)
ROTTEN = Style(
    "Blain Bubo Canker Dropsy Fester Flux Gangrel Grippe Mange Murrain Ooze Pox Quinsy Rheum "
    "Scurf Tetter",
    "Bile Blight Boil Fly Maggot Mildew Phlegm Pus Scab Slime",
    "belch belly bloom breath drip gullet gurgle lung spreader weeper",
)
VERMIN = Style(
    "Chitt Fleck Gnash Kritch Nikkit Quisk Rasq Scritt Skeev Skritter Sneev Squeel Tchik Twitch "
    "Vrisk Zikk",
    "Cellar Drain Flea Grime Gutter Rust Sewer Shadow Soot Tunnel",
    "creeper dart gnawer scratch scurry snout squeak tail tooth whisker",
)
NOBLE_DEAD = Style(
    "Amalric Casimir Dragana Emeric Ilinca Ladislas Lucasta Mircea Octavian Radu Sorina Tiberiu "
    "Valeska Zoltan",
    "Blut Dammer Eulen Finster Grau Kalt Mond Nacht Nebel Raben",
    "au berg burg fels gruft hain hof moor tal wald",
)
UNDERGROUND = Style(SNEAKY.given, VERMIN.starts, VERMIN.ends)
STYLES = {
    "Amazon": JUNGLE,
    "Black Orc": BRUTISH,
    "Chaos": RUINOUS,
    "Chaos Chosen": RUINOUS,
    "Chaos Dwarf": Style(RUINOUS.given, DWARVEN.starts, DWARVEN.ends),
    "Chaos Pact": RUINOUS,
    "Chaos Renegades": RUINOUS,
    "Dark Elf": CRUEL,
    "Dwarf": DWARVEN,
    "Elf": ELVEN,
    "Elven Union": ELVEN,
    "Gnome": HOMELY,
    "Goblin": SNEAKY,
    "Halfling": HOMELY,
    "High Elf": ELVEN,
    "Khemri": ENTOMBED,
    "Khorne": RUINOUS,
    "Lizardman": COLD_BLOODED,
    "Lizardmen": COLD_BLOODED,
    "Necromantic": RISEN,
    "Necromantic Horror": RISEN,
    "Norse": NORTHERN,
    "Nurgle": ROTTEN,
    "Ogre": BRUTISH,
    "Orc": BRUTISH,
    "Shambling Undead": RISEN,
    "Skaven": VERMIN,
    "Slann": COLD_BLOODED,
    "Snotling": SNEAKY,
    "Tomb Kings": ENTOMBED,
    "Undead": RISEN,
    "Underworld": UNDERGROUND,
    "Underworld Denizens": UNDERGROUND,
    "Vampire": NOBLE_DEAD,
    "Wood Elf": ELVEN,
}


def player_name(race: str, random: Random, taken: Collection[str] = ()) -> str:
    """A name that shares no word with those taken, as long as the style has words to spare."""
    style = STYLES.get(race, TOWNSFOLK)
    used = {word for name in taken for word in name.split()}
    surnames = [start + end for start in style.starts.split() for end in style.ends.split()]
    return " ".join(
        random.choice([word for word in words if word not in used] or words)
        for words in (style.given.split(), surnames)
    )
