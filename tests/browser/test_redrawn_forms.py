"""Forms that are redrawn in place keep what is typed while a reply is on its way."""

from playwright.sync_api import expect

from league.teams.models import Team
from tests.builders import make_cast
from tests.matches.results.helpers import fresh
from tests.playing import Scripted


class SlowLine:
    """Holds each reply to a POST until it is let through."""

    def __init__(self, page, pattern):
        self.page, self.held, self.holds = page, [], True
        page.route(pattern, self._hold)

    def _hold(self, route):
        if self.holds and route.request.method == "POST":
            self.held.append((route, route.fetch()))
        else:
            route.continue_()

    def waits(self):
        while not self.held:
            self.page.wait_for_timeout(20)

    def let_through(self):
        self.holds = False
        while self.held:
            route, reply = self.held.pop(0)
            route.fulfill(response=reply)


def draft_is_saved(page):
    while page.evaluate("stored.get(DRAFT)"):
        page.wait_for_timeout(50)


def typed_during(page, cause, field, letters):
    line = SlowLine(page, page.url)
    cause()
    line.waits()
    field.evaluate("field => { field.dataset.old = 1; }")
    field.press("End")
    field.press_sequentially(letters[:3])
    line.let_through()
    expect(page.locator("[data-old]")).to_have_count(0)
    page.keyboard.type(letters[3:])


def test_the_builder(open_page):
    page = open_page(make_cast().rival)
    page.goto("/leagues/mud/teams/new/")
    page.get_by_label("Team name").fill("Reavers")
    page.get_by_label("Race").select_option("Human")
    more, name = page.get_by_role("button", name="More: Blitzer"), page.locator("[name=name-3-0]")
    more.click()
    page.locator("[name=number-3-0]").fill("77")
    page.get_by_label("Home ground").fill("The Pit")
    page.get_by_role("radio", name="Marsh").check()
    draft_is_saved(page)
    typed_during(page, more.click, name, "Gorgut")
    draft_is_saved(page)
    typed_during(page, page.get_by_role("button", name="Fill a legal").click, name, " the Mighty")
    draft_is_saved(page)

    page.get_by_label("Race").select_option("Orc")
    expect(page.get_by_role("heading", name="Orc players")).to_be_visible()
    page.get_by_label("Race").select_option("Human")
    expect(name).to_have_value("Gorgut the Mighty")

    page.get_by_label("Team name").fill("Ravens")
    page.get_by_role("button", name="Create team").click()
    expect(page.get_by_text("already has a team called Ravens")).to_be_visible()
    page.get_by_label("Team name").fill("Reavers")
    draft_is_saved(page)
    page.reload()
    page.get_by_role("button", name="Create team").click()
    expect(page.get_by_text("Reavers are ready to play.")).to_be_visible()
    team = Team.objects.get(name="Reavers")
    assert team.players.get(number=77).name == "Gorgut the Mighty"
    assert (team.ground.name, team.ground.climate) == ("The Pit", "marsh")


def test_the_orders_before_a_match(open_page):
    cast = make_cast({"treasury": 200_000})
    home, away = open_page(cast.coach), open_page(cast.opponent)
    for page in (home, away):
        page.goto(cast.league.page("match", cast.match))
    line = SlowLine(home, "**/orders/")
    home.locator("[data-camp] summary").first.click()
    home.get_by_label("Skip the gate").check()
    cash = home.locator("[name=home_petty_cash]")
    cash.press_sequentially("50")
    line.waits()
    cash.press_sequentially("000")
    cash.press("Enter")
    away.get_by_role("button", name="Roll the weather first").click()
    expect(home.locator("#weather")).to_be_visible()
    line.let_through()
    expect(away.locator("[name=home_petty_cash]")).to_have_value("50000")
    expect(cash).to_have_value("50000")
    expect(home.get_by_label("Skip the gate")).to_be_checked()
    assert fresh(cast.match).status == "scheduled"


def test_stalling_and_the_six_after_the_whistle(open_page):
    cast = make_cast(edition="bb2025")
    Scripted(cast.match).start(weather=7, gate_home=2, gate_away=2).finish()
    home, away = open_page(cast.coach), open_page(cast.opponent)
    for page in (home, away):
        page.goto(cast.league.page("match", cast.match))
    home.get_by_role("switch", name="Mudlarks stalled").click()
    expect(away.get_by_role("switch", name="Mudlarks stalled")).to_be_checked()
    home.get_by_role("link", name="MVP nominees").click()
    home.locator("label:has([name=nominees_home][value='1'])").click()
    home.locator("label:has([name=nominees_home][value='11'])").click()
    away.get_by_role("switch", name="We roll real dice").click()
    expect(home.locator(".real-dice")).to_be_checked()
    home.get_by_role("button", name="Save, and roll later").click()
    expect(home.get_by_role("dialog")).to_be_hidden()
    expect(home.get_by_role("switch", name="Mudlarks stalled")).to_be_checked()
    assert fresh(cast.match).ballot("home").nominees == (2, 3, 4, 5, 6, 11)
