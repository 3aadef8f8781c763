"""Each row of the kick-off table, against the house rules."""

import pytest

from league.core.rules.refusal import Refusal
from matches.rules.log import steps
from matches.rules.sides import BySide
from tests.matches.play.looking import both, ground, panel, place, player, stored, team

TWO = {"rerolls": 2}


@pytest.mark.parametrize("roll", [11, 12, 13, 21, 22, 31, 41])
def test_none(game, roll):
    match = game(TWO, TWO).start().kickoff(roll)
    assert match.said == f"Kick-off {roll}: None Nothing happens."
    assert (both(match, "rerolls"), both(match, "marker")) == ((2, 2), (0, 0))


@pytest.mark.parametrize("roll", [14, 15, 23, 32, 33, 42])
def test_weather(game, roll):
    match = game().start()
    with pytest.raises(Refusal, match="4 cannot be rolled on d3"):
        match.kickoff(roll, weather=9, level=4)
    assert match.kickoff(roll, weather=9, level=3).state.weather.label == "Rain 3"


@pytest.mark.parametrize(
    ("rolls", "label"),
    [((2, 3, 4), "Heat 1"), ((5, 6, 7, 8), "Fair"), ((9, 10), "Rain 1"), ((11, 12), "Snow 1")],
)
def test_the_weather_table(game, rolls, label):
    match = game().start()
    for roll in rolls:
        match.kickoff(14, weather=roll, **({} if label == "Fair" else {"level": 1}))
        assert match.state.weather.label == label
        match.undo()


def test_16_extreme_weather_rolls_a_d6(game):
    match = game().start().kickoff(16, weather=12, level=6)
    assert panel(match) == [
        "Exert (Go For It) -1 (Snow -1)",
        "Quick and short passes only (Snow)",
    ]


@pytest.mark.parametrize("roof", ["dome", "indoor"])
@pytest.mark.parametrize("roll", [14, 16])
def test_no_weather_under_a_roof(game, roof, roll):
    assert game(roof=roof).start().kickoff(roll).state.weather.label == "Fair"


FANS = {**TWO, "fan_factor": 2, "cheerleaders": 1}
STAFF = {**TWO, "assistant_coaches": 2, "ex_pro_coaches": 1}


@pytest.mark.parametrize(
    ("roll", "figures", "home", "away", "rerolls"),
    [
        # The home team adds 3 in each, but only 1 in Veteran Coaching.
        (24, FANS, 2, 4, (3, 2)),
        (24, FANS, 1, 4, (3, 3)),
        (24, FANS, 1, 5, (2, 3)),
        (25, FANS, 2, 4, (2, 1)),
        (25, FANS, 1, 4, (1, 1)),
        (26, FANS, 9, 11, (3, 1)),
        (26, FANS, 9, 12, (2, 2)),
        (34, STAFF, 2, 4, (3, 2)),
        (34, STAFF, 1, 4, (3, 3)),
        (35, STAFF, 2, 4, (2, 3)),
        (35, STAFF, 3, 4, (3, 3)),
        (36, STAFF, 8, 12, (1, 3)),
        (36, STAFF, 9, 12, (2, 2)),
        (34, FANS, 3, 4, (2, 3)),
        (24, STAFF, 3, 4, (2, 3)),
    ],
)
def test_roll_offs_for_rerolls(game, roll, figures, home, away, rerolls):
    match = game(figures, TWO).start().kickoff(roll, home=home, away=away)
    assert both(match, "rerolls") == rerolls
    assert stored(match, "rerolls") == (2, 2)


def test_43_bad_kick(game):
    assert "Mudlarks scatters 11 squares" in game().start().kickoff(43, distance=11).said


def test_44_great_kick(game):
    said = game(dry=13, cut=6).start().kickoff(44).said
    assert "does not scatter. The ball does bounce. Scarred: The ball bounces two times" in said
    assert "Cracked" not in said


def test_44_slush_outranks_the_bounce(game):
    said = game(icy=6, cut=6).start().kickoff(44).said
    assert "the ball does not bounce" in said
    assert "Scarred" not in said


def test_45_snow_on_top_lasts_one_turn(game):
    match = game().start().kickoff(45).step(steps.SetMarkers(BySide(0, 1)))
    assert [line.split(" (")[0] for line in panel(match)] == [
        "Pick up -1",
        "Pass -1",
        "Catch -1",
        "Intercept -1",
    ]
    assert panel(match.step(steps.SetMarkers(BySide(1, 1)))) == []


@pytest.mark.parametrize("roof", ["dome", "indoor"])
def test_45_indoors_is_a_bad_kick(game, roof):
    assert "scatters 5 squares" in game(roof=roof).start().kickoff(45, distance=5).said


