"""A coach's phone at the match page, which counts its taps."""

import re

from playwright.sync_api import expect

OURS = {"Turfwar": "1"}


def stop_the_clock(page):
    """For every page of its context, from the next load: timers run only when they are told to."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def signal_returns(page):
    page.evaluate("dispatchEvent(new Event('online'))")


class Phone:
    def __init__(self, page, match, site=""):
        self.page = page
        self.taps = 0
        page.goto(f"{site}/leagues/{match.league.slug}/matches/{match.pk}/")

    def control(self, name, within=None):
        """The button, link or choice whose words begin so; in the sheet, if that is open."""
        scope = within or ("#sheet" if self.page.locator("#sheet[open]").count() else "#live")
        controls = self.page.locator(scope).locator("button, a, label").filter(visible=True)
        return controls.filter(has_text=re.compile(rf"^\s*{re.escape(name)}(?!\w)")).first

    def press(self, name, within=None):
        self.taps += 1
        control = self.control(name, within)
        opens_sheet = control.get_attribute("data-sheet") is not None
        control.click()
        if opens_sheet:
            expect(self.page.locator("#sheet [data-close]").first).to_be_focused()

    def tap(self, *names, within=None):
        """Returns how many taps it took, once the server has answered the last."""
        before = self.taps
        for name in names:
            self.press(name, within)
            self.settle()
        return self.taps - before

    def settle(self):
        expect(self.page.locator("body.sending")).to_have_count(0, timeout=20_000)

    def sees(self, words, where="#latest"):
        expect(self.page.locator(where)).to_contain_text(words, timeout=20_000)

    def stop_polling(self):
        self.page.route("**/poll/*", lambda route: route.fulfill(status=204, headers=OURS))

    def poll_again(self):
        self.page.unroute("**/poll/*")
