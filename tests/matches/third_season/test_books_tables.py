"""Every row of the Third Season's own kick-off and weather tables, with our wear."""

import pytest
from msgspec.structs import replace

from league.core.rules.cup import typed
from league.core.rules.refusal import Refusal
from league.rulebooks.actions import founding_rules, publish_rules
from league.rulebooks.queries import current_rules, work_in_hand
from league.rulebooks.rules.book import default_rules, with_tables
from league.rulebooks.rules.checks import problems_in
from matches.actions.play.steps import take_step
from matches.rules.log import steps
from matches.rules.play.applies_now import applies_now
from matches.rules.play.spending import spendables
from matches.rules.sides import BySide
from tests.builders import make_cast
from tests.matches.results.helpers import Desk, fresh, tables
from tests.matches.season.helpers import Site
from tests.playing import Scripted

pytestmark = pytest.mark.django_db
BOOK = default_rules("bb2025", "book")


def book_cast(home=None, away=None):
    cast = make_cast(home, away, "bb2025")
    publish_rules(cast.act(), BOOK, "The book’s tables")
    return cast


def begun(home=None, away=None, weather=7, orders=None):
    """The home team kick."""
    cast = book_cast(home, away)
    step = steps.Start("home", BySide(orders or steps.Order(), steps.Order()))
    sky = {"weather": weather} if cast.home.ground.roof == "open" else {}
    return Scripted(cast.match).step(step, gate_home=1, gate_away=1, **sky)


def panel(game):
    return [line.heading for line in applies_now(game.state, BOOK)]


def test_they_can_be_played_and_a_classic_league_is_refused_them():
    assert problems_in(BOOK) == []
    with pytest.raises(Refusal, match="house rules’ tables only"):
        founding_rules("crp", "book")
    (problem,) = problems_in(replace(default_rules("crp"), tables="book"))
    assert "house rules’ tables only" in problem.text


def test_get_the_ref_gives_each_a_bribe_and_cuts_one():
    game = begun().kickoff(2)
    for side in ("home", "away"):
        assert [(each.item, each.left) for each in spendables(game.state[side], BOOK)] == [
            ("bribe", 1)
        ]
    game.step(steps.Spend("home", "Bribe"), bribe_roll=2)
    assert (spendables(game.state["home"], BOOK), game.state.levels["cut"]) == ([], 1)


@pytest.mark.parametrize(("turn", "markers"), [(5, BySide(5, 6)), (6, BySide(4, 5))])
def test_a_time_out_goes_by_the_kicking_teams_marker(turn, markers):
    assert begun().kickoff(5).touchdown("away", turn).kickoff(3).state.markers == markers


@pytest.mark.parametrize(
    ("event", "dice", "told", "cut"),
    [
        (4, {"number": 1}, "Up to 4 players of Mudlarks", 0),
        (5, {}, "One player of Ravens", 0),
        (9, {"number": 3}, "Up to 6 players of Ravens", 0),
        (10, {"number": 2, "cut": 3}, "Up to 5 players of Mudlarks", 3),
    ],
)
def test_rows_that_the_coaches_carry_out(event, dice, told, cut):
    game = begun().kickoff(event, **dice)
    assert (told in game.said, game.state.levels["cut"]) == (True, cut)


def test_cheering_fans_give_an_assist_and_a_mascot_rolls_a_one_again():
    rich = {"players": 12, "treasury": 90_000, "cheerleaders": 1}
    game = begun(rich, orders=steps.Order(inducements={"Team Mascot": 1}))
    game.kickoff(6, home=1, home_again=4, away=5)
    assists = [line.split(" have one more")[0] for line in panel(game) if "assist" in line]
    assert (assists, game.state["home"].rerolls) == (["Mudlarks", "Ravens"], 0)


@pytest.mark.parametrize("spent", [0, 1, 2])
def test_brilliant_coaching_lasts_the_drive_and_is_spent_first(spent):
    game = begun({"rerolls": 2, "assistant_coaches": 2}).kickoff(7, home=3, away=4)
    assert (game.state["home"].rerolls, game.state["away"].rerolls) == (3, 0)
    for _ in range(spent):
        game.step(steps.SpendReroll("home"))
    assert game.touchdown("away", 3).state["home"].rerolls == (2, 2, 1)[spent]


