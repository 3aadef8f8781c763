"""Seeded random matches on two phones, through the page's own scripts in Chromium.

The test is the network: it holds each tap's request, and loses, delays, repeats or delivers it.
The pages' clocks stand still, so a phone polls or tries again only when the seed says so.
"""

from collections import Counter
from functools import partial
from random import Random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from league.core.acting import Act
from league.core.ledger import audit_ledgers
from matches.queries.log.events import audit_matches
from matches.rules.sides import SIDES
from tests.browser.phones import Phone, signal_returns, stop_the_clock
from tests.browser.proxy import PORTAL, RESTARTING
from tests.builders import make_cast
from tests.playing import Scripted

FATES = {"arrives": 6, "repeated": 2, "reply lost": 1, "delayed": 2, "not ours": 1, "reload": 1}
IN_A_DRIVE = {
    "#next-turn": 5,
    "[id^=reroll-]:enabled": 3,
    ".bar [href*='forms/injury']": 2,
    ".bar [href*='forms/feat']": 2,
    ".bar [href*='forms/touchdown']": 2,
}
ENTRIES_A_HALF = 20
MOST_TURNS = 400
# A request's time limit runs on the real clock, and would give up one that the test still holds.
NO_TIME_LIMIT = "addEventListener('htmx:configRequest', (event) => { event.detail.timeout = 0; })"


def identity(request):
    """What stays the same when an entry is sent again."""
    fields = parse_qsl(request.post_data)
    return request.url, *(each for each in fields if each[0] not in ("have", "csrfmiddlewaretoken"))


class Network:
    def __init__(self, match):
        self.match = match
        self.writes, self.delayed, self.late = Counter(), [], 0

    def deliver(self, page, request):
        before = self.match.log
        was, revision = before.state, before.match.revision
        reply = page.request.post(request.url, data=request.post_data, headers=request.headers)
        assert reply.status in (200, 409, 422)
        after = self.match.log
        self.writes[identity(request)] += after.match.revision != revision
        seen = int(dict(parse_qsl(request.post_data))["seen"])
        if seen < len(before.events):
            self.late += 1
            now = after.state
            new_half = any(event.record.kind == "end_half" for event in before.events[seen:])
            for side in SIDES:
                assert (now.half, now[side].marker) >= (was.half, was[side].marker)
                assert not new_half or now[side].rerolls == was[side].rerolls
        return reply


class Coach:
    def __init__(self, page, match, network, random):
        self.page, self.network, self.random = page, network, random
        self.routes, self.waiting = [], []
        stop_the_clock(page)
        page.add_init_script(NO_TIME_LIMIT)
        page.route(
            lambda url: "/steps/" in url or "/answer/" in url, lambda r: self.routes.append(r)
        )
        self.phone = Phone(page, match)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def press(self, selector):
        self.random.choice(self.page.locator(selector).all()).dispatch_event("click")

    def take_a_turn(self):
        if self.has("body.sending"):
            self.carry()
        elif self.has("#sheet[open] [data-drop]"):
            self.choose("#sheet :is([data-close], [name=another])")
        elif self.waiting and self.random.random() < 0.5:
            self.choose("#unsaved button:visible")
        else:
            if self.random.random() < 0.7:
                self.poll()
            self.enter()

    def poll(self):
        with self.page.expect_response("**/poll/*"):
            signal_returns(self.page)
        self.page.wait_for_function("() => !polling")

    def enter(self):
        if not self.has("a#next"):
            if self.has("#next:not([formaction*=confirm])"):
                self.press("[name=rest]" if self.has("[name=rest]") else "#next")
            return
        if len(self.network.writes) >= ENTRIES_A_HALF * self.network.match.state.half:
            self.press("[formaction*=end_half]")
            return
        offered = {selector: often for selector, often in IN_A_DRIVE.items() if self.has(selector)}
        (selector,) = self.random.choices(list(offered), list(offered.values()))
        self.press(selector)
        if "href" in selector:
            expect(self.page.locator("#sheet [data-close]")).to_be_focused()
            if "injury" in selector:
                self.press("#sheet [name=victim]")
            # An early turn, so that the half lasts.
            buttons = self.page.locator("#sheet form button").all()
            buttons = buttons[:2] if "touchdown" in selector else buttons
            self.random.choice(buttons or [self.page.locator("[data-close]")]).dispatch_event(
                "click"
            )

    def choose(self, selector):
        """Only a coach's own choice takes an entry off the screen."""
        self.press(selector)
        if not self.has("#sheet [name=another]") or self.has("body.sending"):
            self.page.wait_for_function("() => sending || !sheet.open")
        left = self.shown()
        assert len(left) >= len(self.waiting) - 1
        self.waiting = left

    def shown(self):
        return self.page.locator("#unsaved [data-name]").all_text_contents()

    def carry(self):
        """Decide what becomes of the request that this phone has sent."""
        while not self.routes:
            signal_returns(self.page)
        route = self.routes.pop()
        request = route.request
        (fate,) = self.random.choices(list(FATES), list(FATES.values()))
        if fate in ("repeated", "delayed"):
            self.network.delayed.append((self.page, request))
        if fate in ("arrives", "repeated"):
            route.fulfill(response=self.network.deliver(self.page, request))
            self.check(request)
            return
        if fate == "reply lost":
            self.network.deliver(self.page, request)
        if fate == "not ours":
            status, body = self.random.choice((RESTARTING, PORTAL))
            route.fulfill(status=status, body=body)
        else:
            route.abort()
        self.phone.sees("Not saved yet", "#wire")
        if fate == "reload":
            self.page.reload()
        assert self.has("body.sending")
        assert self.shown() == self.waiting

    def check(self, request):
        """The phone has had its answer: the entry is in the log, or before the coach's eyes."""
        self.phone.settle()
        if not self.network.writes[identity(request)]:
            if self.has("#form-notice p"):
                if self.has("#sheet[open]"):
                    self.press("[data-close]")
            elif self.has(".bar [role=alert]"):
                self.phone.sees(
                    "nothing was added. This page is now up to date", ".bar [role=alert]"
                )
            else:
                self.waiting.append(dict(parse_qsl(request.post_data))["entry"])
        assert self.shown() == self.waiting


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_entry_is_logged_once_or_shown_as_not_saved(open_page, monkeypatch, seed):
    monkeypatch.setattr("league.core.web.submitting.Act", partial(Act, random=Random(seed)))
    cast, random = make_cast({"rerolls": 4}, {"rerolls": 4, "apothecary": 1}), Random(seed)
    match = Scripted(cast.match).start()
    network = Network(match)
    coaches = [
        Coach(open_page(who), cast.match, network, random) for who in (cast.coach, cast.opponent)
    ]

    for _ in range(MOST_TURNS):
        if match.state.phase == "over":
            break
        # One phone acts for a while, and the other's request hangs meanwhile.
        if random.random() < 0.3:
            coaches.reverse()
        coaches[0].take_a_turn()
        if network.delayed and random.random() < 0.15:
            network.deliver(*network.delayed.pop(random.randrange(len(network.delayed))))
    for coach in coaches:
        while coach.has("body.sending"):
            coach.carry()
    for copy in network.delayed:
        network.deliver(*copy)

    assert match.state.phase == "over"
    assert set(network.writes.values()) == {0, 1}
    assert network.late >= 10
    assert [*audit_ledgers(cast.league), *audit_matches(cast.league)] == []
