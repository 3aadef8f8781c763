import pytest

from tests.builders import make_league


@pytest.fixture
def league(db):
    return make_league()
