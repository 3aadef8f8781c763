from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.core.rules.refusal import Refusal
from league.teams.actions import market
from matches.actions.results.corrections import withdraw_correction
from matches.actions.results.recording import Result, record_imported_results, record_result
from matches.actions.season.fixtures import add_fixture, call_off_fixture
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.seasons import create_season
from matches.models import Status
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.log.teams import Deed, Paid
from matches.rules.sides import BySide
from pitches.actions.groundskeeping import lay_new_pitch
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import (
    CUT,
    DAY,
    Desk,
    deed,
    errors,
    fresh,
    player,
    send,
    shifts,
    tables,
)
from tests.playing import Scripted

CORRECT, VOID = "correct_match", "void_match"
LONG_AGO = datetime(2024, 2, 1, 20, tzinfo=UTC)
LATER = date(2024, 3, 8)


@pytest.fixture
def desk(cast):
    return Desk(cast.commissioner, cast.match)


def rematch(cast):
    return add_fixture(cast.act(), cast.season, cast.home, cast.away, round=2)


def test_the_preview_shows_every_kind_of_change_and_saves_nothing(db):
    cast = make_cast(home={"ground": {"cut": 15}})
    rematch(cast)
    send(cast, 2, 1, {CUT: 2, deed("home", 1): 2}, awards=Awards(winnings=60_000, fans=1))
    market.buy(cast.act(), cast.home, "apothecary")
    before, desk = tables(cast.league), Desk(cast.commissioner, cast.match)
    preview = desk.preview(
        CORRECT, home=0, cut=5, home__touchdowns_1="", home__winnings=20_000, home__fans=0
    )
    assert tables(cast.league) == before
    assert "Score of Mudlarks: was 2, now 0." in preview.lines
    assert shifts(preview, "Standings")["Ravens"]["Place in the standings"] == (2, 1)
    assert shifts(preview, "Teams") == {
        "Mudlarks": {
            "Treasury": ("10,000", "0"),
            "Owed": ("0", "30,000"),
            "Fan Factor": (1, 0),
            "Team value": ("610,000", "600,000"),
        }
    }
    assert shifts(preview, "Players") == {
        "#1 Mudlarks 1 of Mudlarks": {"Star player points": (6, 0), "Touchdowns": (2, 0)}
    }
    assert shifts(preview, "Pitches") == {
        "Mudlarks Park": {"Cut": (17, 20), "Ground": ("open", "closed")}
    }
    assert shifts(preview, "Fixtures") == {
        "Mudlarks v Ravens, round 2": {"To be played at": ("Mudlarks Park", "Ravens Park")}
    }
    assert [words[:24] for words in preview.unsettled] == ["Mudlarks owe 30,000 gold"]

    assert desk.agree(preview).status_code == 302
    assert (fresh(cast.home).owed, fresh(cast.match).winner) == (30_000, "away")
    assert desk.take_back().settled == preview.unsettled
    assert tables(cast.league) == before


def test_it_is_saved_only_as_it_was_shown(cast, desk):
    send(cast, 1, awards=Awards(winnings=60_000))
    preview = desk.preview(VOID)
    market.buy(cast.act(), cast.home, "apothecary")
    again = desk.agree(preview).context["preview"]
    assert (fresh(cast.match).status, len(again.unsettled)) == (Status.PLAYED, 1)
    desk.sent[1]["key"] = "once"
    assert [desk.agree(again).status_code for _ in range(2)] == [302, 302]
    assert (fresh(cast.match).status, cast.match.events.count()) == (Status.SCHEDULED, 3)


