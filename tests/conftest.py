import gc
from functools import partial
from random import Random

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings

from league.core.acting import Act
from league.core.stamps import sign_stamp
from tests.builders import make_cast

pytest_plugins = ["tests.chromium"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "playwright" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


def pytest_collection_finish():
    # Or the collector walks every module and test again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """A connection that a thread or the pool left open would stop the database being dropped."""
    yield
    if connection.vendor == "postgresql":
        with django_db_blocker.unblock():
            connection.close()
            connection.close_pool()
            with connection._nodb_cursor() as cursor:
                ours = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
                name = connection.settings_dict["NAME"]
                # With no test that needed a database, this is still the one in DATABASE_URL.
                if name.startswith("test_"):
                    cursor.execute(ours, [name])


@pytest.fixture
def cast(db):
    return make_cast()


@pytest.fixture(autouse=True)
def empty_cache():
    cache.clear()


@pytest.fixture(autouse=True)
def back_to_english():
    """A league's view that is called with no middleware leaves its language on."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def stamps_for_hand_written_forms(monkeypatch):
    """A form that a test writes out by hand came from no page, so its stamp shows nothing."""
    post = Client.post

    def stamped(client, path, data=None, *args, **options):
        data = data or {}
        if isinstance(data, dict) and not {"stamp", "csrfmiddlewaretoken"} & data.keys():
            data = {**data, "stamp": sign_stamp({})}
        return post(client, path, data, *args, **options)

    monkeypatch.setattr(Client, "post", stamped)


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """What the pages roll falls the same way in every run."""
    dice = Random(1)
    monkeypatch.setattr("league.core.web.submitting.Act", partial(Act, random=dice))
    monkeypatch.setattr("league.pages.team_builder.views.SystemRandom", lambda: dice)
