"""What lasts stays true when matches are reported, corrected and voided out of order."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from league.core.ledger import post
from league.core.rules.refusal import Refusal
from league.teams.actions import market
from league.teams.actions.taking_back import take_back
from league.teams.queries.purchases import revocable
from matches.actions.play.steps import take_step
from matches.actions.results import corrections
from matches.actions.season.fixtures import add_fixture
from matches.queries.results.loose_ends import loose_ends
from matches.rules.log import steps
from matches.rules.log.marks import Awards, Mark
from pitches.actions.groundskeeping import buy_dome, buy_new_pitch, buy_repair
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import (
    CUT,
    Desk,
    correct,
    deed,
    fresh,
    player,
    report,
    send,
    tables,
)
from tests.playing import Scripted

pytestmark = pytest.mark.django_db


def another(cast):
    return add_fixture(cast.act(), cast.season, cast.home, cast.away)


@pytest.mark.parametrize("then", ["a die was waiting", "the report was changed"])
def test_a_match_finished_from_paper_days_later_is_corrected_on_its_own_day(cast, then):
    last_week = cast.act(at=timezone.now() - timedelta(weeks=1))
    take_step(last_week, cast.match, steps.Start("home"), take_defaults=True)
    if then == "a die was waiting":
        take_step(last_week, cast.match, steps.KickOff(), typed=True)
    assert Desk(cast.coach, cast.match).post("paper_result", home=2, away=1).status_code == 302
    if then == "the report was changed":
        assert Desk(cast.opponent, cast.match).post("paper_result", away=2).status_code == 302
    Desk(cast.commissioner, cast.match).save("correct_match", home=3)
    match = fresh(cast.match)
    assert (match.home_td, match.played_at.date()) == (3, last_week.at.date())


def test_two_reports_of_one_day_keep_their_order_through_a_correction(cast):
    marks = {Mark("injury", "home", 1, "Broken Ribs"): 1, CUT: 3}
    send(cast, 1, 0, marks, awards=Awards(None, 50_000, 1), roll=True)
    second = send(cast, 0, 0, {Mark("standard"): 1}, match=another(cast))
    assert second.state["home"].sheet.fan_factor == 1
    correct(cast, 2, 0, marks, awards=Awards(None, 50_000, 1))
    assert (player(cast.home, 1).status, fresh(cast.home.ground).cut) == ("fit", 0)


def test_a_correction_brings_back_no_zombie_that_was_not_raised_in_time():
    cast, later = make_cast({"race": "Undead"}), date(2024, 3, 8)
    send(cast, 1, 0, {Mark("injury", "away", 1, "Dead"): 1})
    assert fresh(cast.home).free_recruits == 1
    send(cast, 0, 0, match=(second := another(cast)), day=later)
    corrections.correct_match(cast.act(), second, report(second, 1, 0, day=later), "A slip")
    assert fresh(cast.home).free_recruits == 0


def test_a_void_brings_back_no_zombie_or_journeyman_that_a_later_match_outlasted():
    cast = make_cast({"race": "Undead", "players": 10})
    send(cast, 1, 0, {Mark("injury", "away", 1, "Dead"): 1})
    second, third = another(cast), another(cast)
    for match in (second, third):
        Scripted(match).start().finish()
    before = tables(cast.league)
    void = corrections.void(cast.act(), second, "The wrong teams")
    assert (fresh(cast.home).free_recruits, player(cast.home, 11).status) == (0, "gone")
    assert loose_ends(cast.league) == []
    corrections.withdraw_correction(cast.act(), second, void.number, "The right teams")
    assert tables(cast.league) == before


def test_a_late_reports_journeyman_has_already_left():
    cast = make_cast({"players": 10})
    Scripted(another(cast)).start().finish()
    send(cast, 1, 0)
    assert [each.serial for each in cast.home.players.on_roster().filter(journeyman=True)] == [11]


def test_a_journeyman_who_was_paid_for_stays_hired_when_his_match_moves_to_a_later_day():
    cast, today = make_cast({"players": 10, "treasury": 50_000}), timezone.now().date()
    send(cast, 1, 0, day=today - timedelta(days=1))
    market.hire_journeyman(cast.act(), player(cast.home, 11))
    correct(cast, 1, 0, day=today)
    hired = player(cast.home, 11)
    assert (hired.status, hired.journeyman, hired.skills) == ("fit", False, [])


def test_correcting_an_earlier_match_leaves_a_purchase_open_to_be_taken_back():
    cast = make_cast({"treasury": 50_000})
    send(cast, 1, 0)
    market.buy(cast.act(), cast.home, "cheerleaders")
    purchase = revocable(cast.home).first()
    correct(cast, 2, 0)
    take_back(cast.act(), cast.home, purchase)
    assert (fresh(cast.home).cheerleaders, fresh(cast.home).treasury) == (0, 50_000)


@pytest.mark.parametrize("buy", [buy_new_pitch, lambda *where: buy_repair(*where, "cut", 2)])
def test_groundskeeping_is_taken_back_but_not_under_a_match(buy):
    cast = make_cast({"treasury": 150_000, "ground": {"cut": 9}})
    purchase = buy(cast.act(), ground := cast.home.ground)
    guests = add_fixture(cast.act(), cast.season, make_team(cast.league, "Eels"), cast.away)
    type(guests).objects.filter(pk=guests.pk).update(set_ground=ground)
    match = Scripted(guests).start()
    with pytest.raises(Refusal, match="being played at Mudlarks Park"):
        take_back(cast.act(), cast.home, purchase)
    match.undo()
    take_back(cast.act(), cast.home, purchase)
    assert (fresh(ground).cut, fresh(cast.home).treasury) == (9, 150_000)


def test_a_dome_is_final():
    cast = make_cast({"treasury": 200_000})
    with pytest.raises(Refusal, match="The commissioner can adjust it"):
        take_back(cast.act(), cast.home, buy_dome(cast.act(), cast.home.ground))


def test_a_void_benches_nobody_who_sat_the_match_out_and_has_played_since(cast):
    Scripted(cast.match).start().kickoff().step(steps.Injury("home", 1, roll=41)).finish()
    second, third = another(cast), another(cast)
    for match in (second, third):
        Scripted(match).start().finish()
    corrections.void(cast.act(), second, "The wrong teams")
    assert player(cast.home, 1).status == "fit"
    corrections.void(cast.act(), third, "Those too")
    assert player(cast.home, 1).status == "missing"


def test_a_late_report_says_that_it_leaves_a_treasury_alone_that_was_set_since(cast):
    with cast.act().locked():
        post(cast.act().cause("opening", "Moved here"), cast.home, "treasury", 300_000, "set")
    desk = Desk(cast.coach, cast.match)
    desk.post("paper_result", home=2, away=1, day="2024-03-01")
    page = desk.client.get(desk.url("match")).text
    assert "This does not change today’s Treasury of Mudlarks" in page
    assert fresh(cast.home).treasury == 300_000


def test_a_player_whom_a_late_report_fielded_cannot_be_taken_back():
    cast = make_cast({"treasury": 50_000})
    market.hire_player(cast.act(), cast.home, "Lineman", "Newcomer", 12)
    hire = revocable(cast.home).get()
    send(cast, 1, 0, {deed("home", 12): 1})
    with pytest.raises(Refusal, match="a match has started since"):
        take_back(cast.act(), cast.home, hire)


def test_a_pitch_that_an_adjourned_match_went_on_to_wear_is_not_refunded():
    cast = make_cast({"treasury": 150_000, "ground": {"cut": 9}})
    match = Scripted(cast.match).start().step(steps.Suspend("adjourned"))
    purchase = buy_new_pitch(cast.act(), cast.home.ground)
    match.step(steps.Resume()).kickoff(53, turns=1).finish()
    with pytest.raises(Refusal, match="has been played since"):
        take_back(cast.act(), cast.home, purchase)


def test_a_void_leaves_an_injury_from_a_later_paper_match(cast):
    ribs, second = {Mark("injury", "home", 1, "Broken Ribs"): 1}, another(cast)
    for match, marks in ((cast.match, ribs), (second, {}), (another(cast), ribs)):
        send(cast, 1, 0, marks, match=match)
    corrections.void(cast.act(), second, "The wrong teams")
    assert player(cast.home, 1).status == "missing"
