"""Real Chromium with the real runtime. They are slow, and run only after `install_offline`."""

import os
import shutil

import pytest

from league.offline import runtime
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
def handset(installed, playwright, line, tmp_path):
    handset = Handset(playwright, line, tmp_path / "profile")
    yield handset
    handset.close()
    assert handset.faults == []
