"""A coach looks after his ground on his phone."""

from django.urls import reverse
from playwright.sync_api import expect

from matches.actions.season.fixtures import add_fixture
from tests.browser.pages import check_usable, follow, press
from tests.builders import make_cast
from tests.playing import Scripted


def test_a_new_pitch_takes_the_gold_and_brings_the_fixtures_back(open_page):
    cast = make_cast(home={"treasury": 170_000, "ground": {"cut": 18}})
    for number in (2, 3):
        add_fixture(cast.act(), cast.season, cast.home, cast.away, round=number)
    Scripted(cast.match).start().kickoff(54, turns=1, cut=2).finish()
    page = open_page(cast.coach)
    unplayed = page.locator(".fixture", has_not=page.locator(".result"))
    treasury = page.locator(".figures div", has_text="Treasury").locator("dd")

    page.goto(reverse("fixtures", args=["mud"]))
    moved = "Moved to Ravens Park: Mudlarks Park is closed (Cut 20)"
    expect(unplayed).to_contain_text([moved, moved])

    follow(page, "Grounds")
    page.get_by_role("link", name="Mudlarks Park").click()
    expect(page.get_by_text("Closed: Cut reached 20.")).to_be_visible()
    follow(page, "Groundskeeping")
    expect(treasury).to_have_text("170,000")
    expect(page.get_by_text("The treasury is 30,000 short.")).to_be_visible()  # of a dome
    follow(page, "Preview a new pitch")
    expect(page.get_by_text("2 fixtures would come back.")).to_be_visible()
    page.get_by_role("button", name="Buy for 150,000 gold").dblclick()

    expect(page.get_by_role("img", name="Dry 0, Wet 0, Icy 0, Cut 0")).to_be_visible()
    expect(page.locator("#changes tbody tr").first).to_contain_text("Reopened")
    expect(page.locator("#fixtures tbody tr")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    follow(page, "Mudlarks")
    expect(treasury).to_have_text("20,000")
    follow(page, "Statements")
    expect(page.get_by_role("row", name="buy a new pitch")).to_contain_text("-150,000")

    follow(page, "Matches")
    expect(unplayed).to_contain_text(["At Mudlarks Park", "At Mudlarks Park"])
    expect(page.get_by_text("is closed")).to_have_count(0)


def test_a_coach_waters_the_pitch_against_the_elves(open_page):
    cast = make_cast({"treasury": 50_000, "ground": {"wet": 12}}, {"race": "Wood Elf"}, "bb2025")
    page = open_page(cast.coach)
    page.goto(reverse("grounds", args=["mud"]))
    follow(page, "Mudlarks Park", exact=False)
    follow(page, "Groundskeeping")
    check_usable(page)
    rung = page.get_by_role("listitem").filter(has_text="No dodging")
    expect(rung).to_contain_text("20,000")
    follow(rung, "Water", exact=False)
    expect(page.get_by_text("Ravens").first).to_be_visible()
    press(page, "Buy for 20,000 gold")
    expect(page.get_by_role("img", name="Wet 14").first).to_be_visible()

    visitor = open_page(cast.opponent)
    visitor.goto(reverse("match", args=["mud", cast.match.pk]))
    expect(visitor.locator(".pitch-rules")).to_contain_text("No dodging")
    expect(visitor.get_by_text("paid to water")).to_be_visible()
    check_usable(visitor)
