"""No fixture is playable by a team that has left or in a season that is over."""

from dataclasses import replace
from datetime import date
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.utils import timezone

from league.core.rules.refusal import Refusal
from league.news.teams import team_stories
from league.pages.dashboard.todo import Todo
from league.pages.overview import LeagueOverview
from league.rulebooks.rules.book import default_rules
from league.teams.models import Team
from league.teams.rules.drafts import starting_draft
from matches.actions.play.steps import take_step
from matches.actions.play.undo import undo
from matches.actions.results.confirming import confirm_result
from matches.actions.results.corrections import void, withdraw_correction
from matches.actions.results.paper import send_report
from matches.actions.season.entries import enter_late, reinstate, withdraw
from matches.actions.season.fixtures import arrange_match, put_back_fixture, set_deadlines
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.seasons import create_season, start_season
from matches.queries.season.fixtures import byes
from matches.queries.season.playable import playable
from matches.rules.log import steps
from matches.rules.season.schedule import Plan
from pitches.actions.new_teams import found_team
from tests.builders import act_in
from tests.matches.results.helpers import fresh, report, send
from tests.matches.season.helpers import Site, audit, beat, give_result, make_teams
from tests.playing import Scripted


def test_a_season_that_is_over_is_the_commissioners_alone(cast):
    send(cast, 1, 0)
    start_season(cast.act())
    coach, match = cast.act(cast.opponent), cast.match
    for attempt in (
        lambda: send_report(coach, match, report(match, 0, 1), ("away",)),
        lambda: confirm_result(coach, match, ("away",)),
        lambda: take_step(coach, match, steps.Aftermath(), take_defaults=True),
        lambda: undo(coach, match, by_coach=True),
        lambda: send(cast, 0, 1),
    ):
        with pytest.raises(Refusal, match="Spring is over"):
            attempt()
    assert (fresh(match).winner, match.last_event) == ("home", 1)
    assert "Change the report" not in Site(cast.league, cast.opponent).text("match", match)
    take_step(cast.act(), match, steps.Aftermath(), take_defaults=True)
    assert not fresh(match).aftermath_due


def test_a_season_that_is_over_gets_no_fixture_but_can_get_a_late_result(cast):
    start_season(cast.act())
    with pytest.raises(Refusal, match="Spring is over"):
        put_back_fixture(cast.act(), cast.match)
    with pytest.raises(Refusal, match="Spring is over"):
        arrange_match(cast.act(), cast.season, cast.away, cast.home, stage="league", by_coach=False)
    with pytest.raises(Refusal):
        send_report(cast.act(cast.coach), cast.match, report(cast.match, 5, 0))
    boss = Site(cast.league, cast.commissioner)
    text = boss.text("edit_fixture", cast.match)
    assert "Enter its result" in text and "Put it back" not in text
    assert boss.send("paper_result", cast.match, home=2, away=1).status_code == 302
    assert (fresh(cast.match).status, fresh(cast.match).winner) == ("played", "home")
    assert audit(cast.league) == []


def test_a_fixture_that_an_import_left_behind_is_nobodys_next_match(cast):
    assert list(playable(cast.league)) == [cast.match]
    create_season(cast.act(), "Autumn")
    assert LeagueOverview(cast.league).unplayed == []
    for author in (cast.coach, cast.commissioner):
        with pytest.raises(Refusal, match="Spring is over"):
            Scripted(cast.match, author).start()


@pytest.mark.parametrize("retires", [False, True])
def test_a_voided_match_of_a_team_that_has_left_waits_for_its_return(cast, retires):
    send(cast, 1, 0)
    withdraw(cast.act(), cast.season, cast.away, "Gone", retires=retires)
    with pytest.raises(Refusal, match=r"Ravens have (withdrawn|left)"):
        undo(cast.act(cast.coach), cast.match)
    voided = void(cast.act(), cast.match, "A ringer")
    assert fresh(cast.match).status == "cancelled"
    withdraw_correction(cast.act(), cast.match, voided.number, "No ringer")
    assert fresh(cast.match).status == "played"
    void(cast.act(), cast.match, "A ringer after all")
    reinstate(cast.act(), cast.season, cast.away)
    assert (fresh(cast.match).status, audit(cast.league)) == ("scheduled", [])


@pytest.mark.parametrize(("order", "forfeits"), [("AB", False), ("BA", False), ("AB", True)])
def test_two_teams_that_withdraw_and_return_meet_after_all(boss, season, order, forfeits):
    for name in "AB":
        withdraw(act_in(boss.league), season, boss.teams[name], "Gone", forfeits=forfeits)
    for name, left in zip(order, (6, 12), strict=True):
        reinstate(act_in(boss.league), season, boss.teams[name])
        assert season.matches.filter(status="scheduled").count() == left


@pytest.mark.parametrize(("played", "title"), [(1, "Top of the table"), (4, "Champions")])
def test_a_season_cut_short_has_champions_only_if_most_of_it_was_played(boss, played, title):
    season = start_season(act_in(boss.league), plan=Plan(legs=1))
    for winner, loser in ("AB", "AC", "AD", "BC")[:played]:
        beat(season, winner, loser)
    start_season(act_in(boss.league))
    line = "Season 1 A Other honours" if title == "Champions" else f"Other honours {title} A"
    assert line in boss.text("roll_of_honour")


def test_the_dashboard_tells_of_play_offs_that_end_with_fixtures_unplayed(boss, season):
    draw_playoffs(act_in(boss.league), season, [boss.teams["A"], boss.teams["B"]])
    give_result(season.matches.get(stage="playoff"), 1, 0)
    (group,) = Todo(LeagueOverview(boss.league), timezone.now()).groups()
    (item,) = group.items
    assert item.words == "A are the champions. The next season calls off 12 unplayed fixtures."


def test_a_schedule_drawn_again_keeps_its_deadlines(boss):
    season = start_season(act_in(boss.league), plan=Plan(1, False, date(2100, 1, 1), 7))
    set_deadlines(act_in(boss.league), season, 3, date(2100, 3, 3), None)
    boss.save("redraw_season", season)
    due = {1: date(2100, 1, 1), 2: date(2100, 1, 8), 3: date(2100, 3, 3)}
    assert dict(season.matches.values_list("round", "deadline")) == due


def test_a_late_team_has_no_bye_before_it_came(boss, season):
    late, heir = make_teams(boss.league, "EF")
    for match in season.matches.filter(round=1):
        give_result(match, 1, 0)
    withdraw(act_in(boss.league), season, boss.teams["D"], "Gone", substitute=heir)
    enter_late(act_in(boss.league), season, late)
    resting = byes(season, range(1, 8))
    assert [resting[round] for round in range(1, 7)] == [[]] * 6
    assert len(resting[7]) == 3
    season.entries.update(first_round=0)
    import_module("matches.migrations.0003_first_round").find_late_entries(apps, None)
    assert dict(season.entries.exclude(first_round=0).values_list("team__name", "first_round")) == {
        "E": 7
    }


def test_a_starting_roster_is_no_news(boss):
    draft = replace(starting_draft("Orc", default_rules(), Random(1)), extras={"fan_factor": 3})
    found_team(act_in(boss.league), "Toads", draft)
    assert Team.objects.get(name="Toads").fan_factor == 3
    assert [story for story in team_stories(boss.league, None) if "fans" in story.headline] == []
