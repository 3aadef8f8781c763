import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from tests.builders import make_cast

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def cast(db):
    return make_cast()


@pytest.fixture(autouse=True)
def nothing_remembered():
    """Each test's database starts again, with the same ids and often the same times."""
    cache.clear()
