"""No page writes, or asks the database more as its league grows."""

import re
from datetime import timedelta
from random import Random

from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.accounts.actions.links import new_token
from league.accounts.actions.members import invite
from league.teams.actions.market import buy
from matches.actions.results.corrections import void_match
from matches.actions.season.awards import give_award
from matches.actions.season.competitions import open_competition
from matches.actions.season.entrants import add_entrant
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.points import dock_points
from matches.actions.season.swiss import pair_next_round, unpair_round
from tests.builders import act_in, make_league, make_team, make_user
from tests.playing import Scripted, play_at_random
from tests.walk.asking import Asker
from tests.walk.expected import OWNER, PREVIEWED, RIGHTS, address_of

WRITE = re.compile("INSERT|UPDATE|DELETE|SAVEPOINT")


def grow(world, mark):
    """One more of everything that a page lists."""

    def act():
        return act_in(world.league, world.commissioner)

    def fixture(home, away):
        return add_fixture(act(), world.season, home, away, round=2)

    make_league(f"league-{mark}")
    first, second, third = (
        make_team(world.league, f"{name} {mark}", coach=make_user(name + mark, world.league))
        for name in ("Ants", "Bees", "Cats")
    )
    invite(act(), new_token(), timedelta(days=1), for_many=True)
    buy(act(), world.team, "cheerleaders")
    play_at_random(fixture(world.team, first), Random(1))
    give_award(act(), world.season, "Best painted", first.players.first())
    dock_points(act(), world.season, first, 1, "Late")
    Scripted(voided := fixture(first, third)).start()
    void_match(act(), voided, "The wrong night")
    Scripted(fixture(second, third)).start().kickoff()
    fixture(world.team, second)
    open_competition(act(), world.season, f"Cup {mark}", "cup", [world.team, first], roof="open")
    unpair_round(act(), world.event)
    for team in (first, second, third):
        add_entrant(act(), world.event, team)
    pair_next_round(act(), world.event)


def counts(world):
    askers = {True: Asker(world.owner), False: Asker(world.commissioner)}
    found = {}
    for route, (who, methods) in RIGHTS.items():
        if "GET" in methods:
            cache.clear()
            with CaptureQueriesContext(connection) as queries:
                askers[who == OWNER].ask("GET", address_of(world, route))
            found[route] = len(queries)
            # A page that wrote would have to wait for any other writer.
            askers_own, *writes = [q["sql"] for q in queries if WRITE.match(q["sql"])]
            assert askers_own.startswith("SAVEPOINT")
            # A file's review is a preview, which is rolled back.
            assert writes == [] or route in (*PREVIEWED, "import_file"), route
    return found


def test_no_page_makes_more_queries_in_a_larger_league(world):
    grow(world, "0")
    small = counts(world)
    for mark in "12":
        grow(world, mark)
    grown = {route: (small[route], n) for route, n in counts(world).items() if n > small[route]}
    assert grown == {}
    assert min(small["dashboard"], small["ground"], small["match"]) > 4
