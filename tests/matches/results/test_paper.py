from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.messages import get_messages
from django.utils import timezone

from league.teams.actions import market
from matches.actions.results.confirming import confirm_result
from matches.actions.season.fixtures import add_fixture
from matches.models import Stage, Status
from matches.rules.log import steps
from matches.rules.sides import BySide
from pitches.actions.groundskeeping import lay_new_pitch
from tests.builders import make_cast
from tests.matches.results.helpers import DAY, Desk, errors, fresh, player, tables
from tests.playing import Scripted

PAPER = "paper_result"


@pytest.fixture
def desk(cast):
    return Desk(cast.coach, cast.match)


def test_the_score_alone_is_enough_and_the_rest_is_rolled(cast, desk):
    assert desk.post(PAPER, home=2, away=1).status_code == 302
    match = fresh(cast.match)
    assert (match.status, match.source, match.home_td, match.away_td) == ("played", "paper", 2, 1)
    assert (match.no_wear, match.confirmed, match.aftermath_due) == (True, False, False)
    assert 20_000 <= fresh(cast.home).treasury <= 70_000
    assert 10_000 <= fresh(cast.away).treasury <= 60_000
    assert [team.players.get(mvps=1).spp for team in (cast.home, cast.away)] == [5, 5]
    assert "reports no wear" in desk.client.get(desk.url("match")).text
    assert confirm_result(cast.act(cast.opponent), match, ["away"]).state.confirmed
    tables(cast.league)


def test_who_has_left_is_marked_and_listed_last(cast, desk):
    fired = player(cast.home, 1)
    market.release_player(cast.act(), fired)
    page = desk.client.get(desk.url(PAPER)).text
    before, _ = page.split("no longer on the roster")
    assert fired.name in before.rsplit("<tr>")[-1]
    assert page.index('name="home-touchdowns_1"') > page.index('name="home-touchdowns_11"')


def test_the_rolls_can_be_left_for_later(cast, desk):
    desk.post(PAPER, home=0, away=0, roll="")
    assert (fresh(cast.match).aftermath_due, fresh(cast.home).treasury) == (True, 0)


def test_a_full_sheet_goes_through_the_ledgers_on_its_day(db):
    cast = make_cast(
        home={"fan_factor": 3, "assistant_coaches": 1, "ground": {"icy": 7}}, away={"fan_factor": 3}
    )
    response = Desk(cast.opponent, cast.match).post(
        PAPER,
        home=2,
        away=1,
        day=DAY,
        roll="",
        weather="Rain",
        level=3,
        cut=4,
        lent_icy="on",
        gift=70_000,
        away__fans_lost=1,
        away__skill_0="5:Spikes",
        home__touchdowns_1=2,
        home__casualties_1=1,
        home__completions_2=1,
        away__hurt_0=3,
        away__injury_0="Smashed Hip",
        away__hurt_1=4,
        away__injury_1="Dead",
        home__hurt_0=-102,
        home__injury_0="Dead",
        home__mvp_0=2,
        home__winnings=50_000,
        home__fans=1,
    )
    assert response.status_code == 302
    match, home, away = fresh(cast.match), fresh(cast.home), fresh(cast.away)
    assert (match.home_cas, match.away_cas, match.no_wear) == (1, 0, False)
    assert match.played_at == datetime(2024, 3, 1, 23, 59, 59, tzinfo=UTC)
    assert home.ground.levels == {"dry": 0, "wet": 3, "icy": 0, "cut": 4}
    assert (home.treasury, home.fan_factor, home.assistant_coaches) == (50_000, 4, 0)
    assert (away.treasury, away.fan_factor) == (70_000, 2)
    assert [player(home, serial).spp for serial in (1, 2)] == [3 + 3 + 2, 1 + 5]
    assert (player(away, 3).status, player(away, 3).ma) == ("missing", 5)
    assert (player(away, 4).status, player(away, 5).skills) == ("dead", ["Spikes"])
    assert {row.effective_at.date() for row in home.ledger.filter(cause__kind="match")} == {DAY}
    tables(cast.league)


def test_a_late_report_leaves_a_new_pitch_alone_and_says_so(cast, desk):
    lay_new_pitch(cast.act(at=datetime(2024, 4, 2, tzinfo=UTC)), cast.home.ground)
    response = desk.post(PAPER, home=1, away=0, day=DAY, cut=5)
    assert fresh(cast.home).ground.cut == 0
    assert str(list(get_messages(response.wsgi_request))[-1]) == (
        "This does not change today’s Cut at Mudlarks Park: the pitch was reset after the match, "
        "on 2 Apr 2024 (A new pitch is laid at Mudlarks Park)."
    )


