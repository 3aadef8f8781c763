"""The Third Season's data, and what keeps one edition out of another's rulebook."""

import pytest

from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.checks import problems_in
from league.rulebooks.rules.editions import EDITIONS
from league.rulebooks.rules.files import read_file, write_file
from league.rulebooks.rules.happenings import ExtraCard, Praying
from league.rulebooks.rules.outline import tidied
from tests.rulebooks.edits import HUMAN, edited

CRP, THIRD = default_rules(), default_rules("bb2025")


def place(section, name):
    return section, [entry.name for entry in getattr(THIRD, section)].index(name)


def hired(rules, race, *picks):
    marks = rules.race(race).marks(*picks)
    return [" and ".join(star.name for star in pick) for pick in rules.star_picks(marks)]


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_edition_is_playable_and_survives_a_file(edition):
    rules = default_rules(edition)
    assert problems_in(rules) == []
    assert read_file(write_file(rules, "Mud", 1)) == rules == tidied(rules)


def test_nothing_of_the_third_season_is_left_out():
    positions = [position for race in THIRD.races for position in race.positions]
    assert (len(THIRD.races), len(positions), len(THIRD.skills)) == (30, 159, 108)
    assert (len(THIRD.stars), len(CRP.stars), len(THIRD.inducements)) == (66, 57, 16)
    elite = {skill.name for skill in THIRD.skills if skill.elite}
    assert elite == {"Block", "Dodge", "Guard", "Mighty Blow"}
    black_orc = THIRD.race("Black Orc").position("Black Orc")
    assert THIRD.words.profile_line(black_orc) == "MA 4, ST 4, AG 4+, PA 5+, AV 10+"
    assert "AG 2+, PA –" in THIRD.words.profile_line(THIRD.star("Akhorne The Squirrel"))


def test_the_house_tables_differ_only_as_ruled():
    rows = zip(CRP.chaos.rows, THIRD.chaos.rows, strict=True)
    assert [new.rolls for old, new in rows if old != new] == [(8,), (12,)]
    assert THIRD.kickoff == CRP.kickoff
    assert THIRD.pitch.cell("icy", 11).text == "Everyone has Sidestep"
    assert THIRD.pitch.cell("wet", 8).text == "Rush -1"
    assert THIRD.pitch.cell("wet", 15).text == "No rushing"
    assert THIRD.pitch.cell("cut", 16).text == "Every action ends with a rush roll"


def test_its_tables_are_read_by_their_dice():
    names = [THIRD.casualty(roll).name for roll in (8, 9, 12, 14, 15, 19)]
    assert names == [
        "Badly Hurt",
        "Seriously Hurt",
        "Serious Injury",
        "Lasting Injury",
        "Dead",
        "Dead",
    ]
    assert [THIRD.lasting_injury(roll).loses for roll in range(1, 7)] == [
        "av",
        "av",
        "ma",
        "pa",
        "ag",
        "st",
    ]
    drawn = [THIRD.random_skill("Agility", first, 4).name for first in (3, 4)]
    assert drawn == ["Dodge", "Sidestep"]
    assert THIRD.mistakes.band(95_000) is None
    assert THIRD.mistakes.band(595_000).risks == {
        "catastrophe": [1],
        "major": [2, 3],
        "minor": [4, 5],
    }


def test_a_teams_picks_decide_its_stars_prices_and_points():
    assert "Scyla Anfingrimm" in hired(THIRD, "Norse", "Chaos Clash")
    assert "Scyla Anfingrimm" not in hired(THIRD, "Norse", "Old World Classic")
    assert "Grak and Crumbleberry" in hired(THIRD, "Vampire")
    assert not [name for name in hired(THIRD, "Vampire") if name.startswith(("Morg", "Crumble"))]
    assert "Brick Far'th and Grotty" in hired(CRP, "Ogre")
    banned = edited(place("stars", "Crumbleberry"), THIRD, banned=True)
    assert not [name for name in hired(banned, "Vampire") if "Grak" in name]
    bribe = next(each for each in THIRD.inducements if each.name == "Bribe")
    orcs, elves = (THIRD.race(race).marks() for race in ("Black Orc", "Dark Elf"))
    terms = [
        (bribe.most_for(m), bribe.cost_for(m), THIRD.spp_for("casualties", m))
        for m in (orcs, elves)
    ]
    assert terms == [(6, 50_000, 3), (3, 100_000, 2)]


@pytest.mark.parametrize(
    ("rules", "path", "fields", "said"),
    [
        (CRP, (*HUMAN, "positions", 0), {"pa": 4}, "Rules Pack has no “pa”"),
        (CRP, (*HUMAN, "positions", 0), {"av": 11}, "Armour runs from 1 to 10"),
        (CRP, ("skills", 0), {"category": "Devious"}, "has no “Devious”"),
        (CRP, ("chaos", "rows", 7), {"effects": (Praying(),)}, "has no effect “prayer”"),
        (THIRD, ("chaos", "rows", 7), {"effects": (ExtraCard(),)}, "has no effect “card”"),
        (THIRD, ("stars", 0), {"ag": 7}, "Agility runs from 1+ to 6+"),
        (THIRD, ("stars", 0), {"skills": ("Block (4+)",)}, "no skill called Block (4+)"),
        (THIRD, ("stars", 0), {"partner": "Nobody"}, "no star player called Nobody"),
        (THIRD, place("stars", "Drull"), {"cost": 5_000}, "Drull must cost 0"),
        (THIRD, ("casualties", 4), {"rolls": (15,)}, "no row has 16"),
        (THIRD, ("lasting_injuries", 1), {"lasting": True}, "cannot roll on its own table"),
        (THIRD, (), {"prayers": ()}, "Prayers to Nuffle: There is a gap: no row has 1-16"),
        (THIRD, ("prayers", 2), {"picks": None}, "Choose both who is affected"),
        (THIRD, ("career", "stat_rolls", 0), {"rolls": (1, 9)}, "9 cannot be rolled on d8"),
        (THIRD, ("skills", 1), {"draw": 1}, "Block has the same place"),
        (THIRD, ("races", 0), {"leagues": (), "team_rules": ("Rich",)}, "no team rule called Rich"),
        (THIRD, place("races", "Gnome"), {"leagues": ()}, "plays in no league"),
        (THIRD, ("limits",), {"drafted_fans": 8}, "between the fewest and the most"),
    ],
)
def test_what_cannot_be_played_is_named(rules, path, fields, said):
    assert said in " ".join(map(str, problems_in(edited(path, rules, **fields))))
