import json

import pytest

from league.core.rules.refusal import Refusal
from league.rulebooks.actions import publish_rules
from league.rulebooks.queries import current_version
from league.rulebooks.rules import happenings as h
from league.rulebooks.rules import traits as t
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.changes import changes_between
from league.rulebooks.rules.checks import problems_in
from league.rulebooks.rules.files import read_file, write_file
from league.rulebooks.rules.outline import replaced, swapped, without
from league.rulebooks.rules.problems import Unplayable
from league.rulebooks.rules.rolls import read_rolls, write_rolls
from league.rulebooks.rules.tables import Cell
from tests.builders import act_in, make_league
from tests.rulebooks.edits import HEAT, HUMAN, RIOT, edited

RULES = default_rules()
OFF = h.RollOff()
AT_RIOT = "Kick-off table, 54 Riot: "


@pytest.mark.parametrize(
    ("path", "fields", "problem"),
    [
        (HEAT, {"rolls": (2,)}, "Weather table: There is a gap: no row has 3-4."),
        (HEAT, {"rolls": (2, 3, 4, 5)}, "Weather table, 5-8 Fair: It overlaps Heat on 5."),
        (HEAT, {"rolls": (1, 2, 3, 4)}, "Weather table, 1-4 Heat: 1 cannot be rolled on 2d6."),
        (HEAT, {"name": "RAIN"}, "Weather table: More than one entry has the name RAIN."),
        (HEAT, {"has_level": False}, "Weather table, 2-4 Heat: Weather without a level"),
        (("weather",), {"level_dice": "d1"}, "Weather table: “d1” cannot be rolled"),
        (RIOT, {"effects": (h.FirstTurnModifier(("catch",), 0),)}, AT_RIOT + "A modifier of 0"),
        (("weather",), {"dice": ""}, "Weather table: “” cannot be rolled"),
        (RIOT, {"effects": (h.Wear("cut", "99d6"),)}, AT_RIOT + "“99d6” cannot be rolled"),
        (RIOT, {"indoors": 17}, AT_RIOT + "Under a roof it is played as 17, and no row"),
        (RIOT, {"indoors": 54}, AT_RIOT + "Under a roof it is played as 54, which is itself"),
        (RIOT, {"effects": (h.Wear("cut"),) * 2}, AT_RIOT + "Two of its effects would share the w"),
        (RIOT, {"effects": (h.FanContest(OFF), h.ThrownRock(OFF))}, "would share a roll-off"),
        (RIOT, {"effects": (h.MoveMarkers("d6"), h.ChaosRoll())}, "the Chaos Gods' Time flies"),
        (RIOT, {"effects": (h.Instruction("Hm"),) * 9}, AT_RIOT + "It has 9"),
        (RIOT, {"effects": (h.Instruction(" "),)}, "has no text"),
        (RIOT, {"effects": (h.Mutation("Wings"),)}, AT_RIOT + "There is no skill called Wings."),
        (RIOT, {"effects": (h.FieldOfTheGods("d100"),)}, "d100 can show more than 20"),
        (RIOT, {"wording": "a\0b"}, AT_RIOT + "“Your own wording” holds a character that cannot"),
        (("chaos", "rows", 5), {"effects": (h.ChaosRoll(),)}, "6 Ball Squig: A Chaos Gods row"),
        (("chaos", "rows", 11, "effects", 0), {"position": "Imp"}, "no position called Imp"),
        (("pitch", "dry", 1), {"traits": (t.Settles(5),)}, "Dry track, 5 Compact: It plays as"),
        (("pitch", "cut", 0), {"level": 6}, "Cut track: More than one entry has the level 6"),
        ((*HEAT, "bands", 0), {"traits": (t.Settles(6),)}, "Only a level of the pitch"),
        (("casualties", 1), {"rolls": (49,)}, "Casualty table: There is a gap: no row has 41."),
        (("options",), {"allowed_races": ("Gnome",)}, "Options: There is no race called Gnome."),
        (("options",), {"starting_budget": 1000}, "Options: The starting budget is too small"),
        (("races", 0), {"positions": ()}, "Races, Amazon: It has no positions."),
        (("races", 0), {"name": "Orc"}, "Races: More than one entry has the name Orc."),
        (("races", 0), {"raises_by": "rot", "raises": "Imp"}, "Races, Amazon: It raises the dead"),
        ((*HUMAN, "positions", 0), {"skills": ("Blok",)}, "Human, Lineman: There is no skill"),
        (("career",), {"titles": ()}, "Careers: One title must start at 0"),
    ],
)
def test_a_fault_is_named_with_its_row(path, fields, problem):
    found = [str(each) for each in problems_in(edited(path, **fields))]
    assert any(problem in each for each in found), found