def test_a_match_played_here_keeps_its_log_and_its_dice(cast, desk):
    game = Scripted(cast.match).start().kickoff(54, turns=1, cut=3).touchdown("away", 3, 1).finish()
    dice = {"winnings_home": 2, "winnings_away": 5, "fans_home_2d6": 7, "fans_away_3d6": 9}
    game.step(steps.Aftermath(), mvp_home=("3",), mvp_away=("3",), **dice)
    before, kickoffs = tables(cast.league), cast.match.kickoffs
    desk.save(CORRECT, home=1, away__touchdowns_1="", away__touchdowns_2=1, cut=1)
    assert [player(cast.away, serial).spp for serial in (1, 2, 3)] == [0, 3, 5]
    # A draw: each side's d6, and 10,000 more.
    assert [fresh(team).treasury for team in (cast.home, cast.away)] == [30_000, 60_000]
    match = fresh(cast.match)
    assert (match.winner, match.kickoffs, match.confirmed) == ("", kickoffs, True)
    assert (match.source, fresh(cast.home).ground.cut) == ("live", 1)
    assert "Cut added: was 3, now 1." in desk.client.get(desk.url("match")).text
    desk.take_back()
    assert tables(cast.league) == before


def test_an_imported_result_is_corrected_and_given_its_wear(cast, desk):
    record_imported_results(cast.act(), [(cast.match, Result(BySide(2, 1), LONG_AGO))])
    before = tables(cast.league)
    preview = desk.save(CORRECT, away=3)
    assert preview.unchanged == ["Teams", "Players", "Pitches", "Fixtures"]
    match = fresh(cast.match)
    assert (match.source, match.winner, match.played_at) == ("import", "away", LONG_AGO)
    assert (match.aftermath_due, match.confirmed) == (False, True)
    desk.save(CORRECT, ground=cast.home.ground.pk, cut=2, home__touchdowns_4=1)
    assert (fresh(cast.home).ground.cut, player(cast.home, 4).spp) == (2, 3)
    desk.take_back()
    desk.take_back()
    assert tables(cast.league) == before


def test_a_forfeit_given_the_wrong_way_round(cast, desk):
    forfeit = Result(BySide(2, 0), LONG_AGO, conceded=("away",))
    awards = [Paid("home", 30_000), Deed("home", 4, "mvps", 5)]
    record_result(cast.act(), cast.match, forfeit, "forfeit", effects=awards)
    before = tables(cast.league)
    assert "nothing to correct" in errors(desk.post(CORRECT, reason="None"))
    assert "void this" in errors(desk.post(CORRECT, reason="None", conceded=""))
    desk.save(
        CORRECT,
        home=0,
        away=2,
        conceded="home",
        away__winnings=30_000,
        away__mvp_0=7,
        home__winnings=0,
        home__mvp_0="nobody",
    )
    match = fresh(cast.match)
    assert (match.source, match.winner, match.conceded) == ("forfeit", "away", "home")
    assert [fresh(team).treasury for team in (cast.home, cast.away)] == [0, 30_000]
    assert (player(cast.home, 4).spp, player(cast.away, 7).spp) == (0, 5)
    desk.take_back()
    assert tables(cast.league) == before


def test_a_later_sheet_that_names_a_player_who_had_died_stands_as_a_clash(cast, desk):
    send(cast, 1)
    later = rematch(cast)
    send(cast, 1, 0, {deed("home", 1): 1}, match=later, day=LATER)
    preview = desk.save(CORRECT, home__hurt_0=1, home__injury_0="Dead")
    assert preview.notes == [
        "#1 Mudlarks 1 of Mudlarks has played since, and those matches stand. From now: dead."
    ]
    assert (player(cast.home, 1).status, player(cast.home, 1).touchdowns) == ("dead", 1)
    assert [clash.words for clash in later.clashes.all()] == [
        "Mudlarks 1 of Mudlarks played in it, but had died before."
    ]


def test_a_void_from_before_the_pitch_was_relaid_leaves_it_alone_and_says_so(cast, desk):
    send(cast, 1, 0, {CUT: 4})
    lay_new_pitch(cast.act(at=datetime(2024, 3, 5, tzinfo=UTC)), cast.home.ground)
    send(cast, 0, 0, {CUT: 2}, match=rematch(cast), day=LATER)
    preview = desk.save(VOID)
    assert (fresh(cast.home).ground.cut, "Pitches" in preview.unchanged) == (2, True)
    assert preview.notes[0].startswith("This does not change today’s Cut at Mudlarks Park")


