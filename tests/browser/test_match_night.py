"""Two phones at one table, at 360 px."""

from functools import partial
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from league.core.acting import Act
from league.core.ledger import audit_ledgers
from matches.queries.log.events import MatchLog, audit_matches
from matches.rules.log import steps
from tests.browser.phones import Phone
from tests.builders import PASSWORD, make_cast
from tests.playing import Scripted


class LoadedDice(Random):
    """The product's dice: the faces that are queued, and then ones."""

    def __init__(self):
        super().__init__(1)
        self.faces = []

    def choice(self, die):
        return die[self.faces.pop(0) - 1] if self.faces else die[0]


@pytest.fixture
def dice(monkeypatch):
    loaded = LoadedDice()
    monkeypatch.setattr("league.core.web.submitting.Act", partial(Act, random=loaded))
    return loaded


def kinds(match):
    return [event.record.kind for event in MatchLog(match.league, match).events]


def test_a_whole_match_on_two_phones_and_bad_wifi(open_page, dice):
    cast = make_cast()
    home, away = (Phone(open_page(coach), cast.match) for coach in (cast.coach, cast.opponent))

    dice.faces = [3, 4]
    assert home.tap("Start, kicking: Ravens") == 1
    away.sees("Ravens kick to Mudlarks")

    # Both tap Kick off, neither having seen the other do it.
    away.stop_polling()
    dice.faces = [5, 4, 1, 2]
    assert home.tap("Kick off") == 1
    home.sees("Cut 0 to 2")
    away.tap("Kick off")
    away.sees("already moved on", ".bar")
    away.sees("Riot")
    away.poll_again()

    # The other phone's entry arrives under a half-filled form.
    away.tap("Casualty or KO", "#3 Mudlarks 3")
    home.tap("Pass made", "#2 Mudlarks 2")
    away.sees("Mudlarks 2")
    away.tap("#7 Ravens 7", within="#by")
    away.tap("41")
    assert away.taps == 1 + 4
    home.sees("Broken Ribs")

    # Both enter the same touchdown.
    away.tap("Touchdown Mudlarks")
    assert home.tap("Touchdown Mudlarks", "#4 Mudlarks 4", "5") == 3
    away.tap("5")
    away.sees("Scored by #4 Mudlarks 4", "#sheet")
    away.tap("Yes, the same")
    away.sees("1–0", ".score")

    # A request is lost on its way, and the phone is reloaded before it gets through.
    home.page.route("**/steps/kickoff/", lambda route: route.abort())
    home.press("Kick off")
    home.sees("Not saved", "#wire")
    home.page.reload()
    home.sees("Not saved", "#wire")
    assert kinds(cast.match).count("kickoff") == 1
    home.page.unroute("**/steps/kickoff/")
    home.settle()
    expect(home.page.locator("#wire")).to_be_hidden()

    # A reply is lost, so the same request is sent again.
    sent = []

    def lose_the_first_reply(route):
        sent.append(reply := route.fetch())
        route.abort() if len(sent) == 1 else route.fulfill(response=reply)

    away.sees("Touchdown", ".bar")
    away.page.route("**/steps/feat/", lose_the_first_reply)
    away.tap("Pass made", "#9 Ravens 9")
    assert len(sent) == 2

    away.tap("End the half")
    home.sees("Second half", ".board")

    # Real dice: a reload comes back to the same question, with the dice so far.
    home.tap("We roll real dice", "Kick off", "52")
    expect(home.page.locator(".keypad button")).to_have_text([str(n) for n in range(2, 13)])
    home.tap("9")
    home.page.reload()
    away.sees("Ravens", ".bar legend")
    away.tap("Roll the rest for me")
    home.sees("Terrace Fight")
    away.tap("End the half", "Final whistle", "Make the post-match rolls")
    # The dice are the match's, so this phone is asked for them too.
    away.sees("Most Valuable Player", ".bar legend")
    away.tap("Roll the rest for me")
    home.sees("Mudlarks", ".bar legend")
    home.tap("Keep the 1")
    home.tap("Confirm the result")
    away.sees("Mudlarks have confirmed", "#now")
    away.tap("Confirm the result")
    home.sees("Confirmed", ".badge.good")

    assert kinds(cast.match) == [
        *("start", "kickoff", "feat", "injury", "touchdown", "kickoff", "feat", "end_half"),
        *("kickoff", "end_half", "whistle", "aftermath", "confirm", "confirm"),
    ]
    for phone in (home, away):
        expect(phone.page.locator("#log > li")).to_have_count(14)
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert cast.home.players.get(number=3).status == "missing"
    assert [*audit_ledgers(cast.league), *audit_matches(cast.league)] == []


