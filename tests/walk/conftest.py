import logging

import pytest

from tests.walk.world import make_world


@pytest.fixture
def world(db, caplog):
    # A line for each of thousands of refusals would bury the traceback of a fault.
    caplog.set_level(logging.WARNING, "turfwar.requests")
    return make_world()