def test_the_day_can_be_corrected_to_before_a_new_pitch(cast, desk):
    lay_new_pitch(cast.act(at=datetime(2024, 3, 5, tzinfo=UTC)), cast.home.ground)
    send(cast, 1, 0, {CUT: 4}, day=LATER)
    preview = desk.save(CORRECT, day=DAY)
    assert shifts(preview, "Pitches") == {"Mudlarks Park": {"Cut": (4, 0)}}
    assert preview.notes == []


def test_a_match_of_an_ended_season_is_called_off_by_its_void(cast, desk):
    send(cast, 1)
    create_season(cast.act(), "Autumn")
    before = tables(cast.league)
    desk.save(VOID)
    assert fresh(cast.match).status == Status.CANCELLED
    assert "take-back" in desk.client.get(desk.url(CORRECT)).url
    desk.take_back()
    assert tables(cast.league) == before


def test_a_fixture_called_off_by_hand_stays_off_whatever_reason_was_typed(cast, desk):
    send(cast, 1)
    desk.save(VOID)
    number = fresh(cast.match).last_event
    call_off_fixture(cast.act(), cast.match, "It was voided after its season had ended")
    with pytest.raises(Refusal, match="was called off"):
        withdraw_correction(cast.act(), cast.match, number, "Oops")


def test_a_corrected_final_moves_the_prize(cast):
    draw_playoffs(cast.act(), cast.season, [cast.home, cast.away], prizes=[100_000])
    final = cast.season.matches.get(tie__isnull=False)
    send(cast, 1, match=final)
    preview = Desk(cast.commissioner, final).save(CORRECT, away=2)
    assert shifts(preview, "Teams") == {
        "Mudlarks": {"Treasury": ("100,000", "0")},
        "Ravens": {"Treasury": ("0", "100,000")},
    }


def test_a_void_is_not_taken_back_over_a_replay(cast, desk):
    send(cast, 1)
    desk.save(VOID)
    number = fresh(cast.match).last_event
    send(cast, 0, 3)
    assert "changed since" in errors(desk.post("take_back_correction", number, reason="Oops"))
    assert desk.client.get(desk.url("take_back_correction", 1)).status_code == 404


def test_a_team_that_is_playing_takes_no_correction(cast, desk):
    send(cast, 1, awards=Awards(winnings=10_000))
    Scripted(rematch(cast)).start()
    before = tables(cast.league)
    assert "Mudlarks" in errors(desk.post(VOID, reason="Wrong"))
    assert tables(cast.league) == before


def test_a_correction_needs_a_reason_and_the_commissioner_and_the_league_can_read_it(cast, desk):
    send(cast, 1)
    assert "required" in errors(desk.post(CORRECT, home=2, reason="  "))
    desk.save(CORRECT, home=2)
    before, coach = tables(cast.league), Desk(cast.coach, cast.match)
    for page in ((CORRECT,), (VOID,), ("take_back_correction", 2)):
        assert coach.client.post(coach.url(*page), desk.sent[1]).status_code == 403
    assert tables(cast.league) == before
    text = coach.client.get(reverse("corrections", args=[cast.league.slug])).text
    assert "Result corrected. Reason: A slip" in text
    assert "commissioner" in text


def test_a_larger_league_takes_no_more_queries(cast, desk, django_assert_num_queries):
    send(cast, 1, 0, {CUT: 1})
    desk.preview(CORRECT, home=2)
    with CaptureQueriesContext(connection) as few:
        desk.preview(CORRECT, home=2)
    count = len(few)
    for name in "ABC":
        add_fixture(cast.act(), cast.season, cast.home, make_team(cast.league, name))
    with django_assert_num_queries(count):
        desk.preview(CORRECT, home=2)
