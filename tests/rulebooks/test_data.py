"""The shipped data against the house rules, written out again here in a notation of its own."""

import csv
from pathlib import Path

import pytest

from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.checks import problems_in
from league.rulebooks.rules.describe import describe_row
from league.rulebooks.rules.files import read_file, write_file

RULES = default_rules()
BASE_GAME = Path(__file__).parents[3] / "shared" / "base-game"
FANS, STAFF = "Fan Factor + cheerleaders", "assistant coaches + ex-pro coaches"
CROWD = "Roll-off, 2d6 + Fan Factor."
BACKLASH = "may roll 2d6: on 10+ the other side loses 1 Fan Factor permanently"

KICKOFF = {
    **dict.fromkeys([11, 12, 13, 21, 22, 31, 41], ("None", "Nothing happens.")),
    **dict.fromkeys([14, 15, 23, 32, 33, 42], ("Weather", "Roll the weather again.")),
    16: ("Extreme Weather", "with d6 for its level"),
    24: ("Cheering Fans", f", d6 + {FANS}. The highest side gains 1 re-roll."),
    25: ("Booing Fans", f", d6 + {FANS}. The lowest side loses 1 re-roll."),
    26: ("Fan Chant", f"2d6 + {FANS}. The highest side gains 1 re-roll. The lowest side loses 1"),
    34: ("Brilliant Coaching", f", d6 + {STAFF}. The highest side gains 1 re-roll."),
    35: ("Veteran Coaching", ", d6 + ex-pro coaches. The highest side gains 1 re-roll."),
    36: (
        "Inspirational Coaching",
        f"2d6 + {STAFF}. The highest side gains 1 re-roll. The lowest side loses",
    ),
    43: ("Bad Kick", "scatters 2d6 squares"),
    44: ("Great Kick", "does not scatter"),
    45: ("It's come down with snow on top", "Pass, Catch and Intercept -1", "as Bad Kick"),
    46: ("Violent Kick-Off", "line of scrimmage"),
    51: ("Throw a Rock", CROWD, "hit a random opponent"),
    52: ("Terrace Fight", f"{CROWD} The lowest side loses 1 Fan Factor. This is permanent."),
    53: ("Scuffles", "forward d3. Cut +1, or +2 under a dome."),
    54: ("Riot", "forward d6. Cut +d3, or +d3+2 under a dome."),
    55: ("Pitch Invasion", CROWD, "d6 opposing players on the pitch", BACKLASH, "+d4, or +d4+2"),
    56: ("Mass Invasion", "Each side's fans hit d6", "dugout too", BACKLASH, "+d4, or +d4+2"),
    61: ("Get the Ref", CROWD, "attack the referee", "Cut +1."),
    62: ("Quick Snap", "of the receiving team may move one square"),
    63: ("Perfect Defence", "the kicking team may set up again"),
    64: ("One-man Rush", "One player of the kicking team may take any action"),
    65: ("Blitz", "extra turn for the kicking team"),
    66: ("Intervention of the Chaos Gods", "Roll on the Chaos Gods table."),
}
CHAOS = [
    "forward d3",
    "back d3",
    "d8 for its level",
    "is set to d20",
    "lower Fan Factor may gain 1 Fan Factor permanently",
    "Ball Squig",
    "2d6 × 10,000",
    "one more Random Event card",
    "Knocked Out and Badly Hurt",
    "out for the rest of the match",
    "gains Spikes permanently",
    "Human Lineman plays as Chaos Warrior (MA 5, ST 4, AG 3, AV 9)",
]
# Levels 4 to 20, as Dry | Wet | Icy | Cut: each name, and the heart of its effect.
PITCH = """
Steady: | Dew: | Whitened: | Marked:
Compact:6 on a d6 of 4+ | Moist:6 on a d6 of 4+ | Frost:6 on a d6 of 4+ | Gritty:6 on a d6 of 4+
Firm:bouncing ball +1 | Greasy:bouncing ball -1 | Slush:no bounce | Scarred:bounces two times
Sure:Everyone has Sure Feet | Slick:Dodge +1 | Sleeted:Dodge -1 | Churned:Kick -2
Dusty:Catch -1; Intercept -1 | Damp:It) -1 | Frigid:Everyone has Sprint | Indented:Leap -1
Sandy:Nobody has Sprint | Watery:Nobody has Sure Hands | Unsteady:Nobody has Stand Firm \
| Steady:one more square
Dry:floor -1 | Wet:floor +1 | Icy:foul needs a 3+ | Cut:floor -1
Dust Bowl:vision is halved | Slippery:Nobody has Shadowing | Slippery:Everyone has Side Step \
| Loose:Dodge -1
Hard:failed exert | Soaked:Movement -1 | Shards:failed exert | Gravel:It) -1
Cracked:three times | Drenched:Pick up +2 | Frozen:Everyone has Tackle | Pebbles:failed exert
Dust Storm:2+ to take part | Saturated:No dodging | Tundra:counts as Knocked Out | Stoney:Foul +1
Baked:further 3+ | Marshy:No exerting | Ice Rink:dodges away from needs a 2+ \
| Rocky:Everyone has Bullet Throw, usable without
Parched:4+ to use a team re-roll | Running Water:moves d6 | Ice Sheet:Everyone has Stunty \
| Treacherous:ends with an exert
Arid:3+ to take part | Bog:Movement -2 | Ice Floe:square needs a 2+ | Crumbling:Injury roll +2
Beach:Movement -3 | Running Water:moves d6 | Permafrost:armour roll for everyone \
| Rubble:passes an exert roll
Desert:needs a 2+, or takes an injury | Lake:dies on a d6 of 1 | Glacial:on the floor takes \
| Landslip:both dugouts
Pitch Unusable:closed | Pitch Unusable:closed | Pitch Unusable:closed | Pitch Unusable:closed
"""


