from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import connection, transaction

from league.core.acting import keep_if_agreed
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from matches.actions.season.seasons import create_season, start_season
from matches.models import Match, Season
from tests.builders import act_in, make_cast, make_league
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


def fixtures_by_season(league):
    rows = Match.objects.filter(league=league).order_by("pk")
    return list(rows.values_list("season__name", "status", "events__cause__words"))


@pytest.mark.django_db(transaction=True)
def test_long_work_keeps_nobody_waiting_and_is_saved_past_the_ids_used_meanwhile():
    cast, other, runs = make_cast(), make_league("third"), []

    def work(act):
        runs.append(start_season(act, "Summer"))
        elsewhere(lambda: create_season(act_in(other), "Theirs"))

    cast.act().apart(work)
    assert len(runs) == 1
    assert fixtures_by_season(cast.league) == [
        ("Spring", "cancelled", f"{cast.match}. Called off. Spring ended"),
        *[("Summer", "scheduled", None)] * 2,
    ]
    assert Season.objects.get(name="Theirs").league == other
    assert Cause.objects.get(words="Theirs begins").league == other


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("writes_a_cause", [True, False])
def test_long_work_is_done_again_if_its_league_changed_meanwhile(writes_a_cause):
    cast, runs = make_cast(), []

    def meddle():
        if writes_a_cause:
            return cast.act().cause(CauseKind.LEAGUE, "Something else")
        return Match.objects.update(round=7)

    def work(act):
        runs.append(start_season(act, "Summer"))
        if len(runs) == 1:
            elsewhere(meddle)

    cast.act().apart(work)
    assert len(runs) == 2
    assert [row[0] for row in fixtures_by_season(cast.league)] == ["Spring", "Summer", "Summer"]
    assert (Match.objects.get(season__name="Spring").round == 7) != writes_a_cause


@pytest.mark.django_db(transaction=True)
def test_much_work_in_a_league_that_keeps_changing_is_refused_as_busy(monkeypatch):
    monkeypatch.setattr("league.core.apart.FEW_ROWS", 3)
    cast = make_cast()

    def work(act):
        start_season(act, "Summer")
        elsewhere(lambda: cast.act().cause(CauseKind.LEAGUE, "Something else"))

    with pytest.raises(Refusal, match="The league is busy"):
        cast.act().apart(work)
    assert fixtures_by_season(cast.league) == [("Spring", "scheduled", None)]
