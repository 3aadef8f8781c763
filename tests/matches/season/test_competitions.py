"""Cups and Swiss events, as the commissioner runs them."""

import json
from dataclasses import replace
from datetime import date
from random import Random
from xml.etree.ElementTree import fromstring

import pytest
from django.core.management import CommandError

from league.core.rules.refusal import Refusal
from league.pages.overview import LeagueOverview
from league.teams.models import PlayerEntry, Team, TeamEntry
from matches.actions.results.corrections import void
from matches.actions.results.paper import send_report
from matches.actions.season import swiss
from matches.actions.season.competitions import open_competition
from matches.actions.season.entrants import add_entrant, drop_entrant
from matches.actions.season.entries import withdraw
from matches.actions.season.fixtures import call_off_fixture, move_fixture, set_deadlines
from matches.actions.season.playoffs import draw_playoffs, scrap_playoffs
from matches.actions.season.removing import remove_season, remove_team
from matches.actions.season.retirement import retire_team
from matches.actions.season.seasons import can_be_redrawn, start_season
from matches.models import Competition, Match
from matches.queries.season.competitions import contest_of
from matches.queries.season.playable import playable
from matches.queries.season.venues import Grounds
from pitches.models import Ground
from tests.builders import act_in, make_cast, make_league
from tests.exports.helpers import run
from tests.imports.helpers import bring, faults, totals
from tests.matches.results.helpers import CUT, report
from tests.matches.season.helpers import audit, give_result, make_teams, points, refused
from tests.playing import Scripted, play_at_random


def hold(boss, season, format, names="ABCD", **terms):
    boss.teams |= {
        team.name: team for team in make_teams(boss.league, sorted(set(names) - set(boss.teams)))
    }
    teams = [boss.teams[name] for name in names]
    held = open_competition(act_in(boss.league), season, "Mud Pot", format, teams, **terms)
    if format == "swiss":
        swiss.pair_next_round(act_in(boss.league), held)
    return held


def due(competition):
    waiting = competition.matches.filter(status="scheduled").order_by("table", "-tie")
    return [f"{match.home}{match.away}" for match in waiting]


def win(competition, *winners):
    for name in winners:
        match = next(m for m in competition.matches.filter(status="scheduled") if name in str(m))
        give_result(match, *((1, 0) if match.home.name == name else (0, 1)))
    return match


def test_a_cup_runs_beside_the_league_and_its_play_offs_to_its_own_honours(boss, season):
    act, teams = act_in(boss.league), list(boss.teams.values())
    cup = hold(boss, season, "cup", "ABCDE", third_place=True, first_deadline=date(2030, 1, 1))
    assert due(cup) == ["DE", "BC"]
    set_deadlines(act, season, 1, date(2031, 1, 1), 7)
    assert {match.deadline.year for match in cup.matches.all()} == {2030}
    first = win(cup, "E")
    assert can_be_redrawn(season)
    draw_playoffs(act, season, teams)
    scrap_playoffs(act, season)
    withdraw(act, season, teams[1], "Too busy")
    assert (
        due(cup)
        == ["BC", "AE"]
        == [
            f"{m.home}{m.away}"
            for m in playable(boss.league).filter(competition=cup).order_by("pk")
        ]
    )
    win(cup, "A", "C", "C", "E")
    assert "Winners C Runners-up A Third place E Fourth place B" in boss.text("competition", cup)
    assert "Mud Pot Winners C" in boss.text("roll_of_honour")
    assert "Mud Pot, Final" in boss.text("fixtures", show="all")
    assert {score for _, score in points(season)} == {0}

    void(act, first, "The wrong way round")
    win(cup, "D")
    assert "now sends D there" in boss.text("dashboard")
    assert boss.post("let_cup_stand", cup, reason="Too late").status_code == 302
    assert "now sends" not in boss.text("competition", cup)
    assert audit(boss.league) == []


def test_a_team_that_leaves_sends_its_opponent_through_and_a_drawn_tie_stays_drawn(boss, season):
    act, cup = act_in(boss.league), hold(boss, season, "cup")
    with pytest.raises(Refusal, match="needs a winner"):
        call_off_fixture(act, cup.matches.first(), "Snow")
    with pytest.raises(Refusal, match="are in Mud Pot"):
        remove_team(act, boss.teams["A"], "A slip")
    drop_entrant(act, cup, boss.teams["A"], "Away")
    assert due(cup) == ["BC"]
    add_entrant(act, cup, boss.teams["A"])
    assert due(cup) == ["BC", "AD"]
    retire_team(act, boss.teams["B"])
    win(cup, "D")
    assert due(cup) == ["CD"]
    assert "Mud Pot will never be finished" in boss.preview("new_season")[0]
    following = start_season(act_in(boss.league))
    assert due(cup) == []
    remove_season(act, following, "Too soon")
    assert due(cup) == ["CD"]


