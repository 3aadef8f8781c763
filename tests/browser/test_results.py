import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from tests.matches.results.helpers import fresh, player

pytestmark = pytest.mark.slow


def check(page):
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_paper_result_on_a_phone_is_corrected_voided_and_restored(open_page, cast):
    match = reverse("match", args=["mud", cast.match.pk])
    page = open_page(cast.coach)
    page.goto(match)
    page.get_by_role("link", name="Enter a result from paper").click()
    page.get_by_label("Mudlarks", exact=True).fill("2")
    page.get_by_label("Ravens", exact=True).fill("1")
    send = page.get_by_role("button", name="Send the result")
    for control in (send, page.get_by_label("Mudlarks", exact=True), page.get_by_label("Ground")):
        expect(control).to_be_in_viewport(ratio=1)
    fold = page.locator("summary", has_text="Ravens")
    fold.click()
    expect(page.locator("[name=away-hurt_1]")).to_be_hidden()
    page.select_option("[name=away-hurt_0]", "3")
    page.select_option("[name=away-injury_0]", "Dead")
    expect(page.locator("[name=away-hurt_1]")).to_be_visible()
    check(page)
    scorer = page.get_by_label("Touchdowns by #2 Ravens 2")
    scorer.fill("-1")
    fold.click()
    send.click()
    expect(scorer).to_be_focused()
    scorer.fill("1")
    send.click()
    expect(page.get_by_text("reports no wear")).to_be_visible()
    assert player(cast.away, 3).dead

    page = open_page(cast.commissioner, color_scheme="dark")

    def save(button):
        page.get_by_label("Reason").fill("A slip of the pen")
        page.get_by_role("button", name="Show what would change").click()
        expect(page.get_by_role("heading", name="Standings")).to_be_visible()
        check(page)
        page.get_by_role("button", name=button).click()
        expect(page.get_by_text("Saved.")).to_be_visible()
        return fresh(cast.match).winner, player(cast.away, 3).dead

    page.goto(match)
    page.get_by_role("link", name="Correct or void").click()
    page.get_by_label("Ravens", exact=True).fill("3")
    assert save("Save it") == ("away", True)
    page.get_by_role("link", name="Correct or void").click()
    page.get_by_role("link", name="Void the match").click()
    assert save("Void it") == ("", False)
    page.get_by_role("link", name="Take back the void").click()
    assert save("Take it back") == ("away", True)
