"""Two matches of one team with no signal: on one phone, and on two."""

from collections import Counter
from itertools import chain

import pytest

from league.backups.audit import differences
from matches.actions.season.fixtures import add_fixture
from matches.queries.log.events import MatchLog
from matches.queries.results.clashes import open_clashes
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import fresh, player
from tests.matches.season.helpers import Site
from tests.offline.cellar import Cellar
from tests.offline.comparing import outcome, outcome_with_signal

pytestmark = pytest.mark.django_db


def two_fixtures(edition="bb2025", **home):
    cast = make_cast({"players": 12, **home}, edition=edition)
    toads = make_team(cast.league, "Toads", coach=cast.rival)
    return cast, add_fixture(cast.act(), cast.season, cast.home, toads, round=2)


def rough_match(cellar, **order):
    """Number 1 is killed, number 2 must miss a match, and a riot adds 3 to Cut."""
    with cellar.no_signal():
        cellar.step("start", kicking="away", **order)
        cellar.tap("steps/kickoff/", typed=1)
        for key, roll in (("event", 54), ("turns", 1), ("cut", 3)):
            cellar.tap("answer/", question=key, roll=roll)
        cellar.step("injury", victim="home:1", roll=16).step("injury", victim="home:2", roll=9)
        cellar.step("concede", side="away").step("aftermath")


def quiet_match(cellar, **order):
    with cellar.no_signal():
        cellar.step("start", kicking="away", **order)


def test_on_one_phone_the_second_starts_from_what_the_first_left():
    cast, second = two_fixtures(ground={"cut": 18})
    first, then = Cellar(cast.match, cast.coach), Cellar(second, cast.coach)
    rough_match(first)
    quiet_match(then.follow(first))
    assert [each.send().json()["standing"] for each in (first, then)] == ["counted"] * 2

    setting = MatchLog(cast.league, fresh(second)).state.setting
    sheet = setting.teams.home
    assert [p.serial for p in sheet.people if p.role == "player"] == list(range(3, 13))
    assert [person.serial for person in sheet.sitting_out] == [2]
    assert (setting.ground, player(cast.home, 13).journeyman) == ("Toads Park", True)
    assert not open_clashes(cast.league)
    assert list(differences(cast.league)) == []


def test_a_fast_clock_does_not_put_the_second_before_the_first():
    cast, second = two_fixtures()
    first, then = Cellar(cast.match, cast.coach), Cellar(second, cast.coach)
    first.clock, then.clock = 3_600_000, 3_600_000
    rough_match(first)
    with then.follow(first).no_signal():
        then.step("start", kicking="away")
        then.clock *= 2
        then.step("kickoff")
    first.send(), then.send()
    assert fresh(cast.match).played_at < fresh(second).started_at


def test_the_roll_for_mistakes_is_made_on_the_phone_before_gold_is_spent():
    cast, second = two_fixtures(treasury=150_000, players=14)
    first, then = Cellar(cast.match, cast.coach), Cellar(second, cast.coach)
    rough_match(first)
    with then.follow(first).no_signal():
        assert "Roll for expensive mistakes" in then.ask("", htmx=False)["body"]
        then.tap("mistakes/?side=home")
        then.step("start", kicking="away", **{"home_induce:Bribe": 1})
    assert [each.send().json()["standing"] for each in (first, then)] == ["counted"] * 2
    assert fresh(cast.home).mistakes_due == 0
    assert cast.home.ledger.filter(note="Spent on inducements").get().amount == -100_000
    assert not open_clashes(cast.league)


@pytest.mark.parametrize("first_sent_first", [True, False])
def test_across_two_phones_each_clash_is_listed(first_sent_first):
    cast, second = two_fixtures(treasury=90_000, ground={"cut": 18}, players=13)
    first, then = Cellar(cast.match, cast.opponent), Cellar(second, cast.rival)
    kegs = {"home_induce:Blitzer's Best Keg": 1}
    with first.no_signal():
        first.step("start", kicking="away", **kegs)
        first.tap("steps/kickoff/", typed=1)
        for key, roll in (("event", 54), ("turns", 1), ("cut", 3)):
            first.tap("answer/", question=key, roll=roll)
        first.step("injury", victim="home:1", roll=16).step("injury", victim="home:2", roll=9)
        first.step("concede", side="home").step("aftermath")
    with then.no_signal():
        then.step("start", kicking="away", **kegs).step("concede", side="away", too_few="")
    for cellar in (first, then) if first_sent_first else (then, first):
        assert cellar.send().json()["standing"] == "counted"

    desk = Site(cast.league, cast.commissioner)
    for told in (
        "Mudlarks 1 of Mudlarks played in it, but had died before.",
        "Mudlarks 2 of Mudlarks played in it, but had to miss it.",
        "Mudlarks spent 50,000 on inducements for it, but had 40,000.",
        "It was played at Mudlarks Park, which an earlier match had closed.",
    ):
        assert told in desk.text("dashboard")
    assert desk.post("settle_clash", open_clashes(cast.league)[0], reason="Fair").status_code == 302
    assert "had died before" not in desk.text("dashboard")


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["crp", "bb2025"])
def test_random_matches_in_a_row_leave_the_league_that_signal_would(edition):
    cast, second = two_fixtures(edition, ground={"cut": 16}, players=10, treasury=250_000)
    third = add_fixture(cast.act(), cast.season, cast.away, cast.home, round=3)
    cellars = [
        Cellar(match, cast.coach, seed) for seed, match in enumerate((cast.match, second, third))
    ]
    for number, cellar in enumerate(cellars):
        with (cellar.follow(cellars[number - 1]) if number else cellar).no_signal():
            cellar.play_at_random()
    taps = [tap for cellar in cellars for tap in cellar.taps]
    steps = chain.from_iterable(cellar.steps for cellar in cellars)
    dice = [tuple(die) for step in steps for die in step["dice"]]
    online = outcome_with_signal(third, cellars[0].client, taps, dice)

    assert [cellar.send().json()["standing"] for cellar in cellars] == ["counted"] * 3
    sent = outcome(third)
    assert fresh(third).status == "played"
    # A roll for mistakes that was made by its button is written at the start instead.
    assert Counter(map(str, sent.pop("causes"))) == Counter(map(str, online.pop("causes")))
    assert sent == online
    assert not open_clashes(cast.league)
