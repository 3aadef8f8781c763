"""What is entered late, or put right afterwards, counts as of when it was played."""

from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from django.utils import timezone

from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules
from league.teams.actions.founding import buy_roster
from league.teams.rules.drafts import Recruit, RosterDraft
from matches.actions.play.amending import amend, strike_off
from matches.actions.play.inducements import keep_orders
from matches.actions.play.steps import answer, take_step
from matches.actions.results.corrections import correct_match, void
from matches.actions.results.paper import send_report
from matches.actions.results.recording import Result, record_imported_results
from matches.actions.results.write_ups import write_up
from matches.actions.season.entries import reinstate, withdraw
from matches.actions.season.fixtures import add_fixture, arrange_match
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.removing import remove_team
from matches.actions.season.seasons import start_season
from matches.queries.log.events import MatchLog
from matches.queries.results.write_ups import write_ups
from matches.queries.season.meetings import counted_matches
from matches.rules.log import steps
from matches.rules.log.marks import Awards, Mark
from matches.rules.sides import BySide
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import CUT, Desk, correct, fresh, player, report, send, tables
from tests.matches.season.helpers import Site, give_result
from tests.playing import Scripted

DEATH = Mark("injury", "home", 1, "Dead")


@pytest.fixture
def cast(db):
    return make_cast({"players": 12}, edition="bb2025")


def rematch(cast, away=None):
    return add_fixture(cast.act(), cast.season, cast.home, away or cast.away)


def weeks_ago(weeks):
    return timezone.localdate() - timedelta(weeks=weeks)


def start(match):
    return Scripted(match).start(weather=7, gate_home=1, gate_away=1)


class TestCatchingUp:
    @pytest.mark.parametrize("order", [(2, 1), (1, 2)])
    def test_a_fan_is_lost_once_an_earlier_match_has_brought_one(self, db, order):
        cast = make_cast({"fan_factor": 1}, edition="bb2025")
        matches = {2: cast.match, 1: rematch(cast)}
        for weeks in order:
            marks = {Mark("fans_lost", "home"): int(weeks == 1)}
            awards = Awards((2,), fans=int(weeks == 2), turnout=1)
            send(
                cast,
                1,
                0,
                marks,
                match=matches[weeks],
                day=weeks_ago(weeks),
                awards=awards,
                roll=True,
            )
        assert fresh(cast.home).fan_factor == 1 + 1 - 1

    @pytest.mark.parametrize("order", [(3, 2, 1), (1, 2, 3)])
    def test_a_team_made_today_plays_its_past_matches_with_its_own_players(self, cast, order):
        team = make_team(cast.league, "Newts", players=0)
        lineman = current_rules(cast.league).race("Human").positions[0].name
        recruits = tuple(Recruit(lineman, n) for n in range(1, 13))
        buy_roster(cast.act(), team, RosterDraft("Human", list(recruits), captain=12))
        matches = {weeks: add_fixture(cast.act(), cast.season, team, cast.away) for weeks in order}
        for weeks, match in matches.items():
            marks, awards = {DEATH: int(weeks == 3)}, Awards((2,), fans=1, turnout=1)
            send(cast, 1, 0, marks, match=match, day=weeks_ago(weeks), awards=awards, roll=True)

        last = MatchLog(cast.league, fresh(matches[1])).state["home"].sheet
        assert [(p.serial, p.role) for p in last.people] == [(n, "player") for n in range(2, 13)]
        assert (last.fan_factor, team.players.count(), player(team, 2).spp) == (3, 12, 12)
        assert tables(cast.league)


class TestResuming:
    def test_lasting_changes_are_made_to_the_real_values_and_told_from_them(self, db):
        cast = make_cast({"ground": {"cut": 14}}, edition="bb2025")
        paused = start(cast.match).step(steps.Suspend("adjourned"))
        meanwhile = {CUT: 3, Mark("fans_won", "home"): 1}
        send(cast, 0, 0, meanwhile, match=rematch(cast), day=timezone.localdate())
        paused.step(steps.Resume()).kickoff(52, home=2, away=12)
        assert fresh(cast.home).fan_factor == 1

        paused.touchdown("away", 1).kickoff(54, turns=1, cut=3)
        assert "Cut 17 to 20" in paused.said
        assert "Mudlarks Park is closed to later matches." in paused.said
        assert (paused.state.levels["cut"], fresh(cast.home.ground).cut) == (17, 20)


