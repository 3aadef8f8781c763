from collections import Counter
from datetime import date

import pytest

from league.teams.models import Team
from matches.actions.season.seasons import start_season
from matches.rules.season.schedule import Plan
from pitches.models import Ground
from tests.builders import act_in
from tests.matches.season.helpers import Site, audit, beat, make_teams, points, refused
from tests.playing import Scripted


@pytest.fixture
def quitter(boss, season):
    """What the form needs to withdraw D, which has beaten A and lost to B."""
    beat(season, "D", "A")
    beat(season, "B", "D")
    return {"team": boss.teams["D"].pk, "reason": "Moved abroad"}


def statuses(season):
    return Counter(season.matches.values_list("status", flat=True))


@pytest.mark.parametrize(
    ("choices", "table", "off"),
    [
        ({}, {"A": 0, "B": 3, "C": 0, "D": 3}, 4),
        ({"results": "struck"}, {"A": 0, "B": 0, "C": 0}, 4),
        ({"fixtures": "forfeited", "retires": True}, {"A": 3, "B": 6, "C": 6, "D": 3}, 0),
    ],
)
def test_a_withdrawal_and_taking_it_back(boss, season, quitter, choices, table, off):
    before = points(season), statuses(season)
    text, data = boss.preview("withdraw_team", season, **quitter, **choices)
    assert "4 fixtures" in text and (points(season), statuses(season)) == before

    boss.post("withdraw_team", season, **data)
    assert dict(points(season)) == table
    assert (statuses(season)["scheduled"], statuses(season)["cancelled"]) == (6, off)
    assert ("D Withdrew" if "D" in table else "D withdrew") in boss.text("standings")
    assert Team.objects.get(name="D").retired == ("retires" in choices)

    boss.post("reinstate_team", season, boss.teams["D"])
    assert (points(season), statuses(season)) == before
    assert Ground.objects.get(name="D Park").team == boss.teams["D"]
    assert audit(boss.league) == []


def test_reinstating_leaves_alone_what_was_called_off_for_another_reason(boss, season, quitter):
    snowed = season.matches.filter(home=boss.teams["D"], away=boss.teams["C"]).get()
    boss.post("call_off_fixture", snowed, reason="Snow")
    boss.save("withdraw_team", season, **quitter)
    assert (
        "D have withdrawn"
        in boss.client.post(boss.url("put_back_fixture", snowed), follow=True).text
    )
    boss.post("reinstate_team", season, boss.teams["D"])
    assert list(season.matches.filter(status="cancelled")) == [snowed]


def test_results_are_struck_and_counted_again_afterwards(boss, season, quitter):
    boss.save("withdraw_team", season, **quitter)
    assert "Remove their results" in boss.text("manage_season", season)
    boss.post("strike_results", season, boss.teams["D"], struck="")
    assert dict(points(season))["B"] == 0
    boss.post("strike_results", season, boss.teams["D"])
    assert dict(points(season))["B"] == 3


def test_striking_results_leaves_what_they_did_to_the_pitch(cast):
    Scripted(cast.match).start().kickoff(53, turns=1).finish()
    choices = {"team": cast.away.pk, "reason": "Gone", "results": "struck"}
    Site(cast.league, cast.commissioner).save("withdraw_team", cast.season, **choices)
    assert points(cast.season) == [("Mudlarks", 0)]
    assert Ground.objects.get(team=cast.home).cut == 1


def test_a_substitute_takes_over_the_remaining_fixtures(boss, season, quitter):
    (heir,) = make_teams(boss.league, "E")
    left = season.matches.filter(status="scheduled").order_by("round", "home__name")
    expected = {(match.round, str(match).replace("D", "E")) for match in left}
    boss.save("withdraw_team", season, **quitter, fixtures="taken_over", substitute=heir.pk)
    assert {(match.round, str(match)) for match in left.all()} == expected
    assert dict(points(season)) == {"A": 0, "B": 3, "C": 0, "D": 3, "E": 0}
    assert "Bring the team back" not in boss.text("manage_season", season)


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"fixtures": "taken_over"}, "Choose the substitute"),
        ({"fixtures": "forfeited", "results": "struck"}, "would be removed from the table too"),
        ({"substitute": "x"}, "valid choice"),
        ({"reason": ""}, "required"),
    ],
)
def test_a_withdrawal_that_makes_no_sense_is_refused(boss, season, quitter, choices, why):
    assert refused(boss.send("withdraw_team", season, **quitter | choices), why)


def test_a_late_entry_meets_everyone_home_and_away_in_new_rounds_with_deadlines(boss):
    season = start_season(act_in(boss.league), plan=Plan(2, False, date(2100, 1, 1), 1))
    (late,) = make_teams(boss.league, "E")
    assert "8 fixtures" in boss.save("late_entry", season, team=late.pk)
    added = season.matches.filter(round__gt=6).order_by("round")
    assert {str(m) for m in added} == {f"{a} v {b}" for t in "ABCD" for a, b in (t + "E", "E" + t)}
    assert [match.deadline for match in added] == [date(2100, 1, day) for day in range(7, 15)]


def test_a_late_entry_can_come_without_fixtures(boss, season):
    (late,) = make_teams(boss.league, "E")
    boss.save("late_entry", season, team=late.pk, legs=0)
    assert (season.matches.count(), season.entries.count()) == (12, 5)


def test_an_old_season_takes_no_entry_and_no_withdrawal(boss, season, quitter):
    start_season(act_in(boss.league))
    (late,) = make_teams(boss.league, "E")
    assert refused(boss.send("late_entry", season, team=late.pk), "Season 1 is over")
    assert refused(boss.send("withdraw_team", season, **quitter), "Season 1 is over")


def test_a_season_made_by_hand_can_draw_a_late_entry_too(cast):
    (late,) = make_teams(cast.league, ["Latecomers"])
    Site(cast.league, cast.commissioner).save("late_entry", cast.season, team=late.pk, legs=1)
    assert sorted(cast.season.matches.values_list("round", flat=True)) == [1, 2, 3]
