"""The main job, with nothing but the pages: from an empty site to a ground that is closed."""

import re
from io import StringIO

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from matches.models import Match
from tests.accounts.helpers import link_in
from tests.browser.pages import follow, make_account, press, preview_and_save, section
from tests.browser.phones import Phone

pytestmark = pytest.mark.slow


def add_team(page, name, ground, cut=0):
    follow(page, "Add a team")
    page.get_by_label("Team name").fill(name)
    page.get_by_label("Race").select_option("Orc")
    press(page, "Fill a legal roster")
    expect(page.locator("#summary")).to_contain_text("11 players")
    page.get_by_label("Home ground").fill(ground)
    if cut:
        page.get_by_text("Has the team played before?").click()
        page.get_by_label("Pitch: Cut").fill(str(cut))
    press(page, "Create team")
    page.wait_for_url(re.compile(r"/teams/\d+/"))
    section(page, "Dashboard")


def add_fixture(page, home, away):
    section(page, "Matches")
    follow(page, "Add a fixture")
    page.get_by_label("Home team").select_option(label=home)
    page.get_by_label("Away team").select_option(label=away)
    page.get_by_role("main").get_by_role("button").click()
    expect(page.locator(".notice.good")).to_be_visible()


def test_a_riot_takes_cut_to_20_and_the_next_home_match_moves(open_page):
    call_command("owner_link", stdout=(printed := StringIO()))
    page = open_page()
    page.goto(link_in(printed.getvalue()))
    make_account(page, "Ada")
    page.get_by_label("League name").fill("Mud Bowl")
    page.get_by_role("radio", name="Competition Rules Pack").check()
    press(page, "Create the league")
    add_team(page, "Anvils", "The Forge", cut=17)
    add_team(page, "Badgers", "The Sett")
    follow(page, "Start a season")
    page.get_by_label("Schedule").select_option("by_hand")
    preview_and_save(page, "Start the season")
    for _ in range(2):
        add_fixture(page, "Anvils", "Badgers")
    first, second = Match.objects.order_by("pk")

    # Fair weather; then a Riot that costs two turns and cuts the pitch by 3.
    phone = Phone(page, first)
    phone.tap("We roll real dice", "Skip the gate", "Start, kicking: Anvils", "7")
    phone.tap("Kick off", "54", "2", "3")
    phone.sees("Cut 17 to 20")
    phone.tap("End the half", "Kick off", "11", "End the half", "Final whistle")
    phone.sees("A draw", ".verdict")

    Phone(page, second).sees("The match moves to The Sett", "#now")
    section(page, "Dashboard")
    expect(page.locator("#todo")).to_contain_text(re.compile(r"The Forge\s+Closed: Cut reached 20"))
    expect(page.locator(".moved")).to_contain_text(re.compile("Anvils.*v.*Badgers.*The Sett", re.S))
    follow(page.locator("#todo"), "See the ground")
    expect(page.get_by_role("main")).to_contain_text(
        re.compile("Fixtures moved.*Now at The Sett", re.S)
    )
    latest = page.locator("#changes tbody tr").first
    expect(latest).to_contain_text(re.compile(r"Cut\s+17 to 20.*Closed.*Riot", re.S))
    latest.get_by_role("link").click()
    expect(page.locator("#log > :target")).to_contain_text("Riot")
    call_command("audit")
