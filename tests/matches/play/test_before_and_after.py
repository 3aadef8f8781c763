"""The start, every ending, and the rolls after the match."""

import pytest

from league.core.ledger import post
from league.core.rules.refusal import Refusal
from matches.actions.season.fixtures import add_fixture
from matches.models import Match
from matches.rules.log import steps
from matches.rules.log.steps import Guest, Order
from pitches.actions.grounds import create_ground
from tests.builders import make_team
from tests.matches.play.looking import (
    both,
    ground,
    place,
    player,
    start,
    stored,
    team,
    with_options,
)
from tests.playing import Scripted


def rematch(match, away=None, **options):
    cast = match.cast
    return Scripted(add_fixture(cast.act(), cast.season, cast.home, away or cast.away, **options))


@pytest.mark.parametrize(("home", "fame"), [(4, (0, 0)), (5, (1, 0)), (10, (2, 0)), (2, (0, 1))])
def test_gate_and_fame(game, home, fame):
    match = game({"fan_factor": 2}).step(
        steps.Start("home"), weather=7, gate_home=home, gate_away=6
    )
    assert both(match, "fame") == fame


def test_the_winner_of_the_toss_chooses(game):
    match = game().step(steps.Start(gate=False), weather=7, toss=("away",), toss_choice="receive")
    assert match.state.kicking == "home"


def test_free_money_is_spent_before_petty_cash(game):
    # Three re-rolls put the away team 150,000 ahead; 60,000 of petty cash leaves 90,000 free.
    match = game({"treasury": 80_000}, {"rerolls": 3})
    start(match, Order(60_000, {"Extra Team Training": 1}))
    assert (both(match, "rerolls"), team(match, "home").treasury) == ((1, 3), 70_000)
    assert both(
        match.kickoff().step(steps.SpendReroll("home")).step(steps.EndHalf()), "rerolls"
    ) == (1, 3)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (Order(0, {"Wizard": 1, "Bribe": 1}), "can spend 150,000"),
        (Order(90_000), "only 80,000"),
        (Order(0, {"Igor": 1}), "cannot induce Igor"),
        (Order(0, {"Bloodweiser Babes": 3}), "at most 2"),
        (Order(mercenaries=(Guest(position="Lineman", skill="Dodge"),)), "not a normal skill"),
    ],
)
def test_an_order_that_breaks_a_limit_is_refused(game, order, words):
    with pytest.raises(Refusal, match=words):
        start(game({"treasury": 80_000}, {"rerolls": 3}), order)


def test_inducements_change_what_is_tracked(game):
    match = game(away={"rerolls": 8, "cheerleaders": 30})
    wanted = {
        "Bloodweiser Babes": 2,
        "Wandering Apothecary": 1,
        "Bribe": 1,
        "Halfling Master Chef": 1,
    }
    chef = {"chef_home_1": 4, "chef_home_2": 3, "chef_home_3": 6}
    start(match, Order(0, wanted, (Guest("Old Thunder", 100_000),)), **chef)
    assert both(match, "rerolls") == (2, 6)
    assert match.state["home"].left("apothecary") == 1
    match.kickoff().step(steps.SendOff("home", 2), bribe_roll=2).step(steps.Injury("home", 1, "ko"))
    match.step(steps.Touchdown("home", 2, scorer=-1), recovery_home_1=2)
    assert (place(match, "home", 1), place(match, "home", 2)) == ("fit", "fit")


def test_an_injured_player_sits_out_the_next_match_and_a_journeyman_stands_in(game):
    match = game().start().kickoff().step(steps.Injury("home", 3, roll=41)).finish()
    second = rematch(match).start()
    assert [p.serial for p in second.state["home"].people if p.role == "journeyman"] == [12]
    assert player(second, "home", 3).status == "missing"
    second.kickoff().touchdown("home", 2, scorer=12).finish()
    assert (player(second, "home", 3).status, player(second, "home", 12).spp) == ("fit", 3)
    assert player(rematch(match).start(), "home", 12).status == "gone"


def test_a_friendly_leaves_nothing(game):
    match = rematch(game({"fan_factor": 3}), stage="friendly").start(weather=9, level=3)
    match.kickoff(52, home=2, away=12).step(steps.Injury("home", 1, by=1, roll=61)).finish()
    assert (team(match, "home").fan_factor, ground(match).wet) == (3, 0)
    assert (player(match, "home", 1).status, match.state.aftermath_due) == ("fit", False)


def test_a_team_is_in_one_match_at_a_time_unless_it_is_adjourned(game):
    match = game().start()
    with pytest.raises(Refusal, match="Mudlarks are in a match"):
        rematch(match).start()
    match.step(steps.Suspend("adjourned"))
    second = rematch(match).start()
    with pytest.raises(Refusal, match="are in a match"):
        match.step(steps.Resume())
    second.kickoff(53, turns=1).finish()
    assert match.step(steps.Resume()).state.levels["cut"] == 0
    assert ground(match).cut == 1


def test_a_ground_in_use_offers_the_next(game):
    match = game(cut=20).start(weather=7)
    cast = match.cast
    others = [make_team(cast.league, name) for name in ("Owls", "Eels")]
    fixture = add_fixture(cast.act(), cast.season, *others)
    Match.objects.filter(pk=fixture.pk).update(set_ground=cast.away.ground)
    with pytest.raises(Refusal, match=r"Ravens Park is in use .* play at Owls Park"):
        Scripted(fixture).start()
    second = Scripted(fixture).step(steps.Start("home", venue="next", gate=False), weather=7)
    assert second.log.match.ground.name == "Owls Park"


