from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import connection, transaction

from league.core.acting import keep_if_agreed
from league.core.models import Cause
from league.core.rules.refusal import Refusal
from matches.actions.season.seasons import create_season, start_season
from matches.models import Match, Season
from tests.builders import make_cast, make_league
from tests.playing import Scripted


def elsewhere(work):
    """On a connection of its own, which fails if it has to wait for a lock."""

    def run():
        waits = {"sqlite": "PRAGMA busy_timeout = 0", "postgresql": "SET lock_timeout = 1"}
        with connection.cursor() as cursor:
            cursor.execute(waits[connection.vendor])
        try:
            return work()
        finally:
            if connection.vendor == "postgresql":
                connection.cursor().execute("RESET lock_timeout")
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run).result()


@pytest.mark.django_db(transaction=True)
def test_a_preview_keeps_nobody_waiting_and_leaves_nothing():
    cast = make_cast()

    def work(act):
        with suppress(Refusal), transaction.atomic():
            create_season(act, "Taken back with its savepoint")
            raise Refusal("No")
        start_season(act, "Summer")
        elsewhere(lambda: Scripted(Match.objects.get()).start())
        return list(Match.objects.order_by("pk").values_list("season__name", "status"))

    seen = keep_if_agreed(cast.act(), work, "")
    assert seen == [("Spring", "cancelled"), ("Summer", "scheduled"), ("Summer", "scheduled")]
    assert list(Match.objects.values_list("season__name", "status")) == [("Spring", "live")]
    assert not Cause.objects.filter(words__contains="Summer").exists()


def test_a_previewed_row_is_not_taken_for_another_leagues(cast):
    theirs = Season.objects.create(league=make_league("third"), name="A", started_at=cast.act().at)
    Match.objects.create(league=theirs.league, season=theirs, home=cast.home, away=cast.away)
    act = cast.act()
    with act.preview():
        assert not create_season(act, "Summer").matches.exists()
