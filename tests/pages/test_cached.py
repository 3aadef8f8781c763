"""A cached page reads as one drawn afresh, for each reader, whatever is done."""

import re
import time
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from league.accounts.actions.accounts import rename
from league.core.models import Cause, League
from league.core.rules.refusal import Refusal
from league.news.announcements import announce
from league.teams.actions.adjusting import rename_team
from league.teams.actions.market import rename_player
from matches.actions.play.steps import take_step
from matches.actions.results.confirming import dispute_result
from matches.rules.log import steps
from tests.builders import make_cast, make_team
from tests.pages.helpers import return_match
from tests.playing import Scripted


def doings(cast):
    """Pauses after each thing that is done."""
    yield
    game = Scripted(cast.match).start()
    yield
    game.kickoff().touchdown("home", 3)
    yield
    game.step(steps.Feat("home", "completions", 1))
    yield
    game.finish()
    yield
    take_step(cast.act(), game.match, steps.Aftermath(), take_defaults=True)
    dispute_result(cast.act(), game.match, "Never")
    yield
    rename_player(cast.act(), cast.home.players.first(), "Newname", 16)
    make_team(cast.league, "Toads", ground={"cut": 20}, players=1)
    yield
    rename(cast.coach, "Newcoach")
    yield


@pytest.mark.parametrize(
    "route", ["league", "fixtures", "team", "grounds", "tonight", "standings", "leaders"]
)
def test_it_is_never_stale_and_never_another_readers(db, route):
    cast = make_cast()
    return_match(cast)
    address = cast.league.page(route, *[cast.home] * (route == "team"))
    clients = [Client() for _ in range(4)]
    for client, person in zip(clients, (cast.commissioner, cast.coach, cast.rival), strict=False):
        client.force_login(person)

    def read(client, *, afresh=False):
        if afresh:
            cache.clear()
        return re.search("<main.*</main>", client.get(address).text, re.DOTALL)[0]

    versions = set()
    for _ in doings(cast):
        remembered = [read(client) for client in clients]
        assert remembered == [read(client, afresh=True) for client in clients]
        versions.add(remembered[0])
        for client in clients:
            read(client)
    assert len(versions) > 1


def test_leagues_that_were_migrated_to_one_revision_share_no_page(cast, client):
    League.objects.update(revision=cast.league.revision)
    assert "Mudlarks" in client.get("/leagues/mud/standings/").text
    assert "Mudlarks" not in client.get("/leagues/other/standings/").text


def test_a_preview_and_a_refusal_leave_the_cache_as_it_is(cast):
    before = League.objects.get(slug="mud").revision
    with (act := cast.act()).preview():
        rename_team(act, cast.home, "Newts")
    with pytest.raises(Refusal):
        rename_team(cast.act(), cast.home, "Ravens")
    assert League.objects.get(slug="mud").revision == before


def test_renaming_a_coach_writes_no_cause(cast):
    before = Cause.objects.count()
    rename(cast.coach, "Newcoach")
    assert Cause.objects.count() == before


def test_what_follows_the_clock_is_drawn_again_within_a_minute(cast, client, monkeypatch):
    announce(cast.act(), "No club tonight", timezone.localdate())
    assert "No club tonight" in client.get("/leagues/mud/").text
    in_two_days, in_a_minute = timezone.now() + timedelta(days=2), time.time() + 61
    monkeypatch.setattr(timezone, "now", lambda: in_two_days)
    monkeypatch.setattr(time, "time", lambda: in_a_minute)
    assert "No club tonight" not in client.get("/leagues/mud/").text
