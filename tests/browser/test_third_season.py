"""A Third Season league from its founding to its first redraft, with nothing but the pages."""

import re

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from league.core.models import User
from league.teams.models import Team
from matches.models import Match
from tests.browser.pages import check_usable, follow, press, preview_and_save, section
from tests.browser.phones import Phone


def new_team(page, name, race):
    section(page, "Dashboard")
    follow(page, "Add a team")
    page.get_by_label("Team name").fill(name)
    page.get_by_label("Race").select_option(race)
    expect(page.get_by_role("heading", name=f"{race} players")).to_be_visible()


def found_it(page, summary):
    expect(page.locator("#summary")).to_contain_text(summary)
    press(page, "Create team")
    page.wait_for_url(re.compile(r"/teams/\d+/"))


@pytest.mark.slow
def test_black_orcs_hire_a_star_see_a_riot_spend_their_points_and_redraft(open_page):
    page = open_page(User.objects.create_user("ada", is_owner=True))

    def figure(name):
        return page.locator(".figures div", has_text=name).first.locator("dd")

    page.goto("/")
    follow(page, "Create a league")
    page.get_by_label("League name").fill("Mud Bowl")
    expect(page.get_by_role("radio", name="Third Season. Today")).to_be_checked()
    press(page, "Create the league")

    # 4 x 90,000 + 7 x 45,000, and two fans more than the free one at 5,000.
    new_team(page, "Anvils", "Black Orc")
    expect(page.get_by_text("A touchdown earns 2 SPP.")).to_be_visible()
    for what, count in {"Goblin Bruiser": 7, "Black Orc": 4, "Dedicated Fans": 3}.items():
        page.get_by_role("spinbutton", name=what, exact=True).fill(str(count))
    found_it(page, "685,000 spent")
    expect(figure("Team value")).to_have_text("675,000")
    new_team(page, "Badgers", "Amazon")
    press(page, "Fill a legal roster")
    found_it(page, re.compile(r"1\d players"))
    section(page, "Dashboard")
    follow(page, "Start a season")
    page.get_by_label("Schedule").select_option("single")
    preview_and_save(page, "Start the season")

    match, anvils = Match.objects.get(), Team.objects.get(name="Anvils")
    side, scorer = "home" if match.home == anvils else "away", anvils.players.get(number=1)
    phone = Phone(page, match)
    phone.tap("We roll real dice")
    for folded in ("summary", "stars-summary"):
        page.locator(f"#{side}-{folded}").click()
    page.locator(f"#{side}-orders").get_by_label("Add Rashnak Backstabber").click()
    phone.sees("Anvils spend 130,000", "#bill")
    # Each side's d3 for the crowd, and Fair weather.
    phone.tap("Start, kicking: Badgers", "1", "1", "7")
    phone.sees("Anvils induce Rashnak Backstabber", "#log")
    phone.tap("Kick off", "54", "2", "3")
    phone.sees("Cut 0 to 3")
    phone.tap("Touchdown Anvils", f"#1 {scorer}", "4")
    # A Terrace Fight, which the Anvils lose.
    phone.tap("Kick off", "52", *(("2", "12") if side == "home" else ("12", "2")))
    phone.sees("3 to 2")
    phone.tap("Touchdown Anvils", f"#1 {scorer}", "7")
    phone.tap("Kick off", "11", "End the half", "Kick off", "11", "End the half", "Final whistle")
    phone.tap("Make the post-match rolls", "Roll the rest for me")
    phone.sees("Anvils win", ".verdict")

    # Two touchdowns are 4 points to these brutes, and a random skill costs 3.
    follow(page, "Anvils")
    follow(page, scorer.name)
    follow(page, "Improve")
    random = page.locator("form", has_text="A random primary skill")
    random.get_by_label("Agility").check()
    random.get_by_label("First skill").fill("11")
    random.get_by_label("Second skill").fill("11")
    press(random, "Use these dice")
    check_usable(page)
    press(page, "Catch")
    scorer.refresh_from_db()
    assert ("Catch" in scorer.skills, scorer.spp_spent, scorer.value) == (True, 3, 65_000)

    section(page, "Dashboard")
    follow(page, "Start the next season")
    page.get_by_label("Teams redraft").check()
    preview_and_save(page, "Start the season")
    section(page, "Teams")
    follow(page, "Anvils")
    follow(page, "Redraft")
    follow(page, "roll for the expensive mistakes")
    page.get_by_role("spinbutton").first.fill("6")
    press(page, "Use these dice")
    follow(page, "Redraft")
    # One goblin makes way for a rookie. The ten who stay cost their value, and 20,000 each.
    page.get_by_role("checkbox", name=re.compile(r"^2 ")).uncheck()
    page.get_by_role("button", name="More: Black Orc").click()
    expect(page.locator("#summary")).to_contain_text("940,000 spent")
    page.reload()
    expect(page.locator("#summary")).to_contain_text("1 leaves")
    check_usable(page)
    press(page, "Redraft")
    # The budget is at its cap of 1,300,000.
    expect(figure("Treasury")).to_have_text("360,000")
    # Players worth 740,000, and the champions' free re-roll.
    expect(figure("Team value")).to_have_text("800,000")
    expect(page.get_by_role("row", name=f"1 {scorer}")).to_contain_text("Catch")
    call_command("audit")
