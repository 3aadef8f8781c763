"""Ordering and using inducements through the page, with no script."""

import re
from html import unescape
from random import Random

import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.book import default_rules
from matches.actions.play.steps import take_step
from matches.queries.play.team_sheets import team_sheet
from matches.rules.log import steps
from matches.rules.log.steps import Guest, Order
from matches.rules.play.guests import star_offers
from matches.rules.play.inducements import offers
from matches.rules.play.spending import spendables
from matches.rules.sides import BySide
from tests.matches.play.looking import place, start, stored
from tests.playing import next_step

MORG = "Morg 'n' Thorg"
RICH = {"treasury": 900_000, "players": 12}


class Page:
    def __init__(self, client, match):
        self.client, self.address = client, reverse("match", args=["mud", match.match.pk])
        client.force_login(match.cast.coach)

    def get(self, path=""):
        return " ".join(unescape(self.client.get(self.address + path).text).split())

    def post(self, path, fields=None):
        return unescape(self.client.post(self.address + path, fields, follow=True).text)


def test_a_refused_start_keeps_the_order_and_the_bill_is_what_is_charged(game, client):
    match = game(RICH)
    page = Page(client, match)
    order = {"home_petty_cash": 600_000, "home_induce:Bribe": 1, "kicking": "home"}
    refused = page.post("steps/start/", order | {"home_star0": MORG, "home_star0_price": 10_000})
    assert "is 430,000 gold, not 10,000" in refused
    assert f'value="{MORG}"' in refused
    assert match.log.match.status == "scheduled"
    order |= {"home_star0": "", "home_star0_price": "", f"home_hire:{MORG}": 1}
    client.post(f"{page.address}orders/", order)
    assert "530,000 ordered, of 600,000 to spend" in page.get()
    assert "Mudlarks spend 530,000" in page.get()
    page.post("steps/start/", order)
    assert stored(match, "treasury") == (900_000 - 530_000, 0)


def test_a_league_with_no_list_is_told_of_it_and_types_its_stars(game, client):
    match = game(RICH)
    publish_rules(match.act(), replace(default_rules(), stars=()), "As in 1.0.0")
    page = Page(client, match)
    assert "rules list no stars" in page.get()
    typed = {"home_petty_cash": 10_000, "home_star0": MORG, "home_star0_price": 10_000}
    assert f"induce {MORG} (typed in)" in page.post("steps/start/", typed | {"kicking": "home"})


def test_things_are_used_with_a_tap_and_a_secret_weapon_is_recalled(game, client):
    order = Order(900_000, {"Wizard": 1, "Magic Items card": 1}, (Guest("Barik Farblast"),))
    match = start(game(RICH | {"race": "Dwarf"}), order).kickoff()
    page = Page(client, match)
    page.post(re.search(r'steps/spend/[^"]*Wizard', page.get())[0])
    assert "What is it called?" in page.get(re.search(r'forms/spend/[^"]*card', page.get())[0])
    page.post("steps/spend/", {"side": "home", "name": "Magic Items card", "called": "Lucky Boot"})
    assert "use their Magic Items card: Lucky Boot" in page.get()
    assert "Still to use" not in page.get()
    assert "Wizard, Magic Items card" in page.get("rosters/")
    match.touchdown("away", 2)
    assert "Barik Farblast is not sent off after all" in page.get()
    page.post("steps/recall/", {"player": "home:-1"})
    assert place(match, "home", -1) == "fit"


def test_a_prayer_for_catches_offers_the_deed_and_a_star_shows_his_profile(game, client):
    match = game(RICH, edition="bb2025")
    order = Order(0, {"Prayers to Nuffle": 1}, (Guest(MORG),))
    start(match, order, gate_home=1, gate_away=1, prayer_home_1=11).kickoff()
    page = Page(client, match)
    assert "deed=catches" in page.get("forms/more/")
    assert "Catch: by whom?" in page.get("forms/feat/?deed=catches")
    row = page.get("rosters/").partition(f"#13 {MORG}")[2].partition("</tr>")[0]
    assert re.findall(r'"num">(.*?)<', row) == ["6", "6", "3+", "4+", "11+"]


@pytest.mark.parametrize("edition", ["crp", "bb2025"])
@pytest.mark.parametrize("seed", range(2))
def test_all_that_is_on_offer_can_be_bought_used_and_undone(game, edition, seed):
    random, rules, gold = Random(seed), default_rules(edition), 9_000_000
    race = random.choice(rules.races).name
    match = game(
        {"race": race, "treasury": gold, "rerolls": 8, "players": 12},
        {"players": 11, "race": "Halfling"},
        edition,
    )
    sheet = team_sheet(match.cast.home, rules)
    wanted = [each for each in offers(sheet, rules) if not each.inducement.not_with_star]
    counts = {each.inducement.name: each.most for each in wanted if each.inducement.gives != "card"}
    stars = tuple(Guest(each.stars[0].name) for each in random.sample(star_offers(sheet, rules), 2))
    order = Order(gold if edition == "crp" else 0, counts, stars)
    step = steps.Start(orders=BySide(order, Order()))
    while step:
        state = take_step(
            match.act(seed=random.random()), match.match, step, take_defaults=True
        ).state
        left = spendables(state["home"], rules) if state.phase == "drive" else []
        step = steps.Spend("home", left[0].name) if left else next_step(state, random)
    assert state["home"].spent.count("Bribe") == counts["Bribe"]
    while match.log.last_step:
        match.undo()
    assert stored(match, "treasury") == (gold, 0)