def test_a_dodgy_snack_weakens_for_the_drive_or_benches():
    game = begun().kickoff(
        11, home=2, away=2, hit_home="3", hit_away="4", snack_home=2, snack_away=1
    )
    sick = game.state["home"].find(3)
    assert (sick.ma, sick.av, 4 in game.state["away"].on_pitch) == (5, 8, False)
    well = game.touchdown("away", 2).state["home"].find(3)
    assert (well.ma, well.av, 4 in game.state["away"].next_line_up) == (6, 9, True)


@pytest.mark.parametrize(("icy", "place"), [(0, "fit"), (14, "ko")])
def test_a_pitch_invasion_stuns_with_no_roll_and_changes_no_fans(icy, place):
    game = begun({"fan_factor": 3, "ground": {"roof": "dome", "icy": icy}})
    game.kickoff(12, home=2, away=3, victims_away=2, hit_away=("1", "2"), cut=1)
    away = game.state["away"]
    assert [away.place(away.find(serial)) for serial in (1, 2)] == [place] * 2
    assert sum("Stunned and misses" in line for line in panel(game)) == (2 if place == "fit" else 0)
    assert (game.state.levels["cut"], game.state["home"].fan_factor) == (3, 3)


@pytest.mark.parametrize(
    ("roll", "advice", "wear"),
    [
        (3, ["Pass -1"], {"dry": 2}),
        (7, [], {}),
        (11, ["Pick up -1", "Catch -1", "Intercept -1"], {"wet": 4}),
        (12, ["Rush -1", "Quick and short passes only"], {"icy": 6}),
    ],
)
def test_changing_weather_rolls_no_level_and_wears_by_ours(roll, advice, wear):
    game = begun().kickoff(8, weather=roll)
    assert [line for line in panel(game) if "Perfect" not in line and ":" not in line] == advice
    game.step(steps.Whistle(forced=True))
    assert {track: n for track, n in game.state.levels.items() if n} == wear


def test_sweltering_heat_rolls_one_number_for_both_teams():
    game = begun(weather=2).kickoff(5)
    take_step(game.act(), game.match, steps.Touchdown("away", 2), given=typed({"heat": 3}))
    assert [len(game.state[side].placed("exhausted")) for side in ("home", "away")] == [3, 3]
    assert game.step(steps.Whistle(forced=True)).state.levels["dry"] == 4


def test_paper_asks_for_no_level_and_no_gods():
    cast = book_cast()
    desk = Desk(cast.coach, cast.match)
    page = (
        desk.client.get(desk.url("paper_result")).text
        + desk.client.get(desk.url("match_sheet")).text
    )
    for words in ('name="level"', "Chaos Gods", "by MadLordAnarchy,"):
        assert words not in page
    assert desk.post("paper_result", home=1, away=0, weather="Blizzard", cut=2).status_code == 302
    assert dict(fresh(cast.home.ground).levels) == {"dry": 0, "wet": 0, "icy": 6, "cut": 2}
    assert tables(cast.league)


def test_a_league_moves_between_the_sets_and_a_begun_match_keeps_its_own():
    cast = make_cast({"ground": {"climate": "marsh"}}, edition="bb2025")
    game = Scripted(cast.match).start(weather=7, gate_home=1, gate_away=1)
    desk = Site(cast.league, cast.commissioner)
    assert desk.send("choose_tables", tables="book").status_code == 302
    assert work_in_hand(cast.league).rules == BOOK
    seen = desk.get("publish_rules").context["seen"]
    assert desk.post("publish_rules", seen=seen, over=1, reason="A change").status_code == 302
    page = desk.text("rules")
    assert ("Dodgy Snack" in page, "Chaos Gods The odds" in page, "Climates" in page) == (
        True,
        False,
        False,
    )
    assert "Riot" in game.kickoff(54, turns=1, cut=1).said
    assert with_tables(current_rules(cast.league), "house") == default_rules("bb2025")
    assert fresh(cast.home.ground).climate == "marsh"
