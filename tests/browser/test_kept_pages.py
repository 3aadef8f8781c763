"""What every signed-in phone keeps, with no runtime. tests/no_signal plays matches."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import NO_SIGNAL, proxy_to
from tests.builders import make_cast

pytestmark = pytest.mark.slow

KEPT = """async (count) => {
    for (let tries = 0; tries < 600 && (await shelves.pages.all()).length !== count; tries += 1)
        await new Promise((go) => setTimeout(go, 100));
    return (await shelves.pages.all()).length;
}"""


def test_a_coachs_pages_open_with_no_signal_until_he_signs_out(open_page, live_server):
    cast = make_cast()
    page = open_page(cast.coach, service_workers="allow")
    with proxy_to(live_server.url) as line:
        page.goto(line.url + cast.league.page("match", cast.match))
        expect(page.locator("#ready")).to_contain_text("not set up on this site", timeout=20_000)
        assert page.evaluate(KEPT, 8) == 8, page.evaluate("keeping.state.fault")
        manifest = line.url + page.get_attribute("[rel=manifest]", "href")
        icons = page.request.get(manifest).json()["icons"]
        assert [page.request.get(urljoin(manifest, icon["src"])).ok for icon in icons] == [True] * 3

        line.instead = NO_SIGNAL
        own = [("team", cast.home), ("ground", cast.home.ground), ("fixtures",), ("rules",)]
        for route in own:
            page.goto(line.url + cast.league.page(*route))
            expect(page.locator("#phone-news")).to_contain_text("No signal. This page was saved")
            assert page.evaluate("document.styleSheets[0].cssRules.length") > 50
        page.goto(line.url + cast.league.page("team", cast.away))
        expect(page.get_by_text("That page needs signal")).to_be_visible()
        expect(page.locator("#pages a")).to_have_count(7)

        line.instead = None
        page.goto(f"{line.url}/account/")
        page.get_by_role("button", name="Sign out").click()
        expect(page.locator(".who")).to_have_text("Sign in")
        page.wait_for_load_state()
        assert page.evaluate(KEPT, 0) == 0
        # As from another tab, which was still fetching it.
        page.evaluate("shelves.pages.put('/late/', {path: '/late/', html: '', at: 0})")
        page.evaluate("keeping.readList()")
        assert page.evaluate("shelves.pages.all()") == []
