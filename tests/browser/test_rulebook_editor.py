"""A league enters its own weather table on a phone, and plays under it."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from league.core.rules.cup import typed
from matches.actions.play.steps import take_step
from matches.actions.season.fixtures import add_fixture
from matches.rules.log import steps
from pitches.models import Ground
from tests.browser.pages import follow, press, section

pytestmark = pytest.mark.slow


def test_a_new_weather_table_is_played_and_leaves_an_older_match_alone(open_page, cast):
    rain, nothing = typed({"weather": 9, "level": 2}), typed({"event": 11})
    take_step(cast.act(), cast.match, steps.Start("home"), given=rain)
    for step in (steps.KickOff(), steps.EndHalf()) * 2 + (steps.Whistle(),):
        take_step(cast.act(), cast.match, step, given=nothing)
    second = add_fixture(cast.act(), cast.season, cast.away, cast.home, round=2)
    page = open_page(cast.commissioner)

    def older_match():
        page.goto(reverse("match", args=["mud", cast.match.pk]))
        return page.text_content("#log")

    before = older_match()
    assert "Rain 2" in before

    section(page, "Rules")
    for link in ("Edit the rules", "Weather table"):
        follow(page, link, exact=False)
    page.get_by_label("Dice", exact=True).fill("d6")
    page.get_by_label("Dice for the level").fill("d8")
    press(page, "Save to the draft")
    for row in ("Heat", "Fair", "Rain", "Snow"):
        page.locator("#entries").get_by_role("link", name=row).click()
        press(page, "Remove this entry")
    press(page, "Add row")
    page.get_by_label("Rolls").fill("1-3")
    page.get_by_label("Name").fill("Still")
    page.get_by_label("Has a level").uncheck()
    press(page, "Save to the draft")
    expect(page.locator("#entries")).to_contain_text("Still")
    page.reload()
    expect(page.locator(".problems")).to_contain_text("no row has 4-6")
    press(page, "Add row")
    page.get_by_label("Rolls").fill("4-6")
    page.get_by_label("Name").fill("Hail")
    page.get_by_label("Wears this track").select_option("Cut")
    press(page, "Add level range")
    page.get_by_label("From level").fill("5")
    press(page, "Add effect")
    page.get_by_label("Applies to").select_option("Dodge")
    page.get_by_label("Amount").fill("-2")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Amount").press("Enter")
    follow(page, "Review and publish")
    # The climates still name the weather that has gone.
    for climate in ("Desert", "Marsh", "Frozen"):
        follow(page, f"Climates, {climate}")
        press(page, "Remove this entry")
        follow(page, "Review and publish")
    expect(page.locator(".changes")).to_contain_text("Level 5 and up: Dodge -2.")
    expect(page.locator("#life")).to_contain_text("Open air")
    page.get_by_label("Why are the rules changing?").fill("We found the real table")
    press(page, "Publish")
    expect(page.get_by_text("Version 2 is published")).to_be_visible()

    page.goto(reverse("match", args=["mud", second.pk]))
    page.get_by_role("switch", name="We roll real dice").click()
    expect(page.get_by_role("switch")).to_be_checked()
    page.get_by_label("Skip the gate").check()
    press(page, "Start, kicking: Ravens")
    expect(page.locator(".keypad button")).to_have_text(list("123456"))
    press(page, "5")
    press(page, "7")
    expect(page.locator(".board")).to_contain_text("Hail 7")
    expect(page.locator(".applies")).to_contain_text("Dodge -2 (Hail -2)")
    for _ in range(2):
        page.get_by_role("button", name="Kick off").click()
        press(page, "11")
        press(page, "End the half")
    press(page, "Final whistle")
    expect(page.get_by_role("button", name="Make the post-match rolls")).to_be_visible()

    assert Ground.objects.get(team=cast.away).levels == {"dry": 0, "wet": 0, "icy": 0, "cut": 7}
    assert older_match() == before
