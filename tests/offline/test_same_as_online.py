"""Random matches leave the same league, whether they are played with signal or sent later."""

from random import Random

import pytest

from matches.actions.play.steps import take_step
from matches.actions.season.fixtures import add_fixture
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.rules.log import steps
from tests.builders import make_cast
from tests.offline.cellar import Cellar
from tests.offline.comparing import outcome, outcome_with_signal
from tests.playing import play_at_random


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("edition", ["crp", "bb2025"])
def test_a_random_match_gives_the_same_tables_online_and_sent_later(db, edition, seed):
    worn = {"treasury": 400_000, "ground": {"cut": 9, "wet": 4}}
    cast = make_cast(worn, {"players": 9, "treasury": 600_000}, edition)
    if seed % 2:
        # The ledgers then have a past, of which the phone is given only the ends.
        play_at_random(add_fixture(cast.act(), cast.season, cast.away, cast.home), Random(seed))
    if seed % 4 == 0:
        take_step(cast.act(), cast.match, steps.Start(), take_defaults=True)
    cellar = Cellar(cast.match, cast.coach, seed)
    with cellar.no_signal():
        cellar.play_at_random()
    online = outcome_with_signal(cast.match, cellar.client, cellar.taps, seed)

    # It is sent in two parts, as when the reply to the first is lost.
    part = cellar.log(steps=cellar.steps[: Random(seed).randrange(1, len(cellar.steps))])
    assert [cellar.send(log).json()["standing"] for log in (part, None)] == ["counted"] * 2
    assert outcome(cast.match) == online
    log = MatchLog(cast.league, Match.objects.get(pk=cast.match.pk))
    assert log.match.status == "played"
    assert all(event.record.on_phone for event in log.events[cellar.kit["entries"] :])
