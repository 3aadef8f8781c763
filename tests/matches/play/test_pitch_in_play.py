"""What the pitch and the weather do to the rolls that the product makes, and to the panel."""

import pytest

from league.core.rules.fold import Balance
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import default_rules
from matches.rules.log import steps
from matches.rules.log.state import State
from matches.rules.play.applies_now import applies_now
from tests.matches.play.looking import ground, panel, place, player, with_options


def lines_at(**levels):
    state = State(pitch={track: Balance(levels.get(track, 0)) for track in TRACKS})
    return applies_now(state, default_rules())


@pytest.mark.parametrize("track", TRACKS)
def test_every_cell_from_6_to_19_is_put_before_the_coaches_and_20_plays_as_19(track):
    for level in range(6, 20):
        lines = lines_at(**{track: level})
        assert lines
        assert all(default_rules().pitch.cell(track, level).name in line.detail for line in lines)
    assert lines_at(**{track: 20}) == lines_at(**{track: 19})
    assert not any(lines_at(**{track: level}) for level in range(5))


def test_modifiers_of_all_tracks_and_the_weather_add_up(game):
    match = game(dry=8, wet=6, icy=7, cut=11).start(weather=9, level=2)
    assert panel(match) == [
        "Dodge -2 (Sleeted -1, Loose -1)",
        "Pick up -1 (Rain -1)",
        "Catch -2 (Rain -1, Dusty -1)",
        "Catch a bouncing ball -3 (Greasy -1, Rain -1, Dusty -1)",
        "Intercept -2 (Rain -1, Dusty -1)",
    ]


def test_only_what_has_just_changed_is_fresh(game):
    match = game(icy=7, cut=7).start()
    before = match.state
    after = match.kickoff(53, turns=1).state
    lines = applies_now(after, default_rules(), before)
    assert [(line.heading, line.fresh) for line in lines] == [
        ("Dodge -1", False),
        ("Leap -1", True),
    ]


def test_the_option_stacks_the_rows_below(game):
    match = with_options(game(wet=8), stack_pitch_rows=True).start()
    assert [line.split(" (")[0] for line in panel(match)] == [
        "Dodge +1",
        "Exert",
        "Catch a bouncing ball -1",
    ]


@pytest.mark.parametrize(
    ("roll", "lines"), [(3, []), (4, ["The ball bounces two times (Scarred)"])]
)
def test_row_5_is_settled_once_when_it_is_first_reached(game, roll, lines):
    match = game(cut=4).start().kickoff(53, turns=1, settle_cut=roll)
    assert panel(match.touchdown("away", 3).kickoff()) == lines
    assert ground(match).cut == 5


@pytest.mark.parametrize(
    ("pitch", "race", "dice", "where"),
    [
        ({}, "Human", {"injury": 7}, "fit"),
        ({}, "Human", {"injury": 9}, "ko"),
        ({"cut": 17}, "Human", {"injury": 6}, "ko"),
        ({"cut": 17}, "Human", {"injury": 8, "casualty": 41}, "injured"),
        ({"icy": 16}, "Human", {"injury": 7}, "ko"),
        ({"icy": 16, "cut": 17}, "Human", {"injury": 7}, "badly_hurt"),
        ({"icy": 14}, "Human", {"injury": 2}, "ko"),
        ({"icy": 14, "wet": 19}, "Human", {"injury": 2}, "ko"),
        ({"wet": 19}, "Human", {"injury": 2, "drowning": 1}, "dead"),
        ({"wet": 19}, "Human", {"injury": 2, "drowning": 2}, "fit"),
        ({}, "Goblin", {"injury": 9}, "badly_hurt"),
        ({}, "Dwarf", {"injury": 8}, "fit"),
        ({"icy": 14}, "Dwarf", {"injury": 8}, "ko"),
    ],
)
def test_injuries(game, pitch, race, dice, where):
    match = game({"race": race}, **pitch).start().kickoff()
    assert place(match.step(steps.Injury("home", 1, "injury"), **dice), "home", 1) == where


@pytest.mark.parametrize(("level", "fails"), [(14, 1), (17, 2)])
def test_dust_storm_and_arid_keep_players_out_of_one_drive(game, level, fails):
    dust = {f"dust_{side}_{n}": fails + 1 for side in ("home", "away") for n in range(1, 12)}
    match = game(dry=level).start(weather=7, **(dust | {"dust_home_3": fails})).kickoff()
    assert set(range(1, 12)) - set(match.state["home"].on_pitch) == {3}
    match.step(steps.Touchdown("away", 2), **dust).kickoff()
    assert len(match.state["home"].on_pitch) == 11


def test_heat_4_tires_those_who_were_on_the_pitch(game):
    heat = {f"heat_{side}_{n}": 2 for side in ("home", "away") for n in range(1, 12)}
    match = game({"players": 12}).start().kickoff(16, weather=2, level=4)
    match.step(steps.Touchdown("away", 2), **(heat | {"heat_home_5": 1})).kickoff(14, weather=7)
    assert set(range(1, 13)) - set(match.state["home"].on_pitch) == {5}
    assert 5 in match.touchdown("home", 4).kickoff().state["home"].on_pitch
    assert player(match, "home", 5).status == "fit"


def test_the_earliest_of_equally_bad_weathers_wears_the_pitch(game):
    match = game().start(weather=9, level=3).kickoff(14, weather=2, level=3).finish()
    assert dict(ground(match).levels) == {"dry": 0, "wet": 3, "icy": 0, "cut": 0}
