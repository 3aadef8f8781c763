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
from matches.queries.log.page_cache import PageCache
from matches.rules.sides import BySide
from tests.builders import FOUNDED, make_team
from tests.pages.helpers import pass_time, play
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
def test_ordinary_play_leaves_the_rest_remembered(cast, client, route, reader, monkeypatch):
    client.force_login(getattr(cast, reader))
    game = Scripted(cast.match).start()
    pass_time(monkeypatch)
    queries(client, route)
    game.kickoff().touchdown("home", 3)
    # The session, the user, the league, the live matches, and the latest cause outside them.
    assert queries(client, route) == 5


@BOTH
@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's own steps")
def test_old_seasons_are_not_read(cast, client, route, reader):
    def steps():
        """With nothing remembered."""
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


@pytest.mark.parametrize(
    ("owner", "change"),
    [("home", {"rerolls": 7}), ("away", {"owed": 0, "treasury": 5}), ("ground", {"roof": "dome"})],
)
def test_any_change_to_a_playing_team_or_ground_ends_what_is_remembered(cast, owner, change):
    Scripted(cast.match).start()
    before = PageCache(cast.league)
    settled, worn = before.settled, before.worn
    row = getattr(Match.objects.get(pk=cast.match.pk), owner)
    type(row).objects.filter(pk=row.pk).update(**change)
    after = PageCache(cast.league)
    assert after.settled == settled and after.worn != worn
