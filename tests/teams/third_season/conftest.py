import pytest

from tests.builders import make_cast


@pytest.fixture
def cast(db):
    """Eleven Human Linemen a side. The home team have 300,000 in the bank."""
    return make_cast(home={"treasury": 300_000}, edition="bb2025")
