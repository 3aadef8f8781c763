from playwright.sync_api import expect

from league.teams.models import Team
from tests.builders import make_cast


def test_the_builder_keeps_a_running_cost_and_a_draft(open_page):
    cast = make_cast()
    page = open_page(cast.rival)
    page.goto("/leagues/mud/teams/new/")
    page.get_by_label("Team name").fill("Reavers")
    page.get_by_label("Race").select_option("Human")
    more = page.get_by_role("button", name="More: Blitzer")
    for _ in range(4):
        more.click()
    expect(more).to_be_disabled()
    expect(page.locator("#summary")).to_contain_text("640,000 left")
    expect(page.locator("#summary")).to_contain_text("Add 7 more players")
    page.locator("[name=name-3-0]").fill("Captain")
    page.get_by_label("Lineman", exact=True).first.fill("12")
    expect(page.locator("#summary")).to_contain_text("40,000 left")
    expect(page.locator("#summary")).to_contain_text("16 players")
    expect(page.get_by_role("button", name="More: Re-rolls")).to_be_disabled()

    page.reload()
    expect(page.get_by_label("Team name")).to_have_value("Reavers")
    expect(page.locator("[name=name-3-0]")).to_have_value("Captain")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.get_by_label("Race").select_option("Orc")
    page.get_by_role("button", name="Fill a legal roster").click()
    expect(page.locator("#summary")).to_contain_text("11 players")
    page.get_by_role("button", name="Create team").click()
    expect(page.get_by_text("Reavers are ready to play.")).to_be_visible()
    assert Team.objects.get(name="Reavers").race == "Orc"
