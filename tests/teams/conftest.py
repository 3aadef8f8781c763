import pytest

from tests.builders import make_cast


@pytest.fixture
def cast(db):
    """The home team are eleven Human Linemen with 500,000 in the bank."""
    return make_cast(home={"treasury": 500_000})


@pytest.fixture
def player(cast):
    return cast.home.players.get(number=1)
