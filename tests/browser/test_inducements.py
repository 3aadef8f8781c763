"""Ordering with the steppers, and using what was ordered, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone
from tests.builders import make_cast
from tests.playing import Scripted

pytestmark = pytest.mark.slow


def test_a_coach_orders_with_steppers_and_uses_it_all(open_page):
    goblins = {"race": "Goblin", "treasury": 50_000}
    cast = make_cast(goblins, {"players": 16, "rerolls": 2}, "bb2025")
    phone = Phone(open_page(cast.coach), cast.match)
    page = phone.page

    def add(name):
        page.locator("#home-orders").get_by_label(f"Add {name}", exact=True).click()

    phone.tap("Roll the weather first")
    phone.sees("The weather is", "#weather")
    # 16 x 50,000 + 2 x 50,000 against 11 x 40,000, and 50,000 of their own.
    page.locator("#home-summary").click()
    phone.sees("0 ordered, of 510,000 to spend", "#home-purse")
    for name in ("Bribe", "Bribe", "Sports-Wizard"):
        add(name)
    phone.sees("250,000 ordered", "#home-purse")
    page.locator("#home-stars-summary").click()
    add("Morg 'n' Thorg")
    phone.sees("can spend 510,000", "#refused")
    page.locator("#home-orders").get_by_label("Remove Morg 'n' Thorg").click()
    add("Fungus the Loon")
    phone.sees("Mudlarks spend 330,000", "#bill")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    phone.tap("Start, kicking: Ravens")
    phone.sees("Mudlarks induce 2 × Bribe, Sports-Wizard and Fungus the Loon")
    expect(page.locator("#unsaved .notice")).to_have_count(0)
    match = Scripted(cast.match).kickoff()
    expect(phone.control("Touchdown Ravens")).to_be_visible(timeout=20_000)
    phone.tap("Name it")
    page.get_by_label("What is it called?").fill("Fireball")
    phone.tap("Use Sports-Wizard")
    phone.sees("Mudlarks use their Sports-Wizard: Fireball")
    assert phone.tap("Use Bribe") == 1
    phone.sees("1 left", "#spending")

    phone.tap("End the half")
    phone.sees("use a bribe for #12 Fungus the Loon?", "#live")
    phone.tap("No")
    phone.sees("#12 Fungus the Loon is sent off.")
    phone.tap("#12 Fungus the Loon is not sent off after all")
    assert match.state["home"].placed("sent_off") == []


def test_an_order_that_misses_the_start_is_shown_as_not_saved(open_page):
    cast = make_cast({"race": "Goblin"}, {}, "bb2025")
    phone = Phone(open_page(cast.coach), cast.match)
    phone.page.route("**/orders/", lambda route: route.abort())
    phone.page.locator("#home-summary").click()
    phone.page.locator("#home-orders").get_by_label("Add Bribe", exact=True).click()
    Scripted(cast.match).start(weather=7, gate_home=1, gate_away=1)
    phone.sees("Not saved: Your last change to the inducements", "#unsaved")
