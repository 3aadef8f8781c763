import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.teams.actions import market
from league.teams.actions.careers import roll_improvement, settle_improvement, take_improvement
from matches.actions.results.corrections import void, withdraw_correction
from matches.queries.results.loose_ends import loose_ends
from matches.rules.log.marks import Awards, Mark
from pitches.actions.groundskeeping import buy_repair
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import CUT, deed, fresh, player, send, tables


def left(cast):
    return [(end.kind, end.words) for end in loose_ends(cast.league)]


def test_gold_already_spent_is_owed_until_the_void_is_taken_back(cast):
    send(cast, 1, awards=Awards(winnings=60_000))
    market.buy(cast.act(), cast.home, "apothecary")
    assert left(cast) == []
    event = void(cast.act(), cast.match, "Wrong teams")
    [(kind, words)] = left(cast)
    assert kind == "debt"
    assert words.startswith("Mudlarks owe 50,000 gold")
    assert fresh(cast.home).apothecary
    withdraw_correction(cast.act(), cast.match, event.number, "Right teams")
    assert left(cast) == []


def test_a_skill_already_taken_stays_until_it_is_settled(cast):
    send(cast, 2, 0, {deed("home", 1): 2})
    star = player(cast.home, 1)
    roll_improvement(cast.act(), star, (1, 2))
    take_improvement(cast.act(), star, "Block")
    void(cast.act(), cast.match, "Wrong teams")
    words = "Mudlarks 1 of Mudlarks has 1 improvement more than his 0 star player points can earn."
    assert left(cast) == [("unearned", words)]
    assert fresh(star).skills == ["Block"]
    settle_improvement(cast.act(), star, "Unearned", stands=False)
    assert left(cast) == []


def test_a_dead_player_who_comes_back_finds_his_shirt_taken(db):
    cast = make_cast(home={"treasury": 50_000})
    send(cast, 0, 0, {Mark("injury", "home", 3, "Dead"): 1})
    market.hire_player(cast.act(), cast.home, "Lineman", number=3)
    void(cast.act(), cast.match, "Wrong teams")
    assert left(cast) == [("excess", "Mudlarks have two players who wear number 3.")]


def raised(cast):
    send(cast, 0, 0, {Mark("injury", "away", 1, "Dead"): 1})
    market.raise_dead(cast.act(), cast.home)
    return lambda: cast.home.players.on_roster().count() == 12


def retired(cast):
    send(cast, 6, 0, {deed("home", 1): 6})
    market.retire_to_staff(cast.act(), player(cast.home, 1))
    return lambda: fresh(cast.home).ex_pro_coaches == 1


def repaired(cast):
    send(cast, 0, 0, {CUT: 2})
    buy_repair(cast.act(), cast.home.ground, "cut", 2)
    return lambda: fresh(cast.home).treasury == 0


@pytest.mark.parametrize("outcome", ["keep", "remove"])
@pytest.mark.parametrize("purchase", [raised, retired, repaired])
def test_a_purchase_without_grounds_stands_until_it_is_settled(db, client, purchase, outcome):
    cast = make_cast(home={"race": "Undead", "treasury": 20_000})
    stands = purchase(cast)
    assert left(cast) == []
    void(cast.act(), cast.match, "Wrong teams")
    [end] = loose_ends(cast.league)
    verdict = {"outcome": outcome, "reason": "So be it"}
    client.force_login(cast.coach)
    assert client.post(end.url, verdict).status_code == 403
    assert stands()
    client.force_login(cast.commissioner)
    assert client.get(end.url).context["lead"] == end.words
    assert client.post(end.url, verdict).status_code == 302
    assert (stands(), left(cast)) == (outcome == "keep", [])
    settled = tables(cast.league)
    assert client.post(end.url, {**verdict, "outcome": "remove"}).status_code == 302
    assert tables(cast.league) == settled


def test_more_teams_take_no_more_queries(cast, django_assert_num_queries):
    left(cast)
    with CaptureQueriesContext(connection) as few:
        left(cast)
    for name in "ABC":
        make_team(cast.league, name)
    with django_assert_num_queries(len(few)):
        left(cast)
