"""No signal, replies that are not ours, and double taps."""

import json

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from league.teams.models import Team
from matches.actions.play.steps import take_step
from matches.rules.log import steps
from matches.rules.sides import BySide
from tests.browser.phones import Phone, signal_returns, stop_the_clock
from tests.browser.proxy import PORTAL, RESTARTING, proxy_to
from tests.builders import make_cast
from tests.playing import Scripted

pytestmark = pytest.mark.slow


@pytest.fixture
def proxy(live_server):
    with proxy_to(live_server.url) as running:
        yield running


def standing(match):
    return [event.record.kind for event in match.log.standing]


def test_one_phone_is_offline_while_the_other_plays_on(open_page):
    cast = make_cast({"rerolls": 3})
    match = Scripted(cast.match, cast.opponent).start().kickoff()
    phone = Phone(open_page(cast.coach), cast.match)
    page, other = phone.page, Phone(open_page(cast.opponent), cast.match)

    def with_no_signal(*names):
        phone.tap(*names[:-1])
        page.route("**/steps/**", lambda route: route.abort())
        phone.press(names[-1])
        phone.sees("Not saved yet", "#wire")

    def reconnect():
        page.unroute("**/steps/**")
        signal_returns(page)
        phone.settle()

    with_no_signal("Next turn")
    match.step(steps.SetMarkers(BySide(5, 5)))
    reconnect()
    phone.sees("Not saved: Next turn", "#unsaved")
    assert match.state.markers == BySide(5, 5)
    phone.tap("Discard it", within="#unsaved")

    # The other phone ends the half: a touchdown is asked about, and outlasts the question.
    with_no_signal("Touchdown Mudlarks", "#4", "6")
    # Until it has polled, its own tap would be the one that is asked about.
    other.sees("Turn 5", "#live")
    other.tap("End the half")
    reconnect()
    phone.sees("End of the first half", "#sheet")
    phone.tap("Close")
    page.reload()
    phone.sees("Mudlarks 4", "#unsaved")
    phone.tap("Add it", within="#unsaved")
    phone.tap("Add it to the score")
    other.sees("1–0", ".score")

    # Its keypad is open: a death waits, by name, through two reloads.
    with_no_signal("More", "Casualty or knock-out", "#3", "Dead")
    page.reload()
    take_step(match.act(), cast.match, steps.KickOff(), typed=True)
    reconnect()
    page.reload()
    for words in ("Mudlarks 3", "Dead", "needs an answer first"):
        phone.sees(words, "#unsaved")
    other.sees("d66", ".bar legend")
    other.tap("11")
    phone.tap("Add it", within="#unsaved")
    expect(page.locator("#unsaved")).to_be_empty()
    assert standing(match)[2:] == ["set_markers", "feat", "end_half", "injury", "kickoff"]
    assert cast.home.players.get(number=3).status == "dead"


def test_a_reply_that_is_not_ours_is_no_answer(open_page, proxy):
    cast = make_cast({"rerolls": 3})
    match = Scripted(cast.match).start().kickoff()
    phone = Phone(open_page(cast.coach), cast.match, proxy.url)
    front = phone.page.context.new_page()
    stop_the_clock(front)
    front.goto(f"{proxy.url}/leagues/mud/")
    phone.page.reload()

    for spent, instead in enumerate((RESTARTING, PORTAL), 1):
        proxy.instead = instead
        front.clock.run_for(10_000)
        expect(front.locator("#wire")).to_contain_text("No connection")
        expect(front.locator(".live-now")).to_contain_text("Mudlarks")
        front.clock.run_for(1_500)
        phone.sees("No connection", "#wire")
        phone.page.locator("#reroll-home").click()
        phone.sees("Not saved yet: Use a re-roll of Mudlarks", "#wire")
        phone.sees("0–0", ".score")
        proxy.instead = None
        signal_returns(phone.page)
        phone.settle()
        assert match.state["home"].rerolls == 3 - spent
    match.touchdown("home", 2)
    front.clock.run_for(10_000)
    phone.sees("1–0", ".score")
    for page in (front, phone.page):
        expect(page.locator("#wire")).to_be_hidden()


