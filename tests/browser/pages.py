"""Getting about the pages as a person does: by the words on them."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.accounts.helpers import NEW_PASSWORD


def follow(scope, name, exact=True):
    scope.get_by_role("link", name=name, exact=exact).first.click()


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def section(page, name):
    """From the row of a wide screen, or from the bar at the foot of a phone."""
    menu = page.get_by_role("navigation", name="League")
    page.wait_for_load_state()
    if not menu.count():
        page.locator(".league-name").click()
    if not menu.get_by_role("link", name=name, exact=True).count():
        follow(menu, "More")
        menu = page.locator(".tiles")
    follow(menu, name)
    page.wait_for_url(f"**/{'fixtures' if name == 'Matches' else name.lower()}/")


def preview_and_save(page, save):
    press(page, "Preview")
    press(page, save)
    expect(page.locator(".notice.good")).to_be_visible()


def check_usable(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []


def make_account(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(NEW_PASSWORD)
    page.get_by_label("The same password again").fill(NEW_PASSWORD)
    page.get_by_role("button", name="Make my account").click()
