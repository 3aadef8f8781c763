"""From an empty site to a league with a second coach, in real browsers."""

from io import StringIO

from django.core.management import call_command
from playwright.sync_api import expect

from league.core.models import League
from tests.accounts.helpers import link_in
from tests.browser.pages import check_usable, make_account


def test_the_owner_founds_a_league_and_a_coach_joins_by_its_link(open_page):
    call_command("owner_link", stdout=(printed := StringIO()))
    owner = open_page(
        timezone_id="Europe/Dublin", permissions=["clipboard-read", "clipboard-write"]
    )
    owner.goto(link_in(printed.getvalue()))
    make_account(owner, "Ada")
    expect(owner.get_by_label("Time zone")).to_have_value("Europe/Dublin")
    owner.get_by_label("League name").fill("Mud Bowl")
    owner.get_by_label("Private").check()
    owner.get_by_role("button", name="Create the league").click()
    owner.wait_for_url("/leagues/mud-bowl/dashboard/")
    owner.goto("/leagues/mud-bowl/people/")
    owner.get_by_role("link", name="Invite coaches").click()
    owner.get_by_role("button", name="Make the link").click()
    owner.wait_for_load_state()
    owner.get_by_role("button", name="Copy the link").click()
    expect(owner.get_by_role("button", name="Copied")).to_be_visible()
    check_usable(owner)

    coach = open_page()
    coach.goto(owner.evaluate("navigator.clipboard.readText()"))
    make_account(coach, "Bo")
    expect(coach.get_by_text("Welcome to Mud Bowl")).to_be_visible()

    owner.get_by_role("link", name="Done").click()
    owner.get_by_text("Manage Bo").click()
    check_usable(owner)
    owner.get_by_role("button", name="Make a commissioner").click()
    expect(owner.get_by_text("Bo is now a commissioner.")).to_be_visible()
    league = League.objects.get(slug="mud-bowl", public=False, time_zone="Europe/Dublin")
    assert list(league.memberships.values_list("role", flat=True)) == [2, 2]
