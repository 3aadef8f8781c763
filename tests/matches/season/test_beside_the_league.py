"""Where cups and Swiss events meet club nights, the news, a team's page and imports."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from league.backups.vetting import vetted_league
from league.core.rules.refusal import Refusal
from league.imports.models import ImportRecord
from league.imports.records import take_back_import
from league.news import week
from league.teams.models import Team
from matches.actions.results.forfeits import forfeit
from matches.actions.results.paper import send_report
from matches.actions.season import swiss
from matches.actions.season.competitions import open_competition
from matches.actions.season.dates import propose_date
from matches.actions.season.fixtures import add_fixture, set_deadlines
from matches.actions.season.playoffs import draw_playoffs
from matches.models import Season
from tests.builders import act_in, make_league
from tests.imports.helpers import bring
from tests.matches.results.helpers import CUT, report
from tests.matches.season.helpers import Site, beat, give_result
from tests.matches.season.test_competitions import hold, win
from tests.pages.helpers import card, html, pass_time, words
from tests.playing import Scripted

NOON = datetime(2030, 5, 1, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def at_noon(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: NOON)


@pytest.mark.parametrize("first_deadline", [None, date(2030, 5, 1)])
def test_tonight_shows_a_swiss_days_latest_round_and_prints_it(boss, season, first_deadline):
    event = hold(boss, season, "swiss", first_deadline=first_deadline)
    page = boss.text("tonight")
    assert "Print all 2 sheets Mud Pot, round 1, table 1 A B" in page
    assert page.index("table 1") < page.index("table 2")
    assert "There are no matches" in boss.text("tonight", day="2030-05-02")
    first, second = event.matches.all()
    propose_date(act_in(boss.league), second, NOON + timedelta(days=2))
    assert re.findall(r"<h1> ?(.*?) ?</h1>", boss.get("tonight_sheets").text) == ["A v B"]
    Scripted(first).start().finish()
    assert "Full time" in boss.text("tonight")
    win(event, "C")
    swiss.pair_next_round(act_in(boss.league), event)
    page = boss.text("tonight")
    assert "round 2, table 2" in page and "round 1" not in page


def test_a_swiss_round_with_weeks_to_play_is_not_on_tonight(boss, season):
    hold(boss, season, "swiss", round_days=14)
    assert "There are no matches" in boss.text("tonight")


def test_more_sheets_take_no_more_queries(boss, season):
    counts = []
    for match in season.matches.all()[:3]:
        propose_date(act_in(boss.league), match, NOON)
        with CaptureQueriesContext(connection) as made:
            boss.get("tonight_sheets")
        counts.append(len(made))
    assert counts[1] == counts[2]


def test_a_teams_next_match_is_the_same_on_its_page_and_its_coachs(cast, monkeypatch):
    site, act = Site(cast.league, cast.coach), cast.act()

    def next_match():
        own = site.get("team", cast.home).context["coming"][0].match
        front = re.search(r'/matches/(\d+)/">Go to the match', site.get("league").text)
        assert int(front[1]) == own.pk
        return own

    second = add_fixture(act, cast.season, cast.away, cast.home, round=2)
    third = add_fixture(act, cast.season, cast.home, cast.away, round=3)
    set_deadlines(act, cast.season, 1, date(2030, 5, 7), 7)
    give_result(cast.match, 1, 0)
    teams = [cast.home, cast.away]
    open_competition(act, cast.season, "Pot", "cup", teams, first_deadline=date(2030, 6, 1))
    assert next_match() == second
    propose_date(act, third, NOON + timedelta(hours=7))
    propose_date(act, second, NOON + timedelta(days=1))
    pass_time(monkeypatch, timedelta(hours=14))
    assert next_match() == third and "Wed 1 May, 19:00" in site.text("league")
    # At dawn the evening is over, and its date is forgotten.
    pass_time(monkeypatch, timedelta(hours=4))
    assert next_match() == second and "Wed 1 May, 19:00" not in site.text("league")


def test_the_story_tells_who_won_an_event_and_what_its_own_pitch_suffered(cast):
    terms = {"lasts": False, "roof": "open", "rounds": 2}
    teams = [cast.home, cast.away]
    event = open_competition(cast.act(), cast.season, "Mud Day", "swiss", teams, **terms)
    (match,) = swiss.pair_next_round(cast.act(), event)
    paper = replace(report(match, 1, 0, {CUT: 3}), ground_id=match.set_ground_id)
    send_report(cast.act(), match, paper)
    page = html("league")
    assert "Mud Day Pitch 1: Cut 0 to 3." in page and "win Mud Day" not in page
    (last,) = swiss.pair_next_round(cast.act(), event)
    forfeit(cast.act(), last, ("home" if last.home == cast.away else "away",), "Gone home")
    assert "Winners Mudlarks win Mud Day Ahead of Ravens." in card(
        html("league"), "The week’s story"
    )


def test_the_story_tells_who_won_the_play_offs(boss, season):
    draw_playoffs(act_in(boss.league), season, [boss.teams[name] for name in "AB"])
    give_result(season.matches.get(stage="playoff"), 0, 1)
    assert "Winners B are the champions A 0–1 B." in boss.text("league")


def test_a_swiss_day_does_not_crowd_the_league_out_of_the_story(boss, season, monkeypatch):
    monkeypatch.setattr(week, "MOST_RESULTS", 2)
    played = beat(season, "A", "B", (7, 0))
    pass_time(monkeypatch, timedelta(days=1))
    win(hold(boss, season, "swiss", lasts=False), "A", "C")
    copied = words(html("league").split("<textarea")[1])
    assert f"{played.home} {played.home_td}–{played.away_td} {played.away}" in copied
    assert "And 1 more result." in copied


def test_taking_an_import_back_keeps_an_event_that_was_opened_since(db):
    bring(league := make_league(), "Home,Away,Home TD,Away TD\nEels,Voles,2,1\n", season="Summer")
    teams = list(Team.objects.all())
    event = open_competition(act_in(league), Season.objects.get(), "Day", "swiss", teams)
    stay = take_back_import(act_in(league), ImportRecord.objects.get(), "The wrong file")
    assert sorted(stay) == ["Eels", "Summer", "Voles"] and event.entrants.count() == 2


def test_an_archive_whose_event_cannot_be_worked_out_is_refused(boss, season):
    event = hold(boss, season, "swiss")
    assert vetted_league() == boss.league
    event.entrants.first().delete()
    with pytest.raises(Refusal, match="Mud Pot cannot be worked out"):
        vetted_league()