def test_wear_on_two_tracks_can_share_a_row():
    assert problems_in(edited(RIOT, effects=(h.Wear("cut", "d3"), h.Wear("wet", "d3")))) == []


def test_publishing_refuses_all_faults_at_once_and_makes_no_version(db):
    league = make_league()
    faulty = edited(RIOT, edited(HEAT, rolls=(2,)), effects=(h.MoveMarkers("six"),))
    with pytest.raises(Unplayable) as refusal:
        publish_rules(act_in(league), faulty, "Oops", races_played=["Gnome"])
    places = [line.split(":")[0] for line in refusal.value.lines]
    assert places == ["Weather table", "Kick-off table, 54 Riot", "Races"]
    with pytest.raises(Unplayable, match="Prices: “dome” is not valid"):
        publish_rules(act_in(league), edited(("prices",), dome=-1), "It could not be read back")
    assert current_version(league) == (1, RULES)


def test_a_file_is_refused_with_every_fault_of_shape_and_sense():
    whole = json.loads(write_file(RULES, "Mud", 1))
    whole["rules"]["kickoff"]["rows"][16]["effects"][0] = {"kind": "meteor"}
    whole["rules"]["pitch"]["wet"][2]["traits"][0]["amount"] = 10**30
    whole["rules"]["weather"]["rows"][0]["rolls"] = [2]
    with pytest.raises(Unplayable) as refusal:
        read_file(json.dumps(whole).encode())
    unknown, huge, gap = refusal.value.lines
    assert unknown == AT_RIOT + "“meteor” is not a known effect."
    assert huge.startswith("Wet track, 6 Greasy: “amount” is not valid")
    assert gap == "Weather table: There is a gap: no row has 3-4."


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\xfe", b"[]", b"[" * 100_000, b" " * 1_000_001, b'{"kind": "turfwar-rulebook"}'],
    ids=range(6),
)
def test_junk_is_no_rulebook(data):
    with pytest.raises(Refusal, match="rulebook file"):
        read_file(data)


@pytest.mark.parametrize("junk", [None, "x\0", 7.5, [[]], [{"rolls": [[]]}], {"rows": 3}, 10**40])
def test_junk_anywhere_in_a_file_is_refused_and_never_a_crash(junk):
    raw = json.loads(write_file(RULES, "Mud", 1))["rules"]
    raw["races"], raw["skills"] = raw["races"][:1], raw["skills"][:1]
    riot = raw["kickoff"]["rows"][16]
    for holder in (raw, raw["weather"], riot, riot["effects"][0], raw["pitch"]):
        for name, kept in list(holder.items()):
            holder[name] = junk
            with pytest.raises(Refusal):
                read_file(json.dumps({"kind": "turfwar-rulebook", "rules": raw}).encode())
            holder[name] = kept


@pytest.mark.parametrize(
    ("typed", "dice", "rolls", "written"),
    [
        ("2-4, 7", "2d6", (2, 3, 4, 7), "2-4, 7"),
        (" 7;2 – 3  3", "2d6", (2, 3, 7), "2-3, 7"),
        ("15-22", "d66", (15, 16, 21, 22), "15-22"),
        ("15-17", "d66", (15, 16, 17), "15-17"),
    ],
)
def test_rolls_are_typed_as_ranges(typed, dice, rolls, written):
    assert (read_rolls(typed, dice), write_rolls(rolls, dice)) == (rolls, written)


@pytest.mark.parametrize("typed", ["4-2", "two", "1-9999", "-3", "²"])
def test_what_is_no_range_is_refused(typed):
    with pytest.raises(Refusal, match="Write them like 2-4, 7"):
        read_rolls(typed)


def test_changes_are_listed_in_words():
    new = edited(RIOT, name="Uproar", effects=(h.Wear("cut", amount=3),))
    new = edited(("prices",), new, dome=None)
    new = replaced(new, ("pitch", "wet"), (Cell(2, "Misty"), *without(RULES.pitch.wet, 0)))
    new = replaced(new, ("inducements",), swapped(RULES.inducements, 0, 1))
    was = "Both turn markers go forward d6. Cut +d3, or +d3+2 under a dome."
    assert [change[1:] for change in changes_between(RULES, new)] == [
        ("Kick-off table, 54 Uproar", "Name", "Riot", "Uproar"),
        ("Kick-off table, 54 Uproar", "Effects", was, "Cut +3."),
        ("Wet track, 2 Misty", "Added", "", "No effect"),
        ("Wet track, 4 Dew", "Removed", "No effect", ""),
        ("Prices", "Dome", "200,000", "not for sale"),
        ("Inducements", "Put in a new order", "", ""),
    ]