class TestAnEndedSeason:
    @pytest.fixture
    def final(self, cast):
        send(cast, 1, 0)
        draw_playoffs(cast.act(), cast.season, [cast.home, cast.away])
        final = cast.season.matches.get(stage="playoff")
        send(cast, 1, 0, match=final, day=date(2024, 4, 1))
        start_season(cast.act(), redraft=True)
        return final

    def test_the_champions_reroll_follows_the_title(self, cast, final):
        correct_match(cast.act(), final, report(final, 0, 1, day=date(2024, 4, 1)), "A slip")
        assert (fresh(cast.home).prize_rerolls, fresh(cast.away).prize_rerolls) == (0, 1)

    def test_the_redrafts_gold_follows_the_results(self, cast, final):
        assert (fresh(cast.home).redraft_bonus, fresh(cast.away).redraft_bonus) == (80_000, 40_000)
        correct(cast, 0, 1)
        assert (fresh(cast.home).redraft_bonus, fresh(cast.away).redraft_bonus) == (60_000, 60_000)

    def test_a_player_who_did_not_play_after_all_has_no_season_behind_him(self, cast, final):
        assert player(cast.home, 1).seasons == 1
        for match in (final, cast.match):
            void(cast.act(), match, "A slip")
        assert player(cast.home, 1).seasons == 0

    def test_an_injury_that_is_added_meets_the_rest_between_seasons(self, cast, final):
        hurt = Mark("injury", "home", 1, "Serious Injury")
        correct_match(
            cast.act(), final, report(final, 1, 0, {hurt: 1}, day=date(2024, 4, 1)), "A slip"
        )
        victim = player(cast.home, 1)
        assert (victim.niggles, victim.missing, fresh(cast.home).recovering) == (1, False, True)

    def test_a_voided_final_can_be_given_a_result(self, cast, final):
        void(cast.act(), final, "A slip")
        assert fresh(cast.home).prize_rerolls == 0
        desk = Desk(cast.commissioner, final)
        assert desk.post("paper_result", home=0, away=2, day="2024-04-01").status_code == 302
        assert (fresh(final).status, fresh(cast.away).prize_rerolls) == ("played", 1)


class TestVoids:
    def test_the_roll_owed_for_a_later_match_stays_owed(self, cast):
        send(cast, 1, 0)
        send(cast, 1, 0, match=rematch(cast), day=date(2024, 4, 1))
        void(cast.act(), cast.match, "A slip")
        assert fresh(cast.home).mistakes_due == 1

    def test_winnings_that_are_rolled_late_meet_the_roll_that_they_missed(self, db):
        cast = make_cast({"treasury": 95_000}, edition="bb2025")
        start(cast.match).finish()
        act = cast.act()
        act.team_dice[cast.home.pk] = Ones()
        send_report(act, (second := rematch(cast)), report(second, day=timezone.localdate()))
        act = cast.act()
        act.team_dice[cast.home.pk] = Ones()
        take_step(act, cast.match, steps.Aftermath(), take_defaults=True)
        # Winnings of (2 + 2) / 2 + 1 bring 125,000, of which a minor incident takes 10,000.
        assert fresh(cast.home).treasury == 115_000

    def test_a_replaced_teams_match_goes_to_the_substitute(self, cast):
        send(cast, 1, 0)
        newts = make_team(cast.league, "Newts")
        withdraw(cast.act(), cast.season, cast.away, "Moved away", substitute=newts)
        void(cast.act(), cast.match, "A slip")
        due = cast.season.matches.get(status="scheduled")
        assert (due.home, due.away, due.round) == (cast.home, newts, 1)

    def test_a_mistaken_substitute_gives_its_fixtures_back(self, cast):
        newts = make_team(cast.league, "Newts")
        withdraw(cast.act(), cast.season, cast.away, "A slip", substitute=newts)
        remove_team(cast.act(), newts, "A slip")
        reinstate(cast.act(), cast.season, cast.away)
        due = cast.season.matches.get(status="scheduled")
        assert (due.home, due.away, due.round) == (cast.home, cast.away, 1)


class Ones(Random):
    def choice(self, faces):
        return faces[0]