def test_a_late_report_has_the_team_of_its_day(db):
    cast = make_cast(home={"players": 10, "treasury": 50_000})
    market.release_player(cast.act(), player(cast.home, 1))
    market.hire_player(cast.act(), cast.home, "Lineman", "Newcomer")
    Desk(cast.coach, cast.match).post(PAPER, home=1, away=0, day=DAY, home__touchdowns_1=1)
    people = Scripted(cast.match).state["home"].people
    assert [each.role for each in people] == ["player"] * 10 + ["journeyman"]
    assert (player(cast.home, 1).spp >= 3, player(cast.home, 11).matches) == (True, 0)
    tables(cast.league)


def test_finishing_from_paper_keeps_the_log_and_adds_only_the_rest(cast, desk):
    game = Scripted(cast.match).start(weather=9, level=2).kickoff(53, turns=1)
    logged = game.touchdown("away", 3, 1).log.standing
    filled = desk.filled(PAPER)
    assert [filled[name] for name in ("away", "away-touchdowns_1", "cut", "level")] == [1, 1, 1, 2]
    assert "log already has more" in errors(desk.post(PAPER, cut=0))
    assert "Weather: Rain 2" in errors(desk.post(PAPER, level=1))
    desk.post(PAPER, home=1, away=2, away__touchdowns_1=2, cut=3)
    assert game.log.standing[: len(logged)] == logged
    assert (cast.match.status, cast.match.home_td, cast.match.away_td) == ("played", 1, 2)
    home = fresh(cast.home)
    assert (home.ground.cut, home.ground.wet, player(cast.away, 1).touchdowns) == (3, 2, 2)
    assert (home.playing, home.ground.playing) == (None, None)
    tables(cast.league)


def test_an_adjourned_match_is_finished_and_an_abandoned_one_only_by_the_commissioner(cast, desk):
    game = Scripted(cast.match).start().step(steps.Suspend("adjourned"))
    assert desk.post(PAPER, home=1).status_code == 302
    assert fresh(cast.match).status == Status.PLAYED
    game.undo().step(steps.Suspend("abandoned"))
    assert desk.client.post(*desk.sent).status_code == 403
    assert Desk(cast.commissioner, cast.match).post(PAPER, home=3).status_code == 302
    assert fresh(cast.match).home_td == 3


def test_a_changed_report_replaces_the_first_and_rolls_nothing_again(db):
    cast = make_cast(home={"players": 9})
    Desk(cast.coach, cast.match).post(PAPER, home=2, away=1, cut=2)
    first = tables(cast.league)
    Desk(cast.opponent, cast.match).post(PAPER, home=3, cut=1)
    second = tables(cast.league)
    assert (second["teams"], second["players"]) == (first["teams"], first["players"])
    state = Scripted(cast.match).state
    assert (state["home"].confirmed, state["away"].confirmed) == (False, True)
    assert (cast.match.home_td, fresh(cast.home).ground.cut) == (3, 1)


def test_the_second_coach_is_shown_the_first_report_before_his_replaces_it(cast, desk):
    mine = desk.filled(PAPER) | {"home": 2, "away": 0}
    Desk(cast.opponent, cast.match).post(PAPER, home=1, away=1)
    response = desk.client.post(desk.url(PAPER), mine)
    assert "now stands at Mudlarks 1–1 Ravens" in errors(response)
    assert fresh(cast.match).home_td == 1
    desk.client.post(desk.url(PAPER), mine | {"seen": response.context["form"]["seen"].value()})
    assert fresh(cast.match).home_td == 2


def test_a_form_sent_twice_is_taken_once_and_a_confirmed_result_is_closed(cast):
    desk = Desk(cast.commissioner, cast.match)
    desk.post(PAPER, home=1, away=0, key="once")
    once = tables(cast.league)
    url, data = desk.sent
    assert desk.client.post(url, data).status_code == 302
    again = data | {"key": "twice", "home": 5, "seen": ""}
    assert "already has its result" in errors(desk.client.post(url, again))
    assert desk.client.get(url).url == desk.url("match")
    assert tables(cast.league) == once


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ({"home": ""}, "required"),
        ({"home": -1}, "greater than or equal to 0"),
        ({"cut": 10**30}, "less than or equal to 99"),
        ({"day": timezone.localdate() + timedelta(days=2)}, "today, or one in the past"),
        ({"day": "0001-01-01"}, "today, or one in the past"),
        ({"home__touchdowns_1": 2}, "given 2 touchdowns, but the team's score is 1"),
        ({"home__casualties_1": 2, "home__casualties": 1}, "players above caused 2"),
        ({"weather": "Rain"}, "Give the level of the Rain"),
        ({"level": 2}, "Say which weather"),
        ({"home__hurt_0": 1}, "Say what he suffered"),
        ({"home__injury_0": "Dead"}, "Say who suffered it"),
        ({"home__mvp_0": 77}, "valid choice"),
        ({"ground": 10**9}, "valid choice"),
    ],
)
def test_a_wrong_sheet_is_refused_and_keeps_what_was_typed(cast, desk, typed, told):
    response = desk.post(PAPER, **{"home": 1, "away": 7} | typed)
    assert told in errors(response)
    assert 'name="away" value="7"' in response.text
    assert fresh(cast.match).last_event == 0


