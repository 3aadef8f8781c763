"""Team sheets of the Third Season, and sheets that come to a league of the other edition."""

import pytest
from django.core.management import CommandError

from league.core.models import League
from league.imports.reading.other_names import find_position, find_race, find_skill
from league.rulebooks.rules.book import default_rules
from league.teams.models import Player, Team
from tests.builders import make_league
from tests.exports.helpers import all_tables, run
from tests.imports.helpers import SAMPLES, audit, bring, faults, notes, sample

THIRD = default_rules("bb2025")
SHEET = SAMPLES / "third-season.csv"


@pytest.fixture
def third(db):
    league = make_league(edition="bb2025")
    return lambda data, kind="roster": bring(league, data, kind)


def test_a_sheet_founds_a_league_of_its_edition_whose_tables_and_archive_come_back(db, tmp_path):
    said = run("import_roster", SHEET, "--league", "mud", "--edition", "bb2025")
    assert "Dedicated Fans 3" in said and "is worth" not in said and "add up" not in said
    tables = all_tables()
    # Players 825,000, re-rolls 120,000, an assistant 10,000 and an apothecary 50,000.
    assert [(t["race"], t["fan_factor"], t["team_value"]) for t in tables["teams"]] == [
        ("Black Orc", 3, 1_005_000)
    ]
    rows = {
        p["name"]: (p["ag"], p["pa"], p["av"], p["spp"], p["spp_spent"]) for p in tables["players"]
    }
    assert [rows[name] for name in ("Grub", "Snag", "Krud", "Nob")] == [
        (4, 5, 10, 8, 6),
        (3, 5, 10, 14, 14),
        (4, 5, 10, 4, 0),
        (3, 5, 8, 0, 0),
    ]
    assert audit(League.objects.get(slug="mud")) == []

    for table, command in (("teams", "import_openings"), ("players", "import_roster")):
        file = tmp_path / f"{table}.csv"
        file.write_text(run("table", table, "--league", "mud"), "utf-8")
        run(command, file, "--league", "copy", "--edition", "bb2025")
    assert all_tables("copy")["players"] == tables["players"]
    with pytest.raises(CommandError, match="a team sheet of the Third Season"):
        run("import_roster", file, "--league", "old")
    with pytest.raises(CommandError, match="Mud plays the Third Season"):
        run("import_roster", file, "--league", "mud", "--edition", "crp")

    run("export_league", tmp_path / "mud.zip", "--league", "mud")
    run("import_league", tmp_path / "mud.zip", "--league", "again")
    assert all_tables("again") == tables


def test_it_is_not_taken_for_a_sheet_of_the_older_game(db):
    with pytest.raises(CommandError, match=r"Third Season \(Row 4: MA 4, ST 4.*--edition bb2025"):
        run("import_roster", SHEET, "--league", "mud")
    assert not League.objects.exists()


def test_a_sheet_of_the_older_game_is_refused_by_name(third):
    assert (
        "a team sheet of the Competition Rules Pack" in faults(third(sample("team-sheet.csv")))[0]
    )
    slann = third("Team:,Frogs\nRace:,Slann\nName,Position\nHop,Lineman")
    assert "not a race of this league, but of the Competition Rules Pack" in faults(slann)[0]
    assert not Team.objects.exists()


def test_picks_changes_and_points_with_no_stats_stated(third):
    top = "Team:,Raiders\nRace:,Norse\nLeague:,Chaos Clash\nDedicated Fans:,9\n"
    rows = 'Name,Position,Skills,TD,SPP\nUlf,Yhetee,"+AG, Loner",5,1\nPig,Beer Boar,-AG,0,0'
    job = third(top + rows)
    assert "Dedicated Fans: a team cannot have 9" in notes(job)
    assert "those of the league's edition are used (Third Season)" in notes(job)
    assert job.rows[0].players[0].figures == {"touchdowns": 5, "spp": 1}
    assert Team.objects.values_list("home_league", "fan_factor").get() == ("Chaos Clash", 7)
    ulf, pig = Player.objects.all()
    assert (ulf.ag, ulf.value, ulf.spp, ulf.spp_spent, ulf.improvements) == (3, 170_000, 15, 14, 1)
    assert (pig.ag, pig.pa, ulf.skills.count("Loner (4+)"), "Loner" in ulf.skills) == (
        4,
        None,
        1,
        False,
    )


def test_the_captains_skill_is_no_advancement(third):
    rows = "Name,Position,Skills,Value\nAl,Human Lineman,Pro,50\nBo,Human Lineman,Pro,70"
    third("Team:,Men\nRace:,Human\n" + rows)
    assert list(Player.objects.values_list("captain", "improvements")) == [(True, 0), (False, 1)]


def test_a_stat_past_the_editions_limit_is_refused(third):
    job = third("Team:,Men\nRace:,Human\nName,Position,AG\nAl,Human Lineman,7+")
    assert "AG 7 is not from 1+ to 6+" in faults(job)[0]


def test_its_names_are_found():
    for race in THIRD.races:
        assert find_race(race.name.upper(), THIRD) == race
        assert [find_position(p.name.lower(), race) for p in race.positions] == [*race.positions]
    assert find_race("Gruftkönige", THIRD).name == "Tomb Kings"
    assert find_position("Lineman", THIRD.race("Amazon")).name == "Eagle Warrior"
    written = ["loner 3+", "Animosity (all)", "Gewandt", "Mighty Blow (+1)", "Bonehead"]
    meant = ["Loner (3+)", "Animosity (All)", "Sidestep", "Mighty Blow", "Bone Head"]
    assert [find_skill(name, THIRD) for name in written] == meant
