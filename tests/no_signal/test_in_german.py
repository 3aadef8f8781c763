"""German has the longest words. Nothing here knows any: controls are found by what they do."""

import pytest
from django.conf import settings
from django.utils.translation import gettext
from playwright.sync_api import expect

from league.core.languages import speaking
from league.core.models import League
from matches.queries.log.events import MatchLog
from tests.builders import make_cast
from tests.languages.catalogues import read
from tests.matches.results.helpers import fresh
from tests.no_signal.handset import PATIENCE
from tests.offline.cellar import client_of
from tests.offline.comparing import outcome, outcome_with_signal

pytestmark = pytest.mark.slow

# A player's name, in <small>, is the league's own and is shortened on purpose.
MISFITS = """() => {
    const root = document.documentElement;
    const found = [root, ...document.querySelectorAll("dialog[open], .bar")]
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => `<${each.localName}> scrolls sideways`);
    for (const button of document.querySelectorAll("button, .button, .chips label, .dock a")) {
        if (!button.checkVisibility()) continue;
        const box = button.getBoundingClientRect();
        const outside = (line) => line.width && (
            line.left < Math.max(box.left, 0) - 1
            || line.right > Math.min(box.right, innerWidth) + 1
            || line.top < box.top - 3 || line.bottom > box.bottom + 3);
        const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
        for (let text; (text = texts.nextNode()); ) {
            if (text.parentElement.closest("small, .visually-hidden")) continue;
            const range = new Range();
            range.selectNode(text);
            if ([...range.getClientRects()].some(outside)) found.push(`Cut off: ${text.data}`);
            for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
                range.setStart(text, index);
                range.setEnd(text, index + word.length);
                if (range.getClientRects().length > 1) found.push(`Broken: ${word}`);
            }
        }
    }
    return found;
}"""


class Table:
    """Taps, and notes whatever does not fit on each screen that they bring."""

    def __init__(self, handset):
        self.handset, self.page, self.misfits = handset, handset.page, set()

    def look(self):
        self.misfits.update(self.page.evaluate(MISFITS))

    def tap(self, selector):
        scope = "#sheet" if self.page.locator("#sheet[open]").count() else "#live"
        control = self.page.locator(scope).locator(selector).filter(visible=True).first
        opens_sheet = control.get_attribute("data-sheet") is not None
        control.click()
        if opens_sheet:
            expect(self.page.locator("#sheet [data-close]").first).to_be_focused(timeout=PATIENCE)
        self.handset.settle()
        self.look()

    def step(self, *selectors):
        for selector in selectors:
            self.tap(selector)
        while self.page.locator("[name=question]").count():
            self.tap("[name=rest], [name=choice]")

    def look_into(self, *forms):
        for form in forms:
            self.tap(f"[href*='/forms/{form}/']")
        self.page.locator("#sheet [data-close]").first.click()

    def play_a_match(self):
        self.page.locator("[data-camp] summary").first.click()
        self.look()
        self.step("[name=kicking][value=away]")
        self.step("[role=switch]", "#next")
        for form in ("send_off", "line_up", "markers", "sheet", "concede", "stop"):
            self.look_into("more", form)
        self.look_into("feat")
        self.look_into("undo")
        self.step("[href*='/forms/injury/']", "[name=victim]", "[name=outcome][value=casualty]")
        self.step("#next", "[name=scorer]", "[name=turn]")
        while not self.page.locator("#next[formaction$='/confirm/']").count():
            in_a_drive = self.page.locator("#next[data-sheet]").count()
            self.step("[formaction$='/end_half/']" if in_a_drive else "#next")


def sit_down(handset, language, edition="crp"):
    cast = make_cast({"ground": {"cut": 9, "wet": 4}}, {"treasury": 300_000}, edition)
    League.objects.update(language=language)
    cast.league.refresh_from_db()
    handset.sign_in("coach", cast.league.page("match", cast.match))
    handset.page.locator("#ready button").wait_for()
    return cast, Table(handset)


def get_ready(handset):
    handset.page.locator("#ready button").click()
    handset.page.locator("#ready .up, #ready .error:not(:empty)").wait_for()
    assert handset.page.locator("#ready .up").count(), handset.page.inner_text("#ready")


def play_here(handset, table):
    handset.page.locator("#offer [data-play]").wait_for()
    table.look()
    handset.page.locator("#offer [data-play]").click()
    handset.page.locator("html[data-on-phone] #ready[data-state=playing]").wait_for()


def in_language(language, message):
    with speaking(language):
        translated = gettext(message)
    assert translated != message
    return translated


def final_whistle():
    return in_language("de", "Final whistle: %(score)s").partition("%")[0]


def titles(cast):
    return [event.record.title for event in MatchLog(cast.league, fresh(cast.match)).events]


@pytest.mark.parametrize("edition", ["crp", "bb2025"])
def test_a_german_match_fits_a_phone_with_signal(handset, edition):
    cast, table = sit_down(handset, "de", edition)
    table.play_a_match()
    assert any(title.startswith(final_whistle()) for title in titles(cast))
    assert table.misfits == set()


def test_a_german_match_with_no_signal_fits_and_is_sent_in_german(handset):
    cast, table = sit_down(handset, "de")
    get_ready(handset)
    handset.lose_signal()
    handset.page.reload()
    handset.sees(read("de", "djangojs")["No signal."].string, "#phone-news")
    play_here(handset, table)
    table.play_a_match()
    handset.sees(final_whistle(), "#log")

    (log,) = handset.logs()
    taps = [(log["kit"]["path"] + step["path"], step["fields"]) for step in log["steps"]]
    dice = [tuple(die) for step in log["steps"] for die in step["dice"]]
    online = outcome_with_signal(cast.match, client_of(cast.coach), taps, dice)
    handset.find_signal()
    handset.is_back_on_the_server()
    table.look()
    assert outcome(cast.match) == online
    told = [title for step in log["steps"] for title in step["told"]]
    assert titles(cast) == told
    assert any(title.startswith(final_whistle()) for title in titles(cast))
    assert table.misfits == set()


def test_what_a_phone_keeps_follows_the_leagues_language_and_then_the_readers(handset):
    cast, table = sit_down(handset, "en")
    page = handset.page
    get_ready(handset)

    def all_is_kept_in(language):
        page.reload()
        handset.until(f"""[...await shelves.kits.all(), ...await shelves.pages.all()]
            .filter((copy) => copy.path !== "/offline/")
            .every((copy) => copy.html.includes('<html lang="{language}"'))
        """)

    League.objects.update(language="de")
    all_is_kept_in("de")
    choice = {"name": settings.LANGUAGE_COOKIE_NAME, "value": "fr", "url": handset.line.url}
    handset.context.add_cookies([choice])
    all_is_kept_in("fr")

    handset.lose_signal()
    page.reload()
    play_here(handset, table)
    table.step("[name=kicking][value=away]")
    table.step("#next")
    handset.sees(in_language("fr", "End the half"), ".bar")
    (log,) = handset.logs()
    handset.find_signal()
    handset.is_back_on_the_server()
    assert titles(cast) == [title for step in log["steps"] for title in step["told"]]