def test_there_is_no_weather_under_a_roof(db):
    cast = make_cast(home={"ground": {"roof": "dome"}})
    response = Desk(cast.coach, cast.match).post(PAPER, home=1, away=0, weather="Rain", level=2)
    assert "has a roof" in errors(response)


def test_a_concession_raises_the_score_and_gives_the_winners_both_awards(cast, desk):
    desk.post(PAPER, home=2, away=0, conceded="home")
    assert (fresh(cast.match).away_td, fresh(cast.home).treasury) == (3, 0)
    assert sum(each.mvps for each in cast.away.players.all()) == 2


def test_a_knock_out_needs_a_winner(cast):
    match = add_fixture(cast.act(), cast.season, cast.home, cast.away, stage=Stage.PLAYOFF)
    desk = Desk(cast.coach, match)
    assert "cannot end level" in errors(desk.post(PAPER, home=1, away=1))
    desk.post(PAPER, home=1, away=1, shoot_out="away")
    assert fresh(match).winner == "away"


def test_a_friendly_leaves_nothing(cast):
    match = add_fixture(cast.act(), cast.season, cast.home, cast.away, stage=Stage.FRIENDLY)
    before = tables(cast.league)
    Desk(cast.coach, match).post(PAPER, home=1, away=0, cut=3, home__touchdowns_1=1)
    after = tables(cast.league)
    assert [name for name in before if before[name] != after[name]] == ["fixtures"]


def test_only_its_coaches_and_the_commissioner_can_report(cast, client, desk):
    sheet = desk.filled(PAPER) | {"home": 1, "away": 0}
    assert client.post(desk.url(PAPER), sheet).url.startswith("/")
    for user in (cast.rival, cast.outsider):
        client.force_login(user)
        assert client.post(desk.url(PAPER), sheet).status_code in (403, 404)
    assert fresh(cast.match).last_event == 0


def test_petty_cash_leaves_the_treasury_and_fame_adds_to_the_winnings(db):
    cast = make_cast({"treasury": 100_000})
    desk = Desk(cast.coach, cast.match)
    sheet = {"home": 0, "away": 0, "home__inducements": "A wizard", "home__fame": 2}
    assert "had only 100,000" in errors(desk.post(PAPER, **sheet, home__petty_cash=110_000))
    assert "Only the team with more fans" in errors(desk.post(PAPER, **sheet, away__fame=1))
    desk.post(PAPER, **sheet, home__petty_cash=80_000)
    answers = Scripted(cast.match).log.last_step[1].record.answers
    roll = next(each.value for each in answers if each.key == "winnings_home")
    # FAME, and 1 for the draw.
    assert fresh(cast.home).treasury == 20_000 + (roll + 2 + 1) * 10_000
    assert desk.filled(PAPER)["home-inducements"] == "A wizard"
    desk.post(PAPER, home__petty_cash=50_000, home__fame="")
    assert fresh(cast.home).treasury == 50_000 + (roll + 1) * 10_000
    tables(cast.league)


def test_the_petty_cash_and_fame_of_a_match_begun_here_are_counted_once(db):
    cast = make_cast({"treasury": 100_000})
    orders = BySide(steps.Order(100_000, {"Bribe": 1}), steps.Order())
    game = Scripted(cast.match)
    game.step(steps.Start("home", orders), weather=7, gate_home=7, gate_away=6)
    desk = Desk(cast.coach, cast.match)
    desk.post(PAPER, home__winnings=30_000)
    assert (fresh(cast.home).treasury, game.state["home"].fame) == (30_000, 1)
    desk.post(PAPER, home__fame=2)
    assert (desk.filled(PAPER)["home-fame"], game.state["home"].fame) == (2, 2)
    Desk(cast.commissioner, cast.match).save(
        "correct_match", home__petty_cash=60_000, home__fame=""
    )
    assert (fresh(cast.home).treasury, game.state["home"].fame) == (70_000, 0)
    tables(cast.league)