def test_46_armour_holds_on_its_own_value(game):
    match = game().start().kickoff(46, target="4", armour=8)
    assert "#4 Ravens 4 of Ravens, who is placed prone" in match.said
    assert place(match, "away", 4) == "fit"


def test_46_on_a_cut_pitch_breaks_armour_sooner(game):
    match = game(cut=10).start().kickoff(46, target="4", armour=8, injury=10, casualty=53)
    victim = player(match, "away", 4)
    assert (victim.ma, victim.status) == (5, "missing")
    assert both(match, "casualties") == (0, 0)


def test_46_on_a_wet_pitch_armour_holds_longer(game):
    assert "holds" in game(wet=10).start().kickoff(46, target="4", armour=9).said


def test_51_a_rock_kills_a_named_player(game):
    dice = {"hit_away": ("7",), "injury_away_1": 12, "casualty_away_1": 61}
    match = game({"fan_factor": 3}).start().kickoff(51, home=5, away=7, **dice)
    victim = player(match, "away", 7)
    assert victim.status == "dead"
    assert victim.ledger.get(account="dead").note == "Killed by a rock from the terraces"
    assert len(match.state["away"].on_pitch) == 10


def test_51_a_tie_hits_both(game):
    dice = {"hit_home": ("1",), "injury_home_1": 7, "hit_away": ("2",), "injury_away_1": 8}
    match = game().start().kickoff(51, home=7, away=7, **dice)
    assert "#1 Mudlarks 1 of Mudlarks lies Stunned and misses his first turn" in match.said
    assert place(match, "away", 2) == "ko"


def test_51_cannot_hit_a_reserve(game):
    with pytest.raises(Refusal, match="Pick exactly 1"):
        match = (
            game(away={"players": 12}).start().step(steps.SetLineUp("away", tuple(range(1, 12))))
        )
        match.kickoff(51, home=9, away=2, hit_away=("12",))


@pytest.mark.parametrize(
    ("home", "away", "after"), [(7, 8, (3, 0)), (2, 8, (2, 1)), (6, 8, (2, 0))]
)
def test_52_terrace_fight(game, home, away, after):
    match = game({"fan_factor": 3}, {"fan_factor": 1}).start().kickoff(52, home=home, away=away)
    assert stored(match, "fan_factor") == after


def test_52_fan_factor_stops_at_0(game):
    assert stored(game().start().kickoff(52, home=2, away=3), "fan_factor") == (0, 0)


@pytest.mark.parametrize(("roof", "cut"), [("open", 1), ("indoor", 1), ("dome", 2)])
def test_53_scuffles(game, roof, cut):
    match = game(roof=roof).start().kickoff(53, turns=3)
    assert (both(match, "marker"), ground(match).cut) == ((3, 3), cut)


@pytest.mark.parametrize(("roof", "cut"), [("open", 3), ("indoor", 3), ("dome", 5)])
def test_54_riot(game, roof, cut):
    match = game(roof=roof, cut=3).start().kickoff(54, turns=6, cut=3)
    assert (both(match, "marker"), ground(match).cut) == ((6, 6), 3 + cut)


def test_54_shows_its_sum(game):
    said = game(roof="dome", cut=5).start(settle_cut=1).kickoff(54, turns=3, cut=2).said
    assert "Cut 5 to 9 (d3: 2, dome +2): Steady." in said


def test_54_each_marker_stops_at_8_and_the_drive_is_played_while_one_has_a_turn(game):
    match = game().start().kickoff().touchdown("away", 6).kickoff(54, turns=2, cut=1)
    assert (both(match, "marker"), match.state.phase) == ((7, 8), "drive")


def test_54_can_end_the_match(game):
    match = game().start().kickoff().step(steps.EndHalf()).kickoff().touchdown("away", 4)
    assert match.kickoff(54, turns=4, cut=2).state.phase == "full_time"
    assert ground(match).cut == 2


@pytest.mark.parametrize(("roof", "cut"), [("open", 4), ("indoor", 4), ("dome", 6)])
@pytest.mark.parametrize(("backlash", "fans"), [(9, 5), (10, 4)])
def test_55_pitch_invasion(game, roof, cut, backlash, fans):
    match = game({"fan_factor": 5}, roof=roof).start()
    dice = {"hit_away": ("3", "9"), "injury_away_1": 9, "injury_away_2": 10, "casualty_away_2": 38}
    match.kickoff(55, home=4, away=8, victims_away=2, backlash_away=backlash, cut=4, **dice)
    assert (place(match, "away", 3), place(match, "away", 9)) == ("ko", "badly_hurt")
    assert (team(match, "home").fan_factor, ground(match).cut) == (fans, cut)


