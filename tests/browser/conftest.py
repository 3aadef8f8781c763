"""Real Chromium against a live server. `open_page(user)` gives a signed-in page."""

import pytest
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

from tests.chromium import CHROMIUM, QUIET


@pytest.fixture
def launching():
    """More options for Chromium, which a test module can override."""
    return {}


@pytest.fixture
def chromium(playwright, shared_chromium, launching):
    """This worker's one Chromium, unless the test needs options of its own."""
    if launching:
        with playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET, **launching) as own:
            yield own
    else:
        yield shared_chromium
        for context in shared_chromium.contexts:
            context.close()


@pytest.fixture
def open_page(live_server, transactional_db, chromium):
    """Each page is a browser context of its own. A script error or a CSP breach fails the test."""
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(user=None, *, width=360, **options):
        # A service worker would come between a page and the routes that a test sets for it.
        options.setdefault("service_workers", "block")
        context = chromium.new_context(
            base_url=live_server.url, viewport={"width": width, "height": 740}, **options
        )
        context.set_default_timeout(20_000)
        expect.set_options(timeout=20_000)
        if user:
            client = Client()
            client.force_login(user)
            name = settings.SESSION_COOKIE_NAME
            cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
            context.add_cookies([cookie])
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_breach)
        return page

    yield open_page
    assert faults == []