def test_a_tie_takes_its_turn_among_the_league_fixtures_by_its_deadline(boss, season):
    set_deadlines(act_in(boss.league), season, 1, date(2030, 1, 1), 7)
    hold(boss, season, "cup", "AB", first_deadline=date(2030, 1, 10))
    stages = [line.match.stage for line in LeagueOverview(boss.league).unplayed]
    assert stages.index("cup") == 4


def test_the_organiser_runs_a_swiss_day_from_its_pages(boss, season):
    ids = {team.name: team.pk for team in [*boss.teams.values(), *make_teams(boss.league, "EF")]}
    opening = {"name": "Mud Day", "seeding": "table", "lasts": "no", "roof": "dome"}
    opening |= {"teams": [ids[name] for name in "ABCDE"], "rounds": 2, "round_days": 0}
    address = boss.url("competitions") + "new/swiss/"
    assert refused(boss.client.post(address, opening | {"teams": [ids["A"]]}), "two teams or more")
    assert boss.client.post(address, opening).status_code == 302
    event = Competition.objects.get()
    assert "Round 1 of 2 can be paired" in boss.text("dashboard")
    for _ in range(2):
        boss.post("pair_round", event)
    assert due(event) == ["AB", "CD"]
    page = boss.text("competition", event)
    assert "Mud Day waits for 2 results" in page and "Bye: E" in page

    boss.post("swap_pairing", event, one=ids["B"], other=ids["E"])
    assert due(event) == ["AE", "CD"]
    boss.post("drop_entrant", event, team=ids["C"], reason="Ill")
    assert due(event) == ["AE", "BD"]
    boss.post("drop_entrant", event, team=ids["E"], reason="Ill too")
    boss.post("add_entrant", event, team=ids["F"])
    win(event, "B")
    table = [(row.team, row.points) for row in contest_of(event).rows]
    assert table[:2] == [("A", 3), ("B", 3)] and dict(table)["F"] == 0

    boss.post("pair_round", event)
    boss.post("unpair_round", event)
    boss.post("add_entrant", event, team=ids["C"])
    boss.post("drop_entrant", event, team=ids["F"], reason="Gone again")
    boss.post("pair_round", event)
    assert [sorted(pair) for pair in due(event)] == [["A", "B"], ["C", "D"]]
    assert refused(boss.post("swap_pairing", event, one=ids["A"], other=ids["D"]), "met already")
    win(event, "B", "C")
    assert "Winners B" in boss.text("competition", event)
    boss.post("scrap_competition", event)
    assert "has been started" in boss.text("competition", event)
    assert audit(boss.league) == []


def test_a_late_team_meets_the_bye_and_scrapping_leaves_nothing(boss, season):
    event = hold(boss, season, "swiss", "ABC", lasts=False, roof="open")
    act, own = act_in(boss.league), Ground.objects.filter(reserved=True)
    add_entrant(act, event, boss.teams["D"])
    assert due(event) == ["AB", "CD"]
    assert [ground.name for ground in own] == ["Mud Pot Pitch 1", "Mud Pot Pitch 2"]
    assert not set(own) & set(
        Grounds(boss.league).in_order(season.matches.filter(competition=None)[0])
    )
    move_fixture(act, match := event.matches.first(), round=9, deadline=None, ground=None)
    assert (match.round, match.counts) == (1, False)
    boss.post("scrap_competition", event)
    assert not (Competition.objects.exists() or own.all() or Match.objects.filter(stage="swiss"))


def test_a_round_is_paired_before_the_lock_and_not_saved_if_a_result_has_changed(boss, season):
    event = hold(boss, season, "swiss")
    last = win(event, "A", "C")

    def meanwhile():
        void(act_in(boss.league), last, "The wrong way round")
        win(event, "D")

    act = act_in(boss.league)
    act.check = meanwhile
    with pytest.raises(Refusal, match="changed just now"):
        swiss.pair_next_round(act, event)


@pytest.mark.parametrize("edition", ["crp", "bb2025"])
@pytest.mark.parametrize("lasts", [True, False])
def test_what_a_match_leaves_behind_and_that_a_cup_tie_has_a_winner(db, edition, lasts):
    cast = make_cast(edition=edition)
    teams = [cast.home, cast.away]
    cup = open_competition(cast.act(), cast.season, "Pot", "cup", teams, lasts=lasts, roof="open")
    before = TeamEntry.objects.count(), PlayerEntry.objects.count()
    play_at_random(tie := cup.matches.get(), Random(1))
    state, pitch = Scripted(tie).state, cup.pitches.get().ground
    assert state.setting.knockout and contest_of(cup).placings[1] == tie.team(tie.winner)
    assert ((TeamEntry.objects.count(), PlayerEntry.objects.count()) != before) == lasts
    assert pitch.levels == {track: each.value for track, each in state.pitch.items()}
    assert any(pitch.levels.values())
    assert audit(cast.league) == []


