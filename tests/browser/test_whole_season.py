"""A season from its teams to the next one, with nothing but the pages."""

import re

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from tests.browser.pages import check_usable, follow, press, preview_and_save, section
from tests.builders import make_league, make_user

pytestmark = pytest.mark.slow

# In every match the team that comes earlier here wins 2-0.
TEAMS = ("Anvils", "Badgers", "Crows", "Drakes", "Eels")


def type_score(page, goals):
    for team, scored in goals.items():
        page.get_by_role("group", name="The final score").get_by_label(team).fill(str(scored))


def fixture(page, *teams):
    found = page.get_by_role("listitem")
    for team in teams:
        found = found.filter(has=page.locator(".sides", has_text=team))
    return found


def win(page, winner, loser):
    section(page, "Matches")
    follow(fixture(page, winner, loser), "Paper result")
    type_score(page, {winner: 2, loser: 0})
    press(page, "Send the result")
    expect(page.get_by_text("The result is in")).to_be_visible()


def expect_points(page, **points):
    """In this order."""
    rows = page.locator(".standings tbody tr:has(th)")
    expect(rows.locator("th a")).to_have_text(list(points))
    expect(rows.locator("td:last-child")).to_have_text([str(each) for each in points.values()])


def test_five_teams_with_a_drop_out_a_correction_play_offs_and_a_new_season(open_page):
    make_league(founder=(commissioner := make_user("commissioner")))
    page = open_page(commissioner, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/leagues/mud/")
    follow(page, "Set the league up")
    check_usable(page)
    for name in TEAMS:
        follow(page, "Add a team")
        page.get_by_label("Team name").fill(name)
        page.get_by_label("Race").select_option("Human")
        press(page, "Fill a legal roster")
        expect(page.locator("#summary")).to_contain_text("11 players")
        press(page, "Create team")
        expect(page.get_by_text(f"{name} are ready to play.")).to_be_visible()
        section(page, "Dashboard")
    follow(page, "Start a season")
    page.get_by_label("Schedule").select_option("single")
    preview_and_save(page, "Start the season")
    expect(page.locator(".fixture")).to_have_count(10)

    # The Eels lose once and drop out. That result stays, and the rest of theirs are called off.
    win(page, "Drakes", "Eels")
    section(page, "Dashboard")
    follow(page, "Run the season")
    follow(page, "Withdraw a team")
    page.get_by_label("Team", exact=True).select_option(label="Eels")
    page.get_by_label("Reason").fill("Their coach has moved away")
    preview_and_save(page, "Withdraw the team")
    for place, winner in enumerate(TEAMS[:4], 1):
        for loser in TEAMS[place:4]:
            win(page, winner, loser)
    section(page, "Standings")
    expect_points(page, Anvils=9, Badgers=6, Crows=3, Drakes=3, Eels=0)

    # One sheet was read the wrong way round, which changes who is top.
    section(page, "Matches")
    follow(fixture(page, "Anvils", "Badgers"), "Correct or void")
    type_score(page, {"Anvils": 0, "Badgers": 2})
    page.get_by_label("Reason").fill("The sheet was upside down")
    press(page, "Show what would change")
    expect(page.get_by_text("Nothing is saved yet.")).to_be_visible()
    press(page, "Save it")
    follow(page, "Mud League")
    expect_points(page, Badgers=9, Anvils=6, Crows=3, Drakes=3, Eels=0)
    page.get_by_text("Around the teams").click()
    expect(page.get_by_text("The sheet was upside down")).to_be_visible()
    page.get_by_text("The week as text, for the group chat").click()
    press(page, "Copy the week’s story")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.search("Badgers 2–0 Anvils|Anvils 0–2 Badgers", copied)
    check_usable(page)

    # Seeds 2 and 3 meet for a place in the final, and the third seed goes on to win it.
    section(page, "Dashboard")
    check_usable(page)
    follow(page.locator("#todo"), "Draw the play-offs")
    page.get_by_label("Number of teams").fill("3")
    page.get_by_label("Champions: prize in gold").fill("123000")
    preview_and_save(page, "Save the bracket")
    win(page, "Crows", "Anvils")
    win(page, "Crows", "Badgers")
    section(page, "Dashboard")
    expect(page.locator("#todo")).to_contain_text("Crows are the champions.")
    expect(page.locator(".money")).to_contain_text(re.compile(r"Crows\s+Gold \+123,000"))

    follow(page, "Start the next season")
    page.get_by_label("Schedule").select_option("double")
    preview_and_save(page, "Start the season")
    expect(page.locator(".fixture")).to_have_count(12)
    follow(page, "Mud League")
    expect(page.locator(".cover")).to_contain_text("Season 2")
    expect_points(page, Anvils=0, Badgers=0, Crows=0, Drakes=0)
    follow(page, "Honours")
    expect(page.get_by_role("main")).to_contain_text(re.compile(r"Crows\s*Champions"))
    call_command("audit")