def test_an_entry_kept_by_release_1_0_0_outlasts_an_error_page(open_page):
    cast = make_cast()
    match = Scripted(cast.match).start()
    phone = Phone(open_page(cast.rival), cast.match)
    path = f"/leagues/mud/matches/{cast.match.pk}/"
    entry = {"action": f"{path}steps/kickoff/", "fields": [["key", "k"], ["seen", "1"]]}
    phone.page.goto("/leagues/mud/teams/new/")
    phone.page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [f"unsent:{path}", json.dumps(entry)]
    )
    phone.page.goto(path)
    phone.sees("Only the two coaches", "#unsaved")
    assert standing(match) == ["start"]
    phone.tap("Discard it", within="#unsaved")
    assert phone.page.evaluate("localStorage.length") == 0


def test_the_team_builder_says_so_and_keeps_its_picks(open_page, proxy):
    page = open_page(make_cast().rival)
    page.goto(f"{proxy.url}/leagues/mud/teams/new/")
    page.get_by_label("Race").select_option("Human")
    more = page.get_by_role("button", name="More: Blitzer")
    more.click()
    expect(page.locator("#summary")).to_contain_text("910,000 left")

    proxy.instead = PORTAL
    more.click()
    expect(page.locator("#wire")).to_contain_text("Not saved yet")
    page.get_by_role("button", name="Create team").click()
    proxy.instead = RESTARTING
    with page.expect_response(lambda reply: reply.status == 502):
        page.get_by_label("Team name").fill("Reavers")
    page.goto("about:blank")
    proxy.instead = None
    page.goto(f"{proxy.url}/leagues/mud/teams/new/")
    expect(page.locator("#summary")).to_contain_text("820,000 left")
    expect(page.get_by_label("Team name")).to_have_value("Reavers")

    # With no reload it catches up by itself, and buys nothing.
    proxy.instead = RESTARTING
    more.click()
    expect(page.locator("#wire")).to_contain_text("Not saved yet")
    proxy.instead = None
    expect(page.locator("#summary")).to_contain_text("730,000 left")
    assert not Team.objects.filter(name="Reavers").exists()


def test_a_portal_takes_no_field_from_the_paper_form(open_page, proxy):
    cast = make_cast()
    page = open_page(cast.coach)
    page.goto(proxy.url + reverse("paper_result", args=["mud", cast.match.pk]))
    proxy.instead = PORTAL
    page.locator("#id_day").fill("2024-03-08")
    expect(page.locator("#wire")).to_contain_text("No connection")
    expect(page.get_by_label("Ground")).to_be_visible()


def test_a_double_tap_is_one_tap_and_a_quick_coach_is_not_slowed(open_page):
    cast = make_cast({"rerolls": 3})
    match = Scripted(cast.match).start()
    page = open_page(cast.coach, has_touch=True)
    stop_the_clock(page)
    phone, posts = Phone(page, cast.match), []
    page.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url))

    def touch(control, *, twice=False):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        opens_sheet = control.get_attribute("data-sheet") is not None
        with page.expect_response("**/matches/**"):
            page.touchscreen.tap(x, y)
        if opens_sheet:
            expect(page.locator("#sheet")).to_be_visible()
        phone.settle()
        if twice:
            page.clock.run_for(250)
            before = len(posts), page.locator("#sheet").inner_html()
            page.touchscreen.tap(x + 4, y - 6)
            phone.settle()
            assert (len(posts), page.locator("#sheet").inner_html()) == before
            page.clock.run_for(150)

    phone.tap("We roll real dice")
    page.clock.run_for(400)
    touch(phone.control("Kick off"), twice=True)
    # A roll-off: one coach's key is not the other's too.
    touch(phone.control("55"), twice=True)
    touch(phone.control("7"), twice=True)
    assert [each.value for each in match.log.pending.answers] == [55, 7]
    match.undo().kickoff()
    page.reload()

    touch(page.locator("#reroll-home"), twice=True)
    assert match.state["home"].rerolls == 2
    # The sheet comes up under the finger, with a player at that very spot.
    touch(phone.control("Pass made"), twice=True)
    phone.tap("Close")
    page.clock.run_for(400)
    # No time at all passes between these.
    touch(page.locator("#next-turn"))
    touch(page.locator("#reroll-home"))
    assert (match.state["home"].rerolls, match.state["away"].marker) == (1, 1)

    match.to_full_time()
    page.reload()
    touch(phone.control("Final whistle"), twice=True)
    assert (standing(match)[-1], match.log.pending) == ("whistle", None)
