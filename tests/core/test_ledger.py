from datetime import timedelta

import pytest

from league.core.acting import AlreadyDone
from league.core.ledger import audit_ledgers, post, set_standing, standing
from league.core.rules.refusal import Refusal
from league.teams.actions.signing import create_team
from league.teams.models import Team
from pitches.actions.grounds import create_ground
from tests.builders import FOUNDED, make_league, make_team


def on_day(cast, day):
    return cast.act().cause("test", f"Day {day}", FOUNDED + timedelta(days=day))


def test_a_track_is_held_in_range_after_each_row(cast):
    ground = cast.home.ground
    for day, amount in enumerate([18, 5, -3], 1):
        post(on_day(cast, day), ground, "cut", amount)
    assert [(row.amount, row.after) for row in standing(ground)] == [(18, 18), (5, 20), (-3, 17)]


def test_a_late_row_from_before_a_new_pitch_leaves_today_alone(cast):
    ground = cast.home.ground
    post(on_day(cast, 5), ground, "cut", 0, "set")
    post(on_day(cast, 6), ground, "cut", 2)
    post(on_day(cast, 1), ground, "cut", 9)
    assert [(row.before, row.after) for row in standing(ground)] == [(0, 9), (9, 0), (0, 2)]
    assert ground.cut == 2
    assert list(audit_ledgers(cast.league)) == []


def test_gold_taken_back_after_it_was_spent_is_owed(cast):
    winnings = on_day(cast, 1)
    post(winnings, cast.home, "treasury", 60_000)
    post(on_day(cast, 2), cast.home, "treasury", -50_000)
    set_standing([winnings], stands=False)
    cast.home.refresh_from_db()
    assert (cast.home.treasury, cast.home.owed) == (0, 50_000)
    set_standing([winnings], stands=True)
    cast.home.refresh_from_db()
    assert (cast.home.treasury, cast.home.owed) == (10_000, 0)


def test_audit_names_a_stored_value_that_differs(cast):
    Team.objects.filter(pk=cast.home.pk).update(fan_factor=4)
    assert list(audit_ledgers(cast.league)) == [
        "team Mudlarks: fan_factor is stored as 4, but the ledger gives 0"
    ]


def test_a_key_already_seen_writes_nothing(cast):
    create_team(cast.act(key="k"), "First", "Orc")
    with pytest.raises(AlreadyDone):
        create_team(cast.act(key="k"), "Second", "Orc")
    assert not Team.objects.filter(name="Second").exists()


def test_an_action_refuses_a_row_of_another_league(cast):
    stranger = make_team(make_league("far"), "Strangers")
    with pytest.raises(Refusal, match="another league"):
        create_ground(cast.act(), "Stolen", team=stranger)


def test_a_preview_is_rolled_back(cast):
    act = cast.act()
    with act.preview():
        create_team(act, "Ghosts", "Undead")
        assert Team.objects.filter(name="Ghosts").exists()
    assert not Team.objects.filter(name="Ghosts").exists()