class TestChangingAnEntry:
    def test_another_blocker_keeps_what_the_apothecary_did(self, db):
        cast = make_cast({"apothecary": True}, edition="bb2025")
        match, injury = start(cast.match).kickoff(), steps.Injury("home", 1, by=1, roll=16)
        log = take_step(cast.act(), cast.match, injury, typed=True)
        while pending := log.pending:
            question = pending.question
            value = (
                1 if question.dice else question.options[-1 if "apo" in question.key else 0].value
            )
            log = answer(cast.act(), cast.match, question.key, value)
        assert not player(cast.home, 1).dead
        amend(cast.act(), cast.match, log.events[-1].number, steps.Injury("home", 1, by=2, roll=16))
        assert (match.log.pending, player(cast.home, 1).dead) == (None, False)
        assert (player(cast.away, 1).spp, player(cast.away, 2).spp) == (0, 2)

    def test_a_write_up_outlasts_a_change_of_day_but_not_a_void(self, cast):
        send(cast, 1, 0)
        write_up(cast.act(at=datetime(2024, 3, 2, tzinfo=UTC)), cast.match, "home", "Mud.")
        correct(cast, 1, 0, day=date(2024, 3, 5))
        assert [each.text for each in write_ups()] == ["Mud."]
        void(cast.act(), cast.match, "A slip")
        send(cast, 2, 0)
        assert not write_ups()

    def test_a_spent_inducement_can_be_struck_off(self, db):
        cast = make_cast({"players": 12, "treasury": 100_000}, edition="bb2025")
        orders = BySide(steps.Order(inducements={"Bribe": 1}), steps.Order())
        match = Scripted(cast.match).step(
            steps.Start("home", orders), weather=7, gate_home=1, gate_away=1
        )
        match.kickoff()
        take_step(cast.act(), cast.match, steps.Spend("home", "Bribe"), take_defaults=True)
        spent = match.log.events[-1].number
        match.touchdown("away", 2)
        strike_off(cast.act(), cast.match, spent)
        assert not match.state["home"].used

    def test_an_awarded_touchdown_can_be_given_to_another_player(self, cast):
        match = start(cast.match).kickoff()
        log = take_step(cast.act(), cast.match, steps.Concede("away"), take_defaults=True)
        log = amend(cast.act(), cast.match, log.events[-1].number, steps.Concede("away"))
        while pending := log.pending:
            log = answer(cast.act(), cast.match, pending.question.key, "7")
        assert list(cast.home.players.filter(spp__gt=0).values_list("serial", "spp")) == [(7, 6)]
        assert match.state.score == BySide(2, 0)


class TestPaper:
    def test_what_was_ordered_is_on_the_sheet_and_can_be_credited(self, db):
        cast = make_cast({"players": 12, "treasury": 400_000}, edition="bb2025")
        keep_orders(cast.act(), cast.match, {"home_mercenary0": "Human Lineman"})
        desk = Desk(cast.coach, cast.match)
        assert "Mercenary Human Lineman" in desk.client.get(desk.url("match_sheet")).text
        typed = {"home": 1, "away": 0, "home__touchdowns_-1": 1, "roll": ""}
        assert desk.post("paper_result", **typed).status_code == 302
        log = MatchLog(cast.league, fresh(cast.match))
        assert "#13 Mercenary Human Lineman of Mudlarks: 1 touchdown." in log.events[0].record.lines
        assert log.state["home"].sheet.inducements[0].name == "Mercenary Human Lineman"
        assert fresh(cast.home).treasury == 400_000 - 50_000 - 30_000

    def test_a_plague_ridden_killer_raises_a_player(self, db):
        cast = make_cast(away={"race": "Nurgle"}, edition="bb2025")
        send(cast, 0, 0, {DEATH: 1, Mark("killer", "away", 3): 1})
        assert cast.away.players.on_roster().count() == 12

    def test_the_printed_sheet_has_the_prayers_and_the_lasting_injuries(self, db):
        cast = make_cast({"players": 12, "treasury": 100_000}, edition="bb2025")
        orders = BySide(steps.Order(inducements={"Prayers to Nuffle": 1}), steps.Order())
        log = take_step(cast.act(), cast.match, steps.Start("home", orders), take_defaults=True)
        sheet = Site(cast.league).text("match_sheet", cast.match)
        assert f"Prayer, {log.state['home'].prayers[0].name}:" in sheet
        assert "A lasting injury, d6" in sheet


class TestCaps:
    def test_a_result_imported_onto_a_challenge_counts_towards_them(self, cast):
        newts = make_team(cast.league, "Newts")
        challenge = rematch(cast, newts)
        cast.season.matches.filter(pk=challenge.pk).update(is_challenge=True)
        record_imported_results(
            cast.act(), [(fresh(challenge), Result(BySide(1, 0), timezone.now()))]
        )
        assert challenge in counted_matches(cast.season)

    def test_a_struck_result_uses_none_up(self, cast):
        give_result(cast.match, 1, 0)
        withdraw(cast.act(), cast.season, cast.away, "Moved away", struck=True)
        assert not counted_matches(cast.season)

    def test_a_team_from_outside_is_entered_only_when_that_is_asked_for(self, cast):
        newts = make_team(cast.league, "Newts")
        fixture = {"stage": "league", "by_coach": False}
        with pytest.raises(Refusal, match="Newts are not in Spring"):
            arrange_match(cast.act(), cast.season, cast.home, newts, **fixture)
        arrange_match(cast.act(), cast.season, cast.home, newts, enter=True, **fixture)
        assert cast.season.entries.filter(team=newts).exists()
