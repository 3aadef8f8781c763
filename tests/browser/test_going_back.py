"""Back brings a form again as it was, key and all. Playwright turns that cache off unless asked."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from league.core.models import Cause
from tests.browser.pages import press


@pytest.fixture
def launching():
    return {"ignore_default_args": ["--disable-back-forward-cache"]}


def test_a_form_from_the_back_forward_cache_saves_what_is_in_it(open_page, cast):
    page = open_page(cast.commissioner)
    page.add_init_script("addEventListener('pageshow', (e) => { window.cached = e.persisted; })")
    page.goto(reverse("adjust_team", args=["mud", cast.home.pk]))
    page.get_by_label("Reason").fill("A slip")
    for treasury in (40_000, 400_000, 400_000):
        page.get_by_label("Treasury").fill(str(treasury))
        press(page, "Adjust")
        expect(page.locator("main")).to_contain_text("Adjusted.")
        cast.home.refresh_from_db()
        assert cast.home.treasury == treasury
        page.go_back(wait_until="commit")
        assert page.evaluate("window.cached")
    assert Cause.objects.filter(kind="adjustment").count() == 2
