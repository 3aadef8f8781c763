from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from league.core.ledger import audit_ledgers, post
from league.core.models import Cause
from league.core.rules.refusal import Refusal
from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.book import default_rules
from league.teams.models import Team
from pitches.actions.grounds import create_ground
from pitches.actions.groundskeeping import (
    adjust_ground,
    buy_dome,
    buy_new_pitch,
    buy_repair,
    lay_new_pitch,
    recover_between_seasons,
    rename_ground,
)
from pitches.models import Ground
from tests.builders import make_cast

WORN = {"dry": 3, "wet": 0, "icy": 7, "cut": 12}
NEW = {"dry": 0, "wet": 0, "icy": 0, "cut": 0}
PURCHASES = {
    "repair": lambda act, ground: buy_repair(act, ground, "cut", 5),
    "new_pitch": buy_new_pitch,
    "dome": buy_dome,
}


@pytest.fixture
def cast(db):
    return make_cast(home={"treasury": 200_000, "ground": WORN})


def stored(cast):
    ground = Ground.objects.get(team=cast.home)
    return ground.levels, ground.roof, ground.team.treasury


def change_rules(cast, part, **values):
    rules = default_rules()
    publish_rules(cast.act(), replace(rules, **{part: replace(getattr(rules, part), **values)}), "")


def assert_refused(cast, words, do):
    before = stored(cast), Cause.objects.count()
    with pytest.raises(Refusal, match=words):
        do(cast.act(), cast.home.ground)
    assert (stored(cast), Cause.objects.count()) == before


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("repair", (WORN | {"cut": 7}, "open", 150_000)),
        ("new_pitch", (NEW, "open", 50_000)),
        ("dome", (WORN, "dome", 0)),
    ],
)
def test_a_purchase_takes_the_gold_and_does_the_work(cast, name, expected):
    PURCHASES[name](cast.act(), cast.home.ground)
    assert stored(cast) == expected
    assert list(audit_ledgers(cast.league)) == []


@pytest.mark.parametrize("name", PURCHASES)
def test_the_league_sets_each_price_or_turns_it_off(cast, name):
    change_rules(cast, "prices", **{name: None})
    assert_refused(cast, "to the commissioner", PURCHASES[name])
    change_rules(cast, "prices", **{name: 200_001})
    assert_refused(cast, "Mudlarks have 200,000", PURCHASES[name])
    change_rules(cast, "prices", **{name: 0})
    PURCHASES[name](cast.act(), cast.home.ground)
    assert stored(cast)[2] == 200_000


@pytest.mark.parametrize(
    "do",
    [
        *PURCHASES.values(),
        lay_new_pitch,
        lambda act, ground: adjust_ground(act, ground, "Moles", cut=1),
        lambda act, ground: recover_between_seasons(act),
    ],
)
def test_nothing_is_done_during_a_match_there(cast, do):
    change_rules(cast, "options", season_recovery=2)
    Ground.objects.filter(team=cast.home).update(playing=Cause.objects.first())
    assert_refused(cast, "A match is being played at Mudlarks Park", do)


def test_a_team_that_is_playing_away_buys_nothing(cast):
    Team.objects.filter(pk=cast.home.pk).update(playing=Cause.objects.first())
    assert_refused(cast, "are in a match", buy_dome)


@pytest.mark.parametrize(
    ("words", "do"),
    [
        ("repair 1 to 12", lambda act, ground: buy_repair(act, ground, "cut", 13)),
        ("repair 1 to 12", lambda act, ground: buy_repair(act, ground, "cut", -1)),
        ("nothing to repair", lambda act, ground: buy_repair(act, ground, "wet", 1)),
        ("changed to 150,000", lambda act, ground: buy_new_pitch(act, ground, 100_000)),
        ("a pitch level", lambda act, ground: adjust_ground(act, ground, "Moles", cut=21)),
        ("Give a reason", lambda act, ground: adjust_ground(act, ground, " ", cut=2)),
        ("nothing to change", lambda act, ground: adjust_ground(act, ground, "No", "open", cut=12)),
        ("already has a ground", lambda act, ground: rename_ground(act, ground, "RAVENS park")),
    ],
)
def test_what_makes_no_sense_is_refused(cast, words, do):
    assert_refused(cast, words, do)


def test_a_closed_ground_needs_a_new_pitch(cast):
    adjust_ground(cast.act(), cast.home.ground, "A flood", wet=20)
    assert_refused(cast, "cannot be repaired", PURCHASES["repair"])
    buy_new_pitch(cast.act(), cast.home.ground)
    assert not cast.home.ground.closed
    assert_refused(cast, "as good as new", buy_new_pitch)


def test_a_roofed_ground_takes_no_dome_and_a_neutral_one_buys_nothing(cast):
    cause = adjust_ground(cast.act(), cast.home.ground, "It is a cave", "indoor")
    assert cause.words == (
        "The commissioner adjusts Mudlarks Park (from Open air to Indoor): It is a cave"
    )
    assert_refused(cast, "already has a roof", buy_dome)
    with pytest.raises(Refusal, match="neutral"):
        buy_dome(cast.act(), create_ground(cast.act(), "The Common"))


def test_wear_reported_late_leaves_a_new_pitch_alone(cast):
    lay_new_pitch(cast.act(), cast.home.ground)
    late = cast.act().cause("paper", "Rain", timezone.now() - timedelta(days=1))
    post(late, cast.home.ground, "wet", 3)
    assert stored(cast) == (NEW, "open", 200_000)


def test_tracks_recover_between_seasons_only_if_the_league_says_so(cast):
    assert recover_between_seasons(cast.act()) is None
    assert stored(cast)[0] == WORN
    adjust_ground(cast.act(), cast.away.ground, "A riot", cut=20)
    change_rules(cast, "options", season_recovery=4)
    recover_between_seasons(cast.act())
    assert stored(cast)[0] == {"dry": 0, "wet": 0, "icy": 3, "cut": 8}
    assert Ground.objects.get(team=cast.away).cut == 16