BOTH_INVADE = {
    **{f"victims_{side}": 1 for side in ("home", "away")},
    **{f"injury_{side}_1": 2 for side in ("home", "away")},
    "hit_home": ("1",),
    "hit_away": ("1",),
    "cut": 1,
}


def test_55_on_a_tie_both_invade_and_a_coach_may_decline_his_roll(game):
    match = game({"fan_factor": 2}, {"fan_factor": 2}).start()
    match.kickoff(55, home=7, away=7, backlash_home=12, wants_backlash_away="no", **BOTH_INVADE)
    assert (stored(match, "fan_factor"), ground(match).cut) == ((2, 1), 1)


def test_55_with_too_few_on_the_pitch_all_are_hit(game):
    match = game().start().step(steps.SetLineUp("away", (4, 5)))
    dice = {"injury_away_1": 8, "injury_away_2": 8, "backlash_away": 2, "cut": 1}
    match.kickoff(55, home=9, away=2, victims_away=6, **dice)
    assert match.state["away"].on_pitch == ()


@pytest.mark.parametrize(("roof", "cut"), [("open", 1), ("indoor", 1), ("dome", 3)])
def test_56_mass_invasion(game, roof, cut):
    match = game({"fan_factor": 2}, {"fan_factor": 2}, roof=roof).start()
    match.kickoff(56, backlash_home=10, backlash_away=10, **BOTH_INVADE)
    assert (stored(match, "fan_factor"), ground(match).cut) == ((1, 1), cut)


def test_56_reaches_the_dugout_and_the_staff(game):
    match = game({"players": 12, "assistant_coaches": 1, "ex_pro_coaches": 1}).start()
    assistant, ex_pro = (str(person.serial) for person in match.state["home"].staff)
    dice = BOTH_INVADE | {"victims_home": 3, "hit_home": ("12", assistant, ex_pro)}
    dice |= {"injury_home_1": 8, "injury_home_2": 10, "casualty_home_2": 11}
    dice |= {"injury_home_3": 10, "casualty_home_3": 68}
    match.kickoff(56, backlash_home=2, backlash_away=2, **dice)
    assert place(match, "home", 12) == "ko"
    assert (team(match, "home").assistant_coaches, team(match, "home").ex_pro_coaches) == (1, 0)
    # Neither counts in Brilliant Coaching now, so 3 against 4 loses.
    match.step(steps.Touchdown("away", 2), recovery_home_12=1).kickoff(34, home=3, away=4)
    assert both(match, "rerolls") == (0, 1)


@pytest.mark.parametrize("roof", ["open", "dome"])
def test_61_the_new_referee_comes_one_kickoff_later_and_favours_for_that_half(game, roof):
    match = game(roof=roof).start().kickoff(61, home=9, away=3, referee=11)
    assert ground(match).cut == 1
    with pytest.raises(Refusal, match="no referee"):
        match.step(steps.SendOff("away", 1))
    match.step(steps.EndHalf()).kickoff()
    with pytest.raises(Refusal, match="no penalty against Mudlarks"):
        match.step(steps.SendOff("home", 1))
    assert place(match.step(steps.SendOff("away", 1)), "away", 1) == "sent_off"


def test_61_a_tie_favours_both_until_half_time(game):
    match = game().start().kickoff(61, home=7, away=7, referee=2).touchdown("away", 2).kickoff()
    assert match.state.favoured == ("home", "away")
    assert match.step(steps.EndHalf()).state.favoured == ()


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        (62, "Each player of Ravens may move one square"),
        (63, "The coach of Mudlarks may set up again"),
        (64, "One player of Mudlarks may take any action"),
        (65, "extra turn for Mudlarks"),
    ],
)
def test_62_to_65_are_instructions_that_name_the_team(game, roll, words):
    match = game().start("home").kickoff(roll)
    assert words in match.said
    assert words in panel(match)[0]
    assert both(match, "marker") == (0, 0)
    assert panel(match.step(steps.Feat("away", "completions", 1))) == []


@pytest.mark.parametrize("roll", [0, 10, 17, 67, "11"])
def test_a_roll_that_is_no_d66_changes_nothing(game, roll):
    match = game().start()
    with pytest.raises(Refusal, match="cannot be rolled on d66"):
        match.kickoff(roll)
    assert (match.log.match.last_event, match.log.pending) == (1, None)


def test_a_bad_last_die_leaves_none_of_the_kickoff(game):
    match = game({"fan_factor": 2}, {"fan_factor": 2}).start()
    with pytest.raises(Refusal):
        match.kickoff(56, backlash_home=10, backlash_away=10, **(BOTH_INVADE | {"cut": 5}))
    assert (stored(match, "fan_factor"), match.state.phase) == ((2, 2), "setup")
