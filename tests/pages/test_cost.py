"""What the two pages cost the database."""

from datetime import date, timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from matches.actions.results.confirming import dispute_result
from matches.actions.results.recording import Result, record_imported_results
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import create_season
from matches.models import Match
from matches.rules.sides import BySide
from tests.builders import FOUNDED, make_team
from tests.pages.helpers import play
from tests.playing import Scripted

BOTH = pytest.mark.parametrize(
    ("route", "reader"), [("dashboard", "commissioner"), ("league", "coach")]
)


def queries(client, route):
    with CaptureQueriesContext(connection) as made:
        assert client.get(reverse(route, args=["mud"])).status_code == 200
    return len(made)


@BOTH
def test_the_count_of_queries_does_not_grow_with_the_league(cast, client, route, reader):
    client.force_login(getattr(cast, reader))
    counts = []
    for name in ("Eels", "Moles", "Toads"):
        team = make_team(cast.league, name, ground={"cut": 17})
        match = add_fixture(cast.act(), cast.season, team, cast.home)
        dispute_result(cast.act(), play(cast, match), "Never")
        add_fixture(cast.act(), cast.season, cast.away, team, deadline=date(2024, 2, 1))
        queries(client, route)
        cache.clear()
        counts.append(queries(client, route))
    assert len(set(counts)) == 1


@BOTH
def test_a_cached_page_reads_only_the_reader_and_the_league(cast, client, route, reader):
    client.force_login(getattr(cast, reader))
    Scripted(cast.match).start()
    queries(client, route)
    # The session, the user, the league, the reader's role in it, and his team for the menu.
    assert queries(client, route) == 5


@BOTH
@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's own steps")
def test_old_seasons_are_read_only_for_records(cast, client, route, reader, monkeypatch):
    # Whether a record has fallen can be told only from every result.
    monkeypatch.setattr("league.news.week.Week._records", lambda week: ())

    def steps():
        """With nothing cached."""
        cache.clear()
        taken = []
        connection.connection.set_progress_handler(lambda: taken.append(1), 1)
        queries(client, route)
        connection.connection.set_progress_handler(None, 1)
        return len(taken)

    def add_history(name, results):
        season = create_season(cast.act(), name, long_ago := FOUNDED - timedelta(days=400))
        fixture = {"league": cast.league, "season": season, "home": cast.home, "away": cast.away}
        days = (long_ago + timedelta(hours=hours) for hours in range(results))
        played = [(Match(**fixture), Result(BySide(1, 0), day)) for day in days]
        record_imported_results(cast.act(), played)

    client.force_login(getattr(cast, reader))
    add_history("Short", 10)
    play(cast)
    queries(client, route)
    before = steps()
    add_history("Long", 1000)
    # Reading a row takes several steps.
    assert steps() - before < 1000