def test_the_default_rules_pass_their_own_checks_and_survive_a_file():
    assert problems_in(RULES) == []
    assert read_file(write_file(RULES, "Mud", 1)) == RULES


def test_all_36_kick_off_rolls():
    assert (RULES.kickoff.dice, len(KICKOFF)) == ("d66", 36)
    for roll, (name, *phrases) in KICKOFF.items():
        row = RULES.kickoff.row(roll)
        assert row.name == name
        assert [
            p for p in phrases if p not in describe_row(row, RULES.words, table=RULES.kickoff)
        ] == []


def test_all_12_chaos_rows():
    assert RULES.chaos.dice == "d12"
    for roll, phrase in enumerate(CHAOS, 1):
        assert phrase in describe_row(RULES.chaos.row(roll), RULES.words)


def test_all_80_pitch_cells():
    rows = [[cell.strip().split(":") for cell in row.split("|")] for row in PITCH.split("\n")[1:-1]]
    assert len(rows) == 17
    for column, track in enumerate(("dry", "wet", "icy", "cut")):
        assert [RULES.pitch.cell(track, level) for level in (1, 2, 3)] == [None] * 3
        for level, row in enumerate(rows, 4):
            cell, (name, phrase) = RULES.pitch.cell(track, level), row[column]
            assert (cell.name, phrase in cell.text, bool(cell.text)) == (name, True, bool(phrase))


def test_the_weather_table():
    rows = [RULES.weather.row(roll) for roll in range(2, 13)]
    assert [row.track for row in rows] == ["dry"] * 3 + [None] * 4 + ["wet"] * 2 + ["icy"] * 2
    assert (RULES.weather.dice, RULES.weather.level_dice) == ("2d6", "d3")
    assert [row.name for row in RULES.weather.rows if not row.has_level] == ["Fair"]
    bands = {
        (row.name, band.from_level): "; ".join(trait.text for trait in band.traits)
        for row in RULES.weather.rows
        for band in row.bands
    }
    assert bands.pop(("Heat", 4)).endswith("misses the next one on a d6 of 1")
    assert bands == {
        ("Heat", 2): "Pass -1",
        ("Rain", 2): "Catch -1; Intercept -1; Pick up -1",
        ("Rain", 4): "Pass -1",
        ("Snow", 2): "Exert (Go For It) -1",
        ("Snow", 4): "Quick and short passes only",
    }


def test_the_casualty_table():
    rows = {10 * t + u: RULES.casualty(10 * t + u) for t in range(1, 7) for u in range(1, 9)}
    assert [roll for roll, row in rows.items() if row.dead] == list(range(61, 69))
    assert [r for r, row in rows.items() if row.misses_next] == [*range(41, 49), *range(51, 59)]
    assert [roll for roll, row in rows.items() if row.niggle] == [51, 52]
    losses = {roll: row.loses for roll, row in rows.items() if row.loses}
    assert losses == {53: "ma", 54: "ma", 55: "av", 56: "av", 57: "ag", 58: "st"}


@pytest.mark.parametrize(
    ("roll", "roof", "words"),
    [
        (54, "dome", "Both turn markers go forward d6. Cut +d3+2."),
        (54, "indoor", "Both turn markers go forward d6. Cut +d3."),
        (53, "dome", "Both turn markers go forward d3. Cut +2."),
        (45, "indoor", "Played as Bad Kick. The kick scatters 2d6 squares."),
        (45, "open", "In the turn that follows: Pick up, Pass, Catch and Intercept -1."),
        (16, "dome", "No weather under a roof."),
    ],
)
def test_a_row_reads_as_it_is_played_under_its_roof(roll, roof, words):
    assert describe_row(RULES.kickoff.row(roll), RULES.words, roof, RULES.kickoff) == words


@pytest.mark.skipif(not BASE_GAME.is_dir(), reason="the base game's tables are not at hand")
def test_all_24_races_and_their_skills():
    def read(name):
        return list(csv.reader((BASE_GAME / name).read_text("utf-8").splitlines()))[1:]

    def letters(categories):
        return "".join(category[0] for category in categories)

    assert len(RULES.races) == 24
    races = [[r.name, str(r.reroll_cost), "yes" if r.apothecary else "no"] for r in RULES.races]
    assert races == read("races.csv")
    assert [[skill.name, skill.category] for skill in RULES.skills] == read("skills.csv")
    assert [
        [
            *map(str, (race.name, p.name, p.most, p.cost, p.ma, p.st, p.ag, p.av)),
            *(";".join(p.skills), letters(p.normal), letters(p.double)),
        ]
        for race in RULES.races
        for p in race.positions
    ] == read("positions.csv")
