import pytest

from league.core.models import User
from tests.builders import make_user
from tests.playing import Scripted


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    return settings.DATA_DIR


@pytest.fixture
def played(cast):
    """The cast after a match with a riot in it."""
    Scripted(cast.match, cast.coach).start().kickoff(54, turns=1, cut=3).finish()
    return cast


@pytest.fixture
def owner(db):
    User.objects.filter(pk=make_user("owner").pk).update(is_owner=True)
    return User.objects.get(username="owner")
