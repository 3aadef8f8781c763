"""Star players. Prices and profiles are those of each edition's own list."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.core.rules.refusal import Refusal
from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.book import default_rules
from matches.queries.play.team_sheets import team_sheet
from matches.queries.season.star_deeds import star_records
from matches.rules.log import steps
from matches.rules.log.steps import Guest, Order
from matches.rules.play.guests import star_offers
from tests.matches.play.looking import place, start, stored

MORG = "Morg 'n' Thorg"
RICH = {"treasury": 900_000}


def hiring(*names, petty_cash=900_000):
    return Order(petty_cash, stars=tuple(map(Guest, names)))


def test_a_listed_star_has_his_price_and_profile_however_he_is_spelt(game):
    match = start(game(RICH), hiring("morg n thorg"))
    morg = match.state["home"].people[-1]
    assert (morg.name, morg.ma, morg.st, morg.ag, morg.av) == (MORG, 6, 6, 3, 10)
    assert morg.has("Mighty Blow")
    assert match.state["home"].next_line_up == (morg.serial, *range(1, 11))
    assert stored(match, "treasury") == (900_000 - 430_000, 0)


def test_a_pair_is_one_pick_and_two_places(game):
    match = start(game(RICH | {"race": "Ogre"}), hiring("Brick Far'th", MORG))
    assert [each.name for each in match.state["home"].people[11:]] == [
        "Brick Far'th",
        "Grotty",
        MORG,
    ]
    assert stored(match, "treasury") == (900_000 - 290_000 - 430_000, 0)


@pytest.mark.parametrize(
    ("home", "guests", "words"),
    [
        ({}, [Guest(MORG, 10_000)], "is 430,000 gold, not 10,000"),
        ({}, [Guest(MORG), Guest(MORG.upper())], "twice"),
        ({}, [Guest("Barik Farblast")], "plays only for Dwarf"),
        ({}, [Guest("Nobody")], "not on the list of star players, so give his price"),
        ({}, [Guest(name, 10_000) for name in "ABC"], "at most 2 star players"),
        ({"race": "Ogre"}, [Guest("Grotty")], "comes only with Brick Far'th"),
        ({"race": "Ogre", "players": 15}, [Guest("Brick Far'th")], "more than 16 players"),
    ],
)
def test_an_illegal_star_is_refused_with_the_reason(game, home, guests, words):
    with pytest.raises(Refusal, match=words):
        start(game(RICH | home), Order(900_000, stars=tuple(guests)))


def test_a_banned_star_is_neither_offered_nor_hired(game):
    match, rules = game(RICH), default_rules()
    banned = replace(rules, stars=tuple(replace(s, banned=s.name == MORG) for s in rules.stars))
    publish_rules(match.act(), banned, "a ban")
    before, after = (
        {offer.name for offer in star_offers(team_sheet(match.cast.home, book), book)}
        for book in (rules, banned)
    )
    assert before - after == {MORG}
    with pytest.raises(Refusal, match="has banned Morg"):
        start(match, hiring(MORG))


def test_a_stars_thick_skull_counts_and_no_apothecary_treats_him(game):
    match = start(game(RICH | {"apothecary": 1}), hiring(MORG)).kickoff()
    match.step(steps.Injury("home", -1, "injury"), injury=8)
    assert place(match, "home", -1) == "fit"
    match.step(steps.Injury("home", -1, roll=61))
    assert place(match, "home", -1) == "dead"
    assert [answer.key for answer in match.log.events[-1].record.answers] == []


def test_in_the_third_season_an_apothecary_treats_a_star(game):
    match = game(RICH | {"apothecary": 1}, edition="bb2025")
    start(match, hiring(MORG, petty_cash=0), gate_home=1, gate_away=1).kickoff()
    match.step(steps.Injury("home", -1, "ko"), apothecary_home_1="yes")
    assert place(match, "home", -1) == "fit"


@pytest.mark.parametrize(("star", "zombies"), [(MORG, 0), ("Griff Oberwald", 1)])
def test_a_star_is_raised_only_if_his_strength_allows(game, star, zombies):
    match = start(game(RICH, {"race": "Undead"}), hiring(star)).kickoff()
    match.step(steps.Injury("home", -1, roll=61, by=1))
    assert sum(each.role == "risen" for each in match.state["away"].people) == zombies


def test_stars_deeds_are_on_leaders_and_a_typed_one_is_marked(game, client):
    order = Order(900_000, stars=(Guest(MORG), Guest("Old Bert", 50_000)))
    match = start(game(RICH), order).kickoff().touchdown("home", 2, -1).kickoff()
    match.step(steps.Feat("home", "completions", -2)).undo()
    match.step(steps.Injury("away", 1, by=-1, roll=11)).finish()
    found = [
        (s.name, s.typed_in, s.matches, dict(s.deeds)) for s in star_records(match.cast.league)
    ]
    assert found == [
        (MORG, False, 1, {"touchdowns": 1, "casualties": 1}),
        ("Old Bert", True, 1, {}),
    ]
    client.force_login(match.cast.coach)
    page = client.get(reverse("leaders", args=["mud"])).text
    assert "1 touchdown, 1 casualty" in page
    assert page.count("Typed in") == 1