def test_an_entry_made_after_being_signed_out_is_saved_on_signing_in(open_page, dice):
    cast = make_cast()
    Scripted(cast.match).start()
    phone = Phone(open_page(cast.coach), cast.match)
    phone.page.context.clear_cookies(name="sessionid")
    phone.press("Kick off")
    phone.page.get_by_label("Username").fill("coach")
    phone.page.get_by_label("Password").fill(PASSWORD)
    phone.page.get_by_role("button", name="Sign in").click()
    phone.sees("Touchdown", ".bar")
    assert kinds(cast.match) == ["start", "kickoff"]


@pytest.mark.slow
def test_a_match_can_be_played_from_the_keyboard(open_page, dice):
    cast = make_cast()
    phone = Phone(open_page(cast.commissioner, width=1280), cast.match)
    keyboard = phone.page.keyboard

    def tab_to(control):
        for _ in range(60):
            if control.evaluate("e => e.contains(document.activeElement)"):
                return
            keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    def enter(name):
        tab_to(phone.control(name))
        keyboard.press("Enter")
        phone.settle()

    for name in ("Start, kicking: Ravens", "Kick off", "Touchdown Mudlarks"):
        enter(name)
    phone.sees("Who scored?", "#sheet")
    tab_to(phone.control("Not noted"))
    keyboard.press("ArrowUp")
    for name in ("8", "Kick off", "End the half", "Kick off", "End the half", "Final whistle"):
        enter(name)
    phone.sees("Mudlarks win", ".verdict")
    assert cast.home.players.get(number=11).touchdowns == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(open_page, dice, scheme):
    cast = make_cast({"ground": {"wet": 8, "cut": 11}})
    phone = Phone(open_page(cast.coach, color_scheme=scheme), cast.match)

    def check():
        faults = Axe().run(phone.page).response["violations"]
        serious = [each for each in faults if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360

    phone.page.locator(".induce summary").first.click()
    check()
    phone.tap("Start, kicking: Ravens", "We roll real dice", "Kick off")
    check()
    phone.tap("65")
    for form in (["Touchdown Ravens"], ["Casualty or KO", "#1 Mudlarks 1"], ["More"]):
        phone.tap(*form)
        check()
        phone.tap("Close")
    check()
    match = Scripted(cast.match)
    match.step(steps.Injury("home", 1, roll=61)).undo().touchdown("home", 4, 2).finish()
    phone.sees("Mudlarks win", ".verdict")
    check()


@pytest.mark.slow
def test_each_coach_orders_inducements_on_his_own_phone(open_page, dice):
    cast = make_cast({"treasury": 100_000}, {"treasury": 100_000})
    home, away = (Phone(open_page(coach), cast.match) for coach in (cast.coach, cast.opponent))

    def order(phone, side, inducement):
        phone.page.locator(f"#{side}-summary").click()
        for field, value in (("petty_cash", "100000"), (f"induce:{inducement}", "1")):
            with phone.page.expect_response("**/orders/"):
                phone.page.locator(f"[name='{side}_{field}']").fill(value)

    # A refusal outlasts the poll that follows the coach's own typing.
    home.page.locator("#home-summary").click()
    home.page.locator("[name='home_induce:Bribe']").fill("1")
    home.page.wait_for_timeout(500)
    home.tap("Start the match")
    expect(home.page.locator("#now")).not_to_have_attribute("data-revision", "0")
    home.sees("can spend 0", "#form-notice")
    home.page.locator("[name='home_induce:Bribe']").fill("")
    home.page.locator("#home-summary").click()

    home.page.get_by_label("Skip the gate").check()
    order(away, "away", "Bribe")
    home.sees("100,000 ordered", "#away-orders")
    expect(home.page.get_by_label("Skip the gate")).to_be_checked()
    away.page.reload()
    away.sees("100,000 ordered", "#away-orders")

    # The other phone starts the match without having seen this order.
    away.stop_polling()
    order(home, "home", "Extra Team Training")
    away.tap("Start, kicking: Ravens")
    home.sees("Mudlarks induce Extra Team Training, with 100,000 of their own gold.")
    home.sees("Ravens induce Bribe, with 100,000 of their own gold.")