def test_with_both_grounds_closed_a_neutral_one_comes_before_a_borrowed_field(game):
    match = game(away={"ground": {"wet": 20}}, cut=20)
    with pytest.raises(Refusal, match="borrowed field"):
        match.start()
    borrowed = steps.Start("home", venue="borrowed", gate=False)
    assert match.step(borrowed, weather=7).kickoff(53, turns=1).log.match.ground is None
    create_ground(match.undo().undo().act(), "The Common")
    assert match.step(borrowed, weather=7).log.match.ground.name == "The Common"


def test_a_league_can_forbid_the_borrowed_field(game):
    match = with_options(game(away={"ground": {"wet": 20}}, cut=20), borrowed_field=False)
    with pytest.raises(Refusal, match="allows no borrowed field"):
        match.step(steps.Start("home", venue="borrowed"))


def test_the_first_touchdown_ends_overtime_and_rerolls_carry_over(game):
    match = rematch(game({"rerolls": 2}), stage="playoff").start().kickoff().step(steps.EndHalf())
    match.step(steps.SpendReroll("home")).to_full_time()
    with pytest.raises(Refusal, match="Play overtime"):
        match.step(steps.Whistle())
    assert both(match.step(steps.Overtime("away")), "rerolls") == (1, 0)
    assert match.kickoff().touchdown("away", 2).step(steps.Whistle()).log.match.winner == "away"


def test_a_shoot_out_adds_unused_rerolls_and_repeats_ties(game):
    match = rematch(game({"rerolls": 2}), stage="playoff").start().kickoff(66, chaos=7, gift=3)
    match.to_full_time().step(steps.Overtime("away")).finish(home=1, away=3, home_2=2, away_2=3)
    assert (match.log.match.winner, both(match, "score")) == ("home", (0, 0))
    assert stored(match, "treasury") == (0, 30_000)


def test_a_league_match_has_no_overtime(game):
    with pytest.raises(Refusal, match="only for a knock-out"):
        game().start().to_full_time().step(steps.Overtime("home"))


def test_a_team_that_fields_nobody_gives_up_two_turns_and_a_touchdown(game):
    match = game().start().step(steps.Walkover("home"))
    assert (both(match, "marker"), both(match, "score")) == ((2, 2), (0, 1))


def test_the_commissioner_can_end_an_abandoned_match_where_it_stands(game):
    match = game().start(weather=9, level=2).kickoff().touchdown("home", 2)
    match.step(steps.Suspend("abandoned")).step(steps.Whistle(forced=True))
    assert (match.log.match.status, match.match.winner, ground(match).wet) == ("played", "home", 2)


MVPS = {"mvp_home": ("1",), "mvp_away": ("2",)}


def test_after_a_win(game):
    match = game({"fan_factor": 5}, {"fan_factor": 5})
    match.step(steps.Start("home"), weather=7, gate_home=8, gate_away=6)
    match.kickoff().touchdown("home", 2).finish()
    dice = {"winnings_home": 1, "winnings_choice_home": "again", "winnings_again_home": 4}
    match.step(steps.Aftermath(), winnings_away=2, fans_home_3d6=6, fans_away_2d6=4, **dice, **MVPS)
    # (4 + FAME 1) x 10,000 + 10,000 for the win; the losers get their 2.
    assert stored(match, "treasury") == (60_000, 20_000)
    assert stored(match, "fan_factor") == (6, 4)
    assert (player(match, "home", 1).spp, player(match, "away", 2).mvps) == (5, 1)


def test_after_a_draw_with_spiralling_expenses(game):
    # 550,000 + 10,000 x 135 is 1,900,000, which pays 20,000; 2,650,000 owes 70,000.
    match = game({"cheerleaders": 130, "fan_factor": 5}, {"cheerleaders": 205, "fan_factor": 5})
    dice = {"winnings_home": 3, "winnings_away": 3, "fans_home_2d6": 5, "fans_away_2d6": 6}
    match.start().finish().step(steps.Aftermath(), **dice, **MVPS)
    assert (stored(match, "treasury"), stored(match, "owed")) == ((20_000, 0), (0, 0))
    assert stored(match, "fan_factor") == (5, 6)


def test_a_concession_gives_the_winners_everything(game):
    match = game({"fan_factor": 4})
    post(match.act().cause("opening", "A star"), player(match, "home", 7), "spp", 51)
    match.start().kickoff().touchdown("home", 2).step(steps.Concede("home"))
    assert both(match, "score") == (1, 2)
    dice = {"winnings_away": 6, "winnings_home": 2, "fans_away_3d6": 3, "leaves_home_7": 3}
    match.step(steps.Aftermath(), mvp_away=("1", "2"), **dice)
    assert (stored(match, "treasury"), stored(match, "fan_factor")) == ((0, 90_000), (3, 1))
    assert (player(match, "home", 7).status, player(match, "away", 2).mvps) == ("gone", 1)


def test_too_few_to_field_is_an_ordinary_loss(game):
    match = game({"fan_factor": 4}).start().step(steps.Concede("home", too_few=True))
    dice = {"winnings_away": 6, "winnings_home": 2, "fans_away_3d6": 3, "fans_home_2d6": 4}
    match.step(steps.Aftermath(), **dice, **MVPS)
    assert (stored(match, "treasury"), stored(match, "fan_factor")) == ((20_000, 70_000), (4, 1))
