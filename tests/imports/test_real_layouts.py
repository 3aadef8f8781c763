"""Files shaped like public ones, each into an empty Third Season league."""

import pytest

from league.teams.models import Team
from matches.models import Season
from tests.builders import make_league
from tests.imports.helpers import bring, faults, notes, sample, totals


@pytest.fixture
def league(db):
    return make_league(edition="bb2025")


def teams_from(league, file, kind="roster", **choices):
    job = bring(league, sample(file), kind, **choices)
    assert faults(job) == []
    return list(Team.objects.filter(league=league).order_by("pk"))


def staff(team):
    return team.rerolls, team.assistant_coaches, team.cheerleaders, team.apothecary


def who(team):
    return team.name, team.race, team.coach_name, team.players.count()


def test_a_team_as_fumbbl_gives_it(league):
    (team,) = teams_from(league, "fumbbl-third-season.json")
    assert (who(team), staff(team)) == (("Fen Rovers", "Human", "Quill", 3), (2, 0, 1, True))
    assert (team.fan_factor, team.treasury, team.owed) == (3, 0, 40_000)
    reed, alder, sedge = team.players.order_by("number")
    assert ("Block" in reed.skills, reed.spp, reed.spp_left) == (True, 10, 4)
    assert (alder.ma, alder.niggles, alder.journeyman, sedge.journeyman) == (5, 1, False, True)


def test_a_roster_from_tourplay(league):
    (team,) = teams_from(league, "tourplay-roster.json")
    assert (who(team), staff(team)) == (("Mud Herons", "Human", "Quill", 2), (3, 1, 0, True))
    assert (team.treasury, team.fan_factor) == (40_000, 2)
    odo, bram = team.players.order_by("number")
    assert (odo.position, set(odo.skills)) == ("Human Blitzer", {"Block", "Tackle", "Guard"})
    assert (odo.value, odo.spp, odo.spp_left) == (115_000, 8, 2)
    assert (bram.niggles, bram.missing, odo.missing) == (1, True, False)


def test_a_teams_details_beside_each_player(league):
    teams = teams_from(league, "team-details-as-columns.csv")
    assert [(who(team), staff(team)) for team in teams] == [
        (("Mud Herons", "Human", "Quill", 2), (3, 1, 2, True)),
        (("Bog Tusks", "Orc", "Marl", 2), (2, 0, 0, False)),
    ]


def test_teams_that_are_known_by_their_coaches(league):
    teams = teams_from(league, "teams-known-by-coach.csv")
    assert [(who(team), team.rerolls) for team in teams] == [
        (("Quill", "Human", "Quill", 2), 3),
        (("Marl", "Orc", "Marl", 2), 2),
    ]


def test_a_count_before_its_label_and_a_price_after_it(league):
    job = bring(league, sample("count-before-its-label.csv"), "roster")
    team = Team.objects.get()
    assert (who(team), staff(team)) == (("Mud Herons", "Human", "", 2), (3, 0, 1, True))
    assert "Bribes" in notes(job)


def test_a_squad_is_not_taken_for_the_team(league):
    teams = teams_from(league, "entry-list-with-squads.csv", "openings")
    assert list(map(who, teams)) == [
        ("Mud Herons", "Human", "Quill", 0),
        ("Bog Tusks", "Orc", "Marl", 0),
    ]


def test_a_season_under_a_long_title(league):
    teams_from(league, "season-in-a-long-title.csv", "results", season="")
    seasons = {season.name: season.matches.count() for season in Season.objects.all()}
    assert seasons == {"Spring": 1, "Autumn": 1}


def test_the_nafs_non_members_are_told_apart_by_race(league):
    teams = teams_from(league, "naf-non-members.xml", "results")
    assert {team.name: team.race for team in teams} == {
        "Quill": "Elven Union",
        "Marl": "Chaos Renegades",
        "Non-NAF Amazon": "Amazon",
        "Non-NAF Dwarf": "Dwarf",
    }
    assert totals(league)["Non-NAF Dwarf"] == [1, 1, 0, 0, 1, 0]


def test_polish_names_from_windows(league):
    (team,) = teams_from(league, "polish-cp1250.csv", race="Human", name="T")
    assert {"Staś", "Wojtek Bąk"} <= {player.name for player in team.players.all()}


def test_a_lineman_in_three_languages(league):
    (team,) = teams_from(league, "lineman-in-three-languages.csv")
    positions = [player.position for player in team.players.order_by("number")]
    assert positions == [*["Human Lineman"] * 3, "Human Thrower"]
