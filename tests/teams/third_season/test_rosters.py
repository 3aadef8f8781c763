"""Founding a Third Season team, and what it is worth."""

from random import Random

import pytest

from league.core.rules.refusal import Refusal
from league.teams.actions import market
from league.teams.actions.adjusting import adjust_team
from league.teams.actions.careers import take_improvement
from league.teams.models import Team
from league.teams.queries.value import sums_of
from league.teams.rules.drafts import RosterDraft, draft_faults, starting_draft
from pitches.actions.new_teams import found_team
from tests.builders import make_team
from tests.pages.helpers import words
from tests.teams.helpers import everything, fresh, happen, url
from tests.teams.third_season.helpers import RULES

NEW = "/leagues/mud/teams/new/"


def values(team):
    """Team value, and current team value."""
    return [each.gold for each in sums_of(fresh(team), list(team.players.on_roster()), RULES)]


def drafted(race, positions, **details):
    draft = RosterDraft(race, **details)
    for position, count in positions.items():
        for _ in range(count):
            draft.add(position)
    return draft


def test_a_legal_team_of_every_race_is_worth_what_it_paid_for_all_but_its_fans(cast):
    assert len(RULES.races) == 30
    for race in RULES.races:
        team = found_team(cast.act(), race.name, starting_draft(race.name, RULES, Random(1)))
        signed = [race.position(player.position) for player in team.players.all()]
        worth = sum(position.cost for position in signed) + race.reroll_cost * team.rerolls
        worth += 50_000 * team.apothecary + 10_000 * (team.cheerleaders + team.assistant_coaches)
        cheap = "Low Cost Linemen" in race.team_rules
        waived = sum(each.cost for each in signed if cheap and "Lineman" in each.keywords)
        assert values(team) == [worth, worth - waived], race.name
        assert team.treasury == 1_000_000 - worth - 5_000 * (team.fan_factor - 1), race.name
        assert len(signed) >= 11
        assert team.home_league in race.leagues


def test_the_published_amazon_team_is_worth_1_200_000(cast):
    squad = {"Python Warrior": 2, "Piranha Warrior": 2, "Jaguar Warrior": 2, "Eagle Warrior": 5}
    draft = drafted("Amazon", squad, extras={"rerolls": 3, "apothecary": 1})
    team = found_team(cast.act(), "Amazons", draft, opening={})
    skills = ("Leader", "Block", "Block", "Wrestle", "Block", "Guard")
    for player, skill in zip(team.players.all(), skills, strict=False):
        happen(cast, player, spp=6)
        take_improvement(cast.act(), player, skill)
    assert values(team) == [1_200_000, 1_200_000]


def test_the_current_value_trades_the_absent_for_journeymen_and_shows_its_sum(client, cast):
    first, second = cast.home.players.all()[:2]
    happen(cast, first, missing=1, value=30_000)
    happen(cast, second, resting=1, value=20_000)
    assert values(cast.home) == [600_000, 550_000]
    for route in ("team", "print_roster"):
        page = words(client.get(url(route, cast.home)).text)
        for part in ("1 missing the next match", "1 temporarily retired", "2 journeymen"):
            assert part in page
        assert "AG PA AV" in page
        assert "6 3 3+ 4+ 9+" in page
        assert "Dedicated Fans 1" in page
        assert "Fan Factor" not in page


def test_low_cost_linemen_count_only_what_they_have_gained(cast):
    team = make_team(cast.league, "Spores", race="Snotling", players=9)
    happen(cast, team.players.first(), value=20_000)
    assert values(team) == [9 * 15_000 + 20_000, 20_000]


