"""What real matches do to teams and players."""

import pytest
from django.urls import reverse
from django.utils import timezone

from league.core.rules.refusal import Refusal
from league.teams.actions.market import buy, hire_journeyman, release_player, retire_to_staff
from league.teams.actions.taking_back import take_back
from matches.actions.results.corrections import void_match
from matches.actions.results.recording import Result, record_result
from matches.actions.season.fixtures import add_fixture
from matches.rules.sides import BySide
from pitches.actions.groundskeeping import adjust_ground
from tests.playing import Scripted
from tests.teams.helpers import fresh, happen, last_cause, url


def test_a_rock_from_the_terraces_is_on_the_gravestone(client, cast, player):
    rock = {"hit_home": (str(player.serial),), "injury_home_1": 12, "casualty_home_1": 61}
    Scripted(cast.match).start().kickoff(51, home=2, away=12, **rock).finish()
    for page in (reverse("graveyard", args=["mud"]), url("player", player)):
        assert "Killed by a rock from the terraces" in client.get(page).text
    assert "Roll the winnings" in client.get(url("team", cast.home)).text


def test_a_forfeit_heals_nobody_and_leaves_a_purchase_open(cast, player):
    happen(cast, player, missing=1)
    buy(cast.act(), cast.home, "rerolls")
    first = last_cause()
    buy(cast.act(), cast.home, "apothecary")
    second = last_cause()
    forfeit = Result(BySide(2, 0), timezone.now(), conceded=("away",))
    record_result(cast.act(), cast.match, forfeit, "forfeit")
    assert fresh(player).status == "missing"
    take_back(cast.act(), cast.home, first)

    Scripted(add_fixture(cast.act(), cast.season, cast.home, cast.away)).start().finish()
    assert fresh(player).status == "fit"
    with pytest.raises(Refusal, match="a match has started since"):
        take_back(cast.act(), cast.home, second)


def test_a_retired_veteran_counts_in_veteran_coaching(cast, player):
    happen(cast, player, spp=16)
    retire_to_staff(cast.act(), player)
    state = Scripted(cast.match).start().kickoff(35, home=3, away=3).state
    assert (state["home"].rerolls, state["away"].rerolls) == (1, 0)


def test_a_journeyman_who_was_paid_for_outlasts_the_voiding_of_his_match(cast, player):
    release_player(cast.act(), player)
    Scripted(cast.match).start().finish()
    stand_in = cast.home.players.get(journeyman=True)
    hire_journeyman(cast.act(), stand_in)
    void_match(cast.act(), cast.match, "Played by mistake")
    assert (fresh(stand_in).status, fresh(cast.home).treasury) == ("fit", 450_000)


def test_the_team_page_gives_the_forecast_and_tells_of_a_closed_ground(client, cast):
    client.force_login(cast.coach)
    page = client.get(url("team", cast.home)).text
    assert "matches left" in page and "Groundskeeping" in page and "Nothing to do" in page
    adjust_ground(cast.act(), cast.home.ground, "Flooded", wet=20)
    page = client.get(url("team", cast.home)).text
    assert "Mudlarks Park is closed. Home matches" in page and "Nothing to do" not in page
    assert "Groundskeeping" not in client.get(url("team", cast.away)).text
