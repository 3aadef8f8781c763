"""Layouts in which a score could be lost, made up or counted twice."""

from datetime import date

import pytest

from tests.imports.helpers import faults, notes, read, workbook_of


def scores(job):
    assert faults(job) == []
    return [(m.home, m.away, m.touchdowns) for m in job.rows]


def test_a_few_scores_among_many_fixtures_are_found():
    job = read("Mudlarks,2-1,Ravens\nOwls,v,Bats\nRavens,v,Owls\n")
    assert [score for *_, score in scores(job)] == [(2, 1), None, None]


def test_scores_below_hundreds_of_fixtures_are_found():
    job = read("Owls,Bats,,\n" * 300 + "Bats,Owls,2,1\n")
    assert scores(job)[-1] == ("Bats", "Owls", (2, 1))


@pytest.mark.parametrize(
    "data",
    [
        "Mudlarks,Ravens,02-Jan\nOwls,Bats,01-Mar\nRavens,Owls,0-0\n",
        workbook_of(
            S=[
                ["Mudlarks", "Ravens", date(2026, 1, 2)],
                ["Owls", "Bats", date(2026, 3, 1)],
                ["Ravens", "Owls", "0-0"],
            ]
        ),
    ],
    ids=["csv", "xlsx"],
)
def test_scores_that_became_dates_are_asked_about_without_a_header(data):
    (question,) = faults(read(data))
    assert "cell C1" in question and "2-1 or 1-2" in question
    assert [s for *_, s in scores(read(data, scores="day-first"))] == [(2, 1), (1, 3), (0, 0)]


@pytest.mark.parametrize(
    "data",
    [
        "Home,Away,Outcome\nMudlarks,Ravens,02-Jan\nOwls,Bats,01-Mar\n",
        "Home,Outcome,Away\nMudlarks,2-1,Ravens\nOwls,vs,Bats\nRavens,vs,Owls\n",
        workbook_of(S=[["Owls", date(2026, 1, 2), "Bats"], ["Bats", date(2026, 3, 1), "Owls"]]),
    ],
    ids=["dates", "mostly unplayed", "dates between the teams"],
)
def test_what_may_be_scores_does_not_come_in_as_fixtures(data):
    (problem,) = faults(read(data))
    assert "The score may be here" in problem


@pytest.mark.parametrize("row", ["{time},{teams}", "{teams},{time}"])
def test_a_time_of_day_is_no_score(row):
    lines = [
        row.format(time="19:30", teams="Owls,Bats"),
        row.format(time="20:00", teams="Bats,Owls"),
    ]
    assert scores(read("\n".join(lines))) == [("Owls", "Bats", None), ("Bats", "Owls", None)]


def test_a_time_of_day_in_the_score_column_is_named():
    (problem,) = faults(read("Home,Away,Score\nOwls,Bats,2:1\nBats,Owls,19:30\n"))
    assert "cell C3" in problem and "time of day" in problem


def test_a_score_between_the_teams_in_one_cell():
    job = read(
        "Round,Match\n1,Mudlarks 2 - 1 Ravens\n1,Team 4 0:3 Bats\n2,Owls - Bats\n"
        "2,Team 4 vs 49 Bats\n"
    )
    assert scores(job) == [
        ("Mudlarks", "Ravens", (2, 1)),
        ("Team 4", "Bats", (0, 3)),
        ("Owls", "Bats", None),
        ("Team 4", "49 Bats", None),
    ]


def test_beside_a_column_of_scores_the_figures_in_a_pairing_belong_to_the_names():
    assert scores(read("Match,Score\nTeam 4 - 49 Bats,2-1")) == [("Team 4", "49 Bats", (2, 1))]


BOTH_SIDES = "Round,Team,Opponent,TD for,TD against\n1,Owls,Bats,2,1\n1,Bats,Owls,1,2\n"


def test_a_sheet_with_a_row_for_each_team_counts_each_match_once():
    job = read(BOTH_SIDES + "2,Bats,Owls,0,0\n2,Owls,Bats,0,0\n3,Owls,Bats,,\n3,Bats,Owls,,\n")
    assert scores(job) == [
        ("Owls", "Bats", (2, 1)),
        ("Bats", "Owls", (0, 0)),
        ("Owls", "Bats", None),
    ]
    assert [note[:5] for note in job.found.notes] == ["Row 3", "Row 5", "Row 7"]


def test_one_return_match_with_the_same_score_stays_and_is_noted():
    job = read(BOTH_SIDES + "2,Bats,Owls,0,0\n")
    assert len(scores(job)) == 3
    assert "(Row 2) from the other team's side. Both are imported." in notes(job)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Date,Home,Away\n26-03-14,Owls,Bats\n", "the last number is read as the year"),
        ("Home,Away,Score,Notes\nOwls,Bats,2-0,Bats conceded\n", "cell D2: “Bats conceded”"),
        ("Home,Away,Score\nFriendlies\nA,B,1-0\nDivision A\nB,A,2-0\n", "still friendlies"),
    ],
)
def test_what_could_surprise_is_noted(text, said):
    assert said in notes(read(text))
