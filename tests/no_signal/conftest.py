"""Real Chromium with the real runtime. They are slow, and run only after `install_offline`."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from league.offline import runtime
from tests.browser.conftest import CHROMIUM
from tests.browser.proxy import proxy_to
from tests.no_signal.handset import Handset


@pytest.fixture
def installed(settings):
    source = settings.USUAL_DATA_DIR / runtime.folder().relative_to(settings.DATA_DIR)
    if not source.is_dir():
        why = "these need `python manage.py install_offline`"
        pytest.fail(why) if os.environ.get("CI") else pytest.skip(why)
    shutil.copytree(source, runtime.folder())
    yield
    shutil.rmtree(runtime.folder())


@pytest.fixture
def line(live_server, transactional_db):
    with proxy_to(live_server.url) as proxy:
        yield proxy


@pytest.fixture
def handset(installed, line, monkeypatch, tmp_path):
    if not CHROMIUM:
        pytest.skip("the browser tests need chromium on PATH")
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with sync_playwright() as playwright:
        handset = Handset(playwright, line, tmp_path / "profile")
        yield handset
        handset.close()
    assert handset.faults == []