@pytest.mark.parametrize(("roof", "cuts"), [("open", [3, 6]), ("", [0, 0])])
def test_when_nothing_lasts_only_the_events_own_ground_wears_from_round_to_round(cast, roof, cuts):
    terms = {"lasts": False, "roof": roof, "rounds": 2}
    event = open_competition(
        cast.act(), cast.season, "Day", "swiss", [cast.home, cast.away], **terms
    )
    for cut in cuts:
        (match,) = swiss.pair_next_round(cast.act(), event)
        ground = Grounds(cast.league).venue(match).ground
        send_report(cast.act(), match, replace(report(match, 1, 0, {CUT: 3}), ground_id=ground.pk))
        ground.refresh_from_db()
        assert ground.cut == cut
    void(cast.act(), match, "Never played")
    ground.refresh_from_db()
    assert ground.cut == cuts[0]


def test_the_tables_and_the_naf_report_name_the_event_and_come_back_in(boss, season):
    event = hold(boss, season, "swiss", "ABCDE", rounds=2)
    win(event, "A", "D")
    swiss.pair_next_round(act_in(boss.league), event)
    for match in event.matches.filter(round=2):
        give_result(match, 2, 2)
    a = boss.teams["A"].pk
    boss.post("naf_details", event, **{f"name_{a}": "<Ånn & Co>", f"number_{a}": 4242})
    xml = boss.get("naf_report", event).getvalue()
    assert fromstring(xml).findtext("coaches/coach/number") == "4242"
    assert faults(bring(naf := make_league("naf"), xml)) == []
    assert totals(naf)["<Ånn & Co>"] == [2, 1, 1, 0, 3, 2]
    assert Match.objects.filter(league=naf).count() == 4
    coaches = [[each.text for each in coach] for coach in fromstring(xml).iter("coach")]
    assert coaches == [["<Ånn & Co>", "4242", "Human"], ["Non-NAF", "9", "Human"]]

    def table(*arguments, league="mud"):
        return json.loads(run("table", *arguments, "--league", league, "--json"))

    kinds = {(row["stage"], row["competition"]) for row in table("fixtures")}
    assert kinds == {("league", None), ("swiss", "Mud Pot")}
    standing = {
        row["team"]: row["points"] for row in table("standings", "--competition", "Mud Pot")
    }
    assert sorted(standing.values()) == [1, 3, 4, 4, 4] and standing["A"] == 4
    with pytest.raises(CommandError, match="no competition called “Pot”"):
        table("standings", "--competition", "Pot")

    written = run("table", "fixtures", "--league", "mud")
    for league in (boss.league, make_league("copy")):
        assert faults(bring(league, written, season="")) == []
        assert len(table("fixtures", league=league.slug)) == 12 + 4
        assert [row["played"] for row in table("standings", league=league.slug)] == [0] * 4


def test_the_naf_report_has_the_nafs_names_for_races(boss, season):
    for name, race in zip("ABCD", ("Khemri", "Elf", "Orc", "Orc"), strict=True):
        Team.objects.filter(name=name).update(race=race)
    event = hold(boss, season, "swiss")
    win(event, "A", "C")
    report = fromstring(boss.get("naf_report", event).getvalue())
    assert [coach.findtext("team") for coach in report.iter("coach")] == ["Multiple Races"]
    races = [record.findtext("team") for record in report.iter("playerRecord")]
    assert races == ["Tomb Kings", "Elf Union", "Orc", "Orc"]


def test_a_bye_counts_as_an_opponent_with_the_teams_own_points(boss, season):
    event = hold(boss, season, "swiss", "ABC")
    win(event, "A")
    figures = {row.team: row.opponents_points for row in contest_of(event).rows}
    assert figures == {"A": 0, "B": 3, "C": 3}


def test_two_teams_that_join_a_round_meet_each_other(boss, season):
    event = hold(boss, season, "swiss", "AB")
    for name in "CD":
        add_entrant(act_in(boss.league), event, boss.teams[name])
    assert due(event) == ["AB", "CD"]


def test_a_cup_is_seeded_from_a_swiss_table(boss, season):
    event = hold(boss, season, "swiss")
    for match, score in zip(event.matches.order_by("table"), ((0, 1), (0, 3)), strict=True):
        give_result(match, *score)
    teams, seeding = list(boss.teams.values()), f"swiss:{event.pk}"
    cup = open_competition(act_in(boss.league), season, "Top cut", "cup", teams, seeding=seeding)
    assert "".join(each.team.name for each in cup.entrants.order_by("seed")) == "DBAC"
