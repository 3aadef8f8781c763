import pytest

from league.core.ledger import audit_ledgers
from league.core.models import League
from matches.queries.log.events import audit_matches
from tests.builders import make_cast
from tests.playing import Scripted


@pytest.fixture
def game(db):
    """Makes a scripted match. Whatever a test does to it, the audit must be clean afterwards."""

    def make(home=None, away=None, edition="crp", **ground):
        cast = make_cast({**(home or {}), "ground": ground}, away, edition)
        scripted = Scripted(cast.match)
        scripted.cast = cast
        return scripted

    yield make
    for league in League.objects.all():
        assert [*audit_ledgers(league), *audit_matches(league)] == []
