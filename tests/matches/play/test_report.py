"""The page after the whistle, and how a changed entry is shown."""

from django.urls import reverse

from league.teams.actions.adjusting import adjust_player
from matches.actions.play.amending import amend
from matches.actions.season.fixtures import add_fixture
from matches.rules.log import steps
from tests.builders import make_cast
from tests.kept.whole.showing import texts
from tests.matches.results.helpers import Desk, player
from tests.playing import Scripted

# With these the home team wins 50,000 and the away team 20,000.
AFTER = {"mvp_home": ("5",), "mvp_away": ("6",), "winnings_home": 4, "winnings_away": 2}


def read(user, match):
    desk = Desk(user, match)
    return " ".join(texts(desk.client.get(desk.url("match")).text))


def in_order(page, *parts):
    for part in parts:
        assert part in page, page
        page = page.partition(part)[2]


def won_with_a_kill(cast):
    match = Scripted(cast.match).start(weather=9, level=2).kickoff(53, turns=1)
    match.step(steps.Injury("away", 3, by=2, roll=61)).step(steps.Injury("home", 7, roll=41))
    match.touchdown("home", 3, 4).kickoff().touchdown("home", 6, 4).finish()
    return match.step(steps.Aftermath(), **AFTER, fans_home_3d6=9, fans_away_2d6=7)


def test_the_result_comes_first_then_each_checklist_and_then_the_figures(cast):
    won_with_a_kill(cast)
    in_order(
        read(cast.coach, cast.match),
        "2–0",
        "Scorers #4 Mudlarks 4 × 2 Lineman Nobody",
        "Killed #3 Ravens 3 Lineman of Ravens. Cause: a block by #2 Mudlarks 2",
        "The pitch at Mudlarks Park Before After Wet 0 to 2 Cut 0 to 1",
        "Mudlarks Treasury +50,000 Fan Factor +1",
        "#4 Mudlarks 4 2 touchdowns +6 #5 Mudlarks 5 Most Valuable Player +5",
        "#2 Mudlarks 2 1 casualty +2",
        "Hurt #7 Mudlarks 7 Broken Ribs",
        "Mudlarks 4 is owed 1 improvement. Improve",
        "Ravens Treasury +20,000",
        "The figures",
        "(d6: 4) × 10,000",
    )


def test_only_its_coach_is_offered_a_teams_chores_and_only_until_it_plays_again(cast):
    won_with_a_kill(cast)
    improve = reverse("improve", args=["mud", player(cast.home, 4).pk])
    for user, offered in ((cast.coach, True), (cast.opponent, False)):
        desk = Desk(user, cast.match)
        page = desk.client.get(desk.url("match")).text
        assert ("owed 1 improvement" in page, improve in page) == (True, offered)
    Scripted(add_fixture(cast.act(), cast.season, cast.home, cast.away)).start().finish()
    assert "owed 1 improvement" not in read(cast.coach, cast.match)


def test_a_loss_of_fans_at_the_floor_is_no_loss(db):
    cast = make_cast({"fan_factor": 1})
    match = Scripted(cast.match).start().kickoff(52, home=2, away=2)
    match.step(steps.Concede("home"))
    rolls = {"winnings_home": 1, "winnings_away": 6, "fans_away_3d6": 3}
    match.step(steps.Aftermath(), mvp_away=("1", "2"), **rolls)
    desk = Desk(cast.coach, cast.match)
    reports = desk.client.get(desk.url("match")).context["reports"]
    # The home team could lose only one of two. The away team lost none at 0, and then won one.
    assert [dict(each["gains"])["Fan Factor"] for each in reports] == [-1, 1]
    assert [dict(each["facts"])["Fan Factor"] for each in reports] == ["-1", "+1"]


def test_a_match_finished_from_paper_offers_to_change_the_report(cast):
    match = Scripted(cast.match).start().kickoff()
    Desk(cast.coach, cast.match).post("paper_result", home=1)
    assert "Change the report Fix the sheet" in read(cast.opponent, cast.match)
    match.undo().finish()
    assert "Change the report" not in read(cast.opponent, cast.match)


def test_a_corrected_scorer_is_not_shown_as_a_new_touchdown(cast):
    Scripted(cast.match).start().kickoff().touchdown("home", 3, 1).kickoff()
    amend(cast.act(), cast.match, 3, steps.Touchdown("home", 3, 2))
    in_order(
        read(cast.opponent, cast.match),
        "Corrected An earlier entry, not a new one Touchdown, Mudlarks! Scored by #2",
        "It was: Touchdown, Mudlarks! Scored by #1",
        "What applies now",
    )


def test_every_picker_gives_the_number_and_the_position(cast):
    match, desk = Scripted(cast.match).start().kickoff(), Desk(cast.coach, cast.match)
    for name in ("touchdown", "feat", "injury", "line_up", "send_off"):
        page = desk.client.get(desk.url("match_form", name)).text
        assert "# 7 Mudlarks 7 Lineman" in " ".join(texts(page)), name
    match.finish()
    desk.client.post(desk.url("match_step", "aftermath"), {"typed": 1})
    assert "# 7 Mudlarks 7 Lineman" in read(cast.coach, cast.match)


def test_a_raised_stat_is_not_written_as_a_target_number(cast, client):
    adjust_player(cast.act(), player(cast.home, 1), {"st": 4, "ma": 5}, "Changed")
    page = client.get(reverse("team", args=["mud", cast.home.pk])).text
    assert (page.count('aria-label="raised"'), page.count('aria-label="lowered"')) == (1, 1)
    assert "4 +" not in " ".join(texts(page))
