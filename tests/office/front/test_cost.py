"""What the two pages cost the database."""

from datetime import date

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from matches.actions.fixtures import add_fixture
from matches.actions.results import dispute_result
from tests.builders import make_team
from tests.office.front.helpers import pass_time, play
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
