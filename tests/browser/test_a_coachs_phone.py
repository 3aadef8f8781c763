"""Finding things, being led after a match, and looking nothing up, at 360 px."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from league.teams.actions.adjusting import adjust_player
from tests.browser.pages import check_usable, follow, press
from tests.browser.phones import Phone
from tests.builders import make_cast
from tests.matches.results.helpers import fresh
from tests.playing import Scripted

STICKING_OUT = """[...document.querySelectorAll("main *")]
    .filter((each) => each.scrollWidth > 360 && getComputedStyle(each).overflowX === "visible")
    .slice(-2).map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def cast(transactional_db):
    return make_cast({"treasury": 300_000, "race": "Wood Elf"}, edition="bb2025")


def begun(cast):
    return Scripted(cast.match).start(weather=7, gate_home=2, gate_away=2).kickoff()


def test_my_team_my_match_and_my_ground_are_two_taps_from_any_page(open_page, cast):
    page, address = open_page(cast.coach), cast.league.page
    ways = {
        address("team", cast.home): ["My team"],
        address("match", cast.match): ["Home", "Go to the match"],
        address("ground", cast.home.ground): ["Home", "Your ground"],
    }
    for start in (address("rules"), address("records"), address("team", cast.away)):
        for goal, taps in ways.items():
            page.goto(start)
            assert page.locator("main > :visible").first.bounding_box()["y"] <= 80
            for name in taps:
                follow(page, name)
            page.wait_for_url(f"**{goal}")


def test_search_finds_each_kind(open_page, cast):
    page = open_page(cast.coach)
    page.goto(cast.league.page("league"))
    follow(page, "Search")
    for typed, found in (("RÄVENS", "Ravens Park"), ("oppon", "Coach"), ("guard", "assisting")):
        page.get_by_role("searchbox").fill(typed)
        press(page, "Search")
        expect(page.locator(".found")).to_contain_text(found)


def test_from_the_whistle_to_done_with_an_advancement_and_a_hire(open_page, cast):
    player = cast.home.players.get(number=1)
    adjust_player(cast.act(), player, {"spp": 6}, "A veteran")
    begun(cast).finish()
    phone = Phone(open_page(cast.coach), cast.match)
    page, here = phone.page, phone.page.locator(".guide [aria-current]")
    expect(here).to_have_text("Winnings")
    phone.tap("Make the post-match rolls", "Confirm the result")

    def tap(control):
        phone.taps += 1
        control.first.click()
        page.wait_for_load_state()

    tap(page.get_by_role("link", name="Next: Players"))
    expect(here).to_have_text("Players")
    check_usable(page)
    page.locator("[data-skill=Block]").click()
    expect(page.locator(".tip")).to_contain_text("Both Down")
    tap(page.get_by_role("button", name="Block"))
    # The Most Valuable Player can spend too, and saves.
    if page.get_by_role("link", name="Go on to hiring").count():
        tap(page.get_by_role("link", name="Go on to hiring"))
    expect(here).to_have_text("Hiring")
    check_usable(page)

    page.goto(cast.league.page("league"))
    expect(page.locator(".jobs")).to_contain_text("expensive mistakes")
    page.go_back()
    tap(page.get_by_role("radio", name="Wood Elf Thrower"))
    tap(page.get_by_role("button", name="Hire player"))
    tap(page.get_by_role("link", name="Go on to mistakes"))
    expect(here).to_have_text("Mistakes")
    tap(page.get_by_role("button", name="Roll for me"))
    expect(page.get_by_role("heading", name="Mudlarks", level=1)).to_be_visible()
    assert phone.taps <= 12
    team = fresh(cast.home)
    assert (team.players.count(), team.mistakes_due, fresh(player).skills) == (12, 0, ["Block"])


def test_a_skill_is_explained_where_it_stands_and_ticks_nothing(open_page, cast):
    page = open_page(cast.coach)
    page.goto(cast.league.page("market", cast.home))
    page.locator("[data-skill=Dodge]").first.click()
    expect(page.locator(".tip")).to_contain_text("failed dodge")
    expect(page.locator("[name=position]:checked")).to_have_count(0)

    cast.home.players.filter(number=1).update(skills=["Guard"])
    begun(cast)
    Phone(page, cast.match).tap("Both rosters")
    page.locator("#sheet [data-skill=Guard]").click()
    expect(page.locator("#sheet .tip")).to_contain_text("assisting")


def test_a_result_is_saved_as_a_picture(open_page, cast):
    begun(cast).touchdown("home", 3, 4).finish()
    page = Phone(open_page(cast.rival), cast.match).page
    with page.expect_download() as saving:
        follow(page, "Share the result as a picture")
    with Image.open(saving.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        assert picture.convert("RGB").getpixel((5, 5)) == (0x17, 0x3D, 0x28)


def test_the_rules_open_at_the_table_that_one_came_for(open_page, cast):
    page = open_page(cast.coach)
    page.goto(cast.league.page("rules") + "#weather")
    expect(page.locator("section:visible h2")).to_have_count(1)
    expect(page.locator("#weather")).to_be_in_viewport()
    follow(page, "Kick-off")
    follow(page, "Read our rulings", exact=False)
    expect(page.locator("#kickoff .rulings li").first).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_main_pages_pass_axe_and_hold_at_twice_the_text(open_page, cast, scheme):
    begun(cast).touchdown("home", 3, 4).finish()
    page, address = open_page(cast.coach, color_scheme=scheme), cast.league.page
    plain = "league fixtures standings teams grounds rules more help new_team"
    paths = [
        address(route) for route in f"{plain} roll_of_honour all_time matchups records".split()
    ]
    paths += [address(route, cast.home) for route in ("team", "market")]
    paths += [address(route, cast.home.ground) for route in ("ground", "groundskeeping")]
    faults = []
    for path in (*paths, address("match", cast.match), address("coach", cast.coach)):
        page.goto(path)
        found = Axe().run(page).response["violations"]
        faults += [f"{path}: {each['id']} {each['nodes'][0]['target']}" for each in found]
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        if (width := page.evaluate("document.documentElement.scrollWidth")) > 360:
            faults.append(f"{path}: {width} px wide, from {page.evaluate(STICKING_OUT)}")
    assert not faults, "\n".join(faults)
