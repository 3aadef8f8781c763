"""A page reads one moment of the database, whatever is committed while it is drawn."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from matches.actions.season.competitions import open_competition
from matches.actions.season.swiss import pair_next_round
from tests.builders import make_cast


@pytest.mark.parametrize("route", ["league", "dashboard", "team_calendar"])
def test_a_round_paired_with_new_pitches_meanwhile_is_not_seen(transactional_db, client, route):
    cast = make_cast()
    teams = [cast.home, cast.away]
    event = open_competition(cast.act(), cast.season, "Open", "swiss", teams, roof="open")
    client.force_login(cast.commissioner)
    paired = []

    def pair():
        paired.extend(pair_next_round(cast.act(), event))
        connection.close()

    def pair_once_the_grounds_are_read(execute, sql, *rest):
        result = execute(sql, *rest)
        if 'FROM "pitches_ground"' in sql and not paired:
            with ThreadPoolExecutor() as other_thread:
                other_thread.submit(pair).result()
        return result

    address = cast.league.page(route, *([cast.home] if route == "team_calendar" else []))
    with connection.execute_wrapper(pair_once_the_grounds_are_read):
        reply = client.get(address)
    assert len(paired) == 1
    assert reply.status_code == 200 and "Open Pitch" not in reply.text
    assert "Open Pitch" in client.get("/leagues/mud/").text