@pytest.mark.parametrize(
    ("race", "squad", "details", "fault"),
    [
        ("Chaos Chosen", {"Beastman Lineman": 11}, {}, "Choose the team's patron."),
        (
            "Chaos Chosen",
            {"Beastman Lineman": 9, "Troll": 1, "Ogre": 1},
            {"patron": "Favoured of Khorne"},
            "Chaos Chosen teams have 1 Big Guy at most.",
        ),
        (
            "Norse",
            {"Norse Raider": 11},
            {"home_league": "Badlands Brawl"},
            "Norse teams do not play in the Badlands Brawl.",
        ),
        (
            "Snotling",
            {"Snotling Lineman": 6, "Fun-hoppa": 2, "Stilty Runna": 2, "Pump Wagon": 1},
            {},
            "Players with Insignificant cannot outnumber the others.",
        ),
        (
            "Human",
            {"Ogre": 1, "Human Lineman": 10},
            {"captain": 1},
            "The Team Captain must be one of the players, and cannot be a Big Guy.",
        ),
        (
            "Human",
            {"Human Lineman": 11},
            {"extras": {"fan_factor": 4}},
            "A team starts with at most 3 points of Dedicated Fans.",
        ),
    ],
)
def test_an_illegal_draft_is_told_why(race, squad, details, fault):
    assert list(draft_faults(drafted(race, squad, **details), RULES)) == [fault]


def test_the_builder_takes_a_league_and_a_captain(client, cast):
    client.force_login(cast.rival)
    norse = {"name": "Wolves", "race": "Norse", "count-0": 11, "pick-home_league": "Chaos Clash"}
    client.post(NEW, norse | {"do": "buy", "extra-fan_factor": 3})
    team = Team.objects.get(name="Wolves")
    assert (team.home_league, team.fan_factor, team.treasury) == ("Chaos Clash", 3, 440_000)
    assert "Chaos Clash" in client.get(url("team", team)).text
    client.post(url("edit_team", team), {"name": "Wolves", "home_league": "Old World Classic"})
    assert fresh(team).home_league == "Chaos Clash"

    humans = {"name": "Reavers", "race": "Human", "count-0": 11, "pick-captain": "0-4"}
    client.post(NEW, humans | {"do": "buy"})
    captain = Team.objects.get(name="Reavers").players.get(captain=True)
    assert (captain.number, captain.skills, captain.value) == (5, ["Pro"], 50_000)


def test_a_second_big_guy_is_not_for_hire(cast):
    team = make_team(cast.league, "Horns", race="Chaos Chosen", treasury=500_000)
    market.hire_player(cast.act(), team, "Troll")
    with pytest.raises(Refusal, match="1 Big Guy at most"):
        market.hire_player(cast.act(), team, "Minotaur")


def test_a_team_keeps_its_eleven_its_captain_and_its_rerolls(client, cast, player):
    client.force_login(cast.coach)
    with pytest.raises(Refusal, match="fewer than 11 fit"):
        market.release_player(cast.act(), player)
    assert "no Team Captain" in client.get(url("team", cast.home)).text
    client.post(url("name_captain", player))
    market.hire_player(cast.act(), cast.home, "Human Catcher")
    market.buy(cast.act(), cast.home, "rerolls")
    before = everything()
    with pytest.raises(Refusal, match="is the Team Captain"):
        market.release_player(cast.act(), player)
    with pytest.raises(Refusal, match="cannot be given up"):
        market.dismiss(cast.act(), cast.home, "rerolls")
    with pytest.raises(Refusal, match="steps of 5,000"):
        adjust_team(cast.act(), cast.home, {"treasury": 12_000}, "A slip")
    with pytest.raises(Refusal, match="Dedicated Fans cannot be 8"):
        adjust_team(cast.act(), cast.home, {"fan_factor": 8}, "A slip")
    assert everything() == before
    happen(cast, player, ag=1)
    market.release_player(cast.act(), player)
    assert fresh(player).status == "gone"


def test_no_page_of_a_team_speaks_the_other_edition(client, cast, player):
    client.force_login(cast.commissioner)
    happen(cast, player, spp=14)
    of_team = ("team", "market", "statement", "adjust_team", "team_opening", "edit_team")
    pages = [url(route, cast.home) for route in of_team] + [NEW, "/leagues/mud/teams/"]
    pages += [url(route, player) for route in ("player", "improve", "adjust_player")]
    client.post(NEW, {"race": "Black Orc", "do": "fill"})
    for page in pages:
        reply = client.get(page)
        assert reply.status_code == 200
        for word in ("Fan Factor", "mprovement", "piralling", "on a double"):
            assert word not in words(reply.text), page
