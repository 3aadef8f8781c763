"""Each row of the Chaos Gods' table, against the house rules."""

import pytest

from league.core.rules.refusal import Refusal
from matches.rules.log import steps
from tests.matches.play.looking import both, ground, panel, place, player, stored, with_options


def test_1_markers_forward(game):
    assert both(game().start().kickoff(66, chaos=1, turns=2), "marker") == (2, 2)


def test_2_markers_back_until_either_is_at_0(game):
    match = game().start().kickoff().touchdown("away", 2).kickoff(66, chaos=2, turns=3)
    assert both(match, "marker") == (0, 1)
    assert both(match.touchdown("home", 1), "marker") == (1, 1)


def test_3_weather_with_a_d8(game):
    match = game().start().kickoff(66, chaos=3, weather=11, level=8).finish()
    assert ground(match).icy == 8


def test_3_under_a_roof(game):
    assert game(roof="indoor").start().kickoff(66, chaos=3).state.weather.label == "Fair"


@pytest.mark.parametrize("field", [1, 2])
def test_4_all_standard(game, field):
    match = game(roof="dome", dry=3, wet=4, icy=7, cut=19).start().kickoff(66, chaos=4, field=field)
    assert set(ground(match).levels.values()) == {0}


@pytest.mark.parametrize(("field", "track"), [(3, "cut"), (4, "dry"), (5, "wet"), (6, "icy")])
def test_4_lends_a_level_that_cannot_close_the_ground_and_then_goes_to_0(game, field, track):
    match = game(**{track: 9}).start().kickoff(66, chaos=4, field=field, condition=20)
    assert (ground(match).levels[track], ground(match).closed) == (20, False)
    assert ground(match.finish()).levels[track] == 0


def test_4_the_option_goes_back_to_the_old_level_plus_the_wear_since(game):
    match = with_options(game(cut=18), chaos_restores_level=True).start()
    match.kickoff(66, chaos=4, field=3, condition=1).touchdown("away", 1)
    assert ground(match.kickoff(54, turns=1, cut=3)).cut == 4
    assert (ground(match.finish()).cut, ground(match).closed) == (20, True)


def test_4_is_lifted_while_the_match_is_adjourned(game):
    match = game(cut=7).start().kickoff(66, chaos=4, field=3, condition=12)
    match.step(steps.Suspend("adjourned"))
    assert (ground(match).cut, ground(match).playing_id, match.state.levels["cut"]) == (7, None, 12)
    assert ground(match.step(steps.Resume())).cut == 12
    assert ground(match.finish()).cut == 0


@pytest.mark.parametrize(("restores", "at_the_end"), [(False, 0), (True, 20)])
def test_4_wear_on_top_cannot_close_the_ground_of_an_adjourned_match(game, restores, at_the_end):
    match = with_options(game(cut=18), chaos_restores_level=restores).start()
    match.kickoff(66, chaos=4, field=3, condition=7).touchdown("away", 1)
    match.kickoff(54, turns=1, cut=3)
    for _ in range(2):
        match.step(steps.Suspend("adjourned"))
        assert (ground(match).cut, ground(match).closed) == (19, False)
        assert ground(match.step(steps.Resume())).cut == 10
    assert ground(match.finish()).cut == at_the_end


@pytest.mark.parametrize(
    ("home", "choice", "after"), [(1, {}, (2, 4)), (1, {"converts": "no"}, (1, 4)), (4, {}, (4, 4))]
)
def test_5_the_smaller_following_may_grow(game, home, choice, after):
    match = game({"fan_factor": home}, {"fan_factor": 4}).start().kickoff(66, chaos=5, **choice)
    assert stored(match, "fan_factor") == after


def test_6_the_squig_comes_and_goes(game):
    match = game().start().kickoff(66, chaos=6).step(steps.EndHalf())
    assert panel(match) == ["The ball is a Ball Squig (Chaos Gods)"]
    assert panel(match.kickoff(66, chaos=6)) == []


def test_7_two_gifts_add_up_and_go_to_the_loser(game):
    match = game().start().kickoff(66, chaos=7, gift=4).touchdown("away", 2)
    assert stored(match.kickoff(66, chaos=7, gift=7), "treasury") == (0, 0)
    assert stored(match.finish(), "treasury") == (110_000, 0)


def test_7_is_not_paid_after_a_draw(game):
    assert stored(game().start().kickoff(66, chaos=7, gift=4).finish(), "treasury") == (0, 0)


def test_7_is_paid_to_a_team_that_concedes_while_ahead(game):
    match = game().start().kickoff(66, chaos=7, gift=4).touchdown("away", 2)
    assert stored(match.step(steps.Concede("away")), "treasury") == (0, 40_000)


def test_8_cards_are_owed_until_drawn(game):
    match = game().start().kickoff(66, chaos=8).step(steps.DrawCard("home"))
    assert panel(match) == ["Ravens may draw a Random Event card (Chaos Gods)"]


def test_9_brings_back_the_knocked_out_and_badly_hurt_alone(game):
    match = game().start().kickoff(66, chaos=10, side=1, player=("4",))
    match.step(steps.Injury("home", 1, "ko")).step(steps.Injury("home", 2, roll=11))
    match.step(steps.Injury("home", 3, roll=41)).step(steps.Touchdown("away", 2), recovery_home_1=3)
    match.kickoff(66, chaos=9)
    assert [place(match, "home", n) for n in (1, 2, 3, 4)] == ["fit", "fit", "injured", "vanished"]


@pytest.mark.parametrize(("roll", "side"), [(3, "home"), (4, "away")])
def test_10_a_player_is_out_of_this_match_only(game, roll, side):
    twelve = {"players": 12}
    match = game(twelve, twelve).start("home").kickoff(66, chaos=10, side=roll, player=("12",))
    assert place(match, side, 12) == "vanished"
    assert player(match.finish(), side, 12).status == "fit"
    assert both(match, "casualties") == (0, 0)


def test_11_spikes_go_on_his_record_and_not_on_his_value(game):
    match = game().start("home").kickoff(66, chaos=11, side=6, player=("5",)).finish()
    assert (player(match, "away", 5).skills, player(match, "away", 5).value) == (["Spikes"], 50_000)


def test_11_is_drawn_among_those_who_lack_it(game):
    match = game().start("home").kickoff(66, chaos=11, side=1, player=("5",)).touchdown("home", 2)
    with pytest.raises(Refusal, match="Pick exactly 1"):
        match.kickoff(66, chaos=11, side=1, player=("5",))


def test_12_human_linemen_are_chaos_warriors_until_the_whistle(game):
    match = game(away={"race": "Orc"}).start("away").kickoff(66, chaos=12)
    human, orc = match.state["home"].people[0], match.state["away"].people[0]
    assert (human.position, human.ma, human.st, human.ag, human.av) == ("Chaos Warrior", 5, 4, 3, 9)
    assert (orc.position, orc.st) == ("Lineman", 3)
    assert "holds" in match.touchdown("away", 2).kickoff(46, target="1", armour=9).said
    assert match.finish().state["home"].people[0].position == "Lineman"
    assert player(match, "home", 1).st == 3
