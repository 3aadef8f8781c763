import json
from datetime import date, timedelta
from html import unescape
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from league.core.ledger import ledgers
from league.core.models import Cause
from league.imports.reading.repeats import MatchKey, pair_up
from league.teams.models import Team
from matches.actions.results.corrections import void_match
from matches.models import Match, Season
from matches.queries.season.standings import standings
from pitches.models import Ground
from tests.builders import make_cast, make_league
from tests.imports.helpers import FIVE, audit, bring, faults, notes, sample, totals
from tests.playing import Scripted

SHARED = Path(__file__).parents[3] / "shared" / "imports"
HEADER = "round,date,home,away,score\n"


def scores(league):
    rows = Match.objects.filter(league=league).order_by("pk")
    return [f"{m} {m.home_td}-{m.away_td}" if m.status == "played" else str(m) for m in rows]


@pytest.mark.parametrize("name", ["plain", "excel-de", "flags", "no-header"])
def test_each_small_sample_gives_the_table_and_a_repeat_writes_nothing(league, name):
    assert faults(bring(league, sample(f"five-{name}.csv"))) == []
    assert totals(league) == FIVE
    last = Match.objects.latest("pk")
    assert (last.stage, last.status) == (
        ("playoff", "played") if name == "flags" else ("league", "scheduled")
    )
    assert Match.objects.filter(conceded="away").count() == (name == "flags")
    assert Ground.objects.filter(team__isnull=False).count() == 4
    assert audit(league) == []

    causes = Cause.objects.count()
    again = bring(league, sample(f"five-{name}.csv"))
    assert again.summary == ["5 rows already in the league."]
    assert (Match.objects.count(), Cause.objects.count()) == (5, causes)


@pytest.mark.skipif(not SHARED.exists(), reason="the published results are not part of the project")
@pytest.mark.parametrize(
    "name", ["rdvbb-2003.csv", "football-epl-2013-14.csv", "naf-melting-bowl-2015.xml"]
)
def test_published_results_give_their_totals(league, name):
    assert faults(bring(league, (SHARED / name).read_bytes())) == []
    published = json.loads((SHARED / name).with_suffix(".expected.json").read_text("utf-8"))
    columns = ("played", "won", "drawn", "lost", "td_for", "td_against", "cas_for", "cas_against")
    expected = {unescape(row["team"]): [row.get(c, 0) for c in columns] for row in published}
    if name.startswith("naf"):
        # These totals count a game with no result, written as -1 to -1, as a draw by that score.
        for coach in ("Coach 10", "Coach 11"):
            for column, change in ((0, -1), (2, -1), (4, 1), (5, 1)):
                expected[coach][column] += change
    assert totals(league, casualties=True) == expected


@pytest.mark.skipif(not SHARED.exists(), reason="the published results are not part of the project")
@pytest.mark.parametrize(
    ("name", "terms"),
    [
        ("football-epl-2013-14", {"tie_breaks": ["td_difference", "td_for"]}),
        (
            "rdvbb-2003",
            {"win": 5, "draw": 2, "narrow_loss": 1, "tie_breaks": ["td_difference", "cas_for"]},
        ),
    ],
)
def test_published_results_give_the_published_order(league, name, terms):
    bring(league, (SHARED / f"{name}.csv").read_bytes())
    Season.objects.update(stored_terms=terms)
    published = json.loads((SHARED / f"{name}.expected.json").read_text("utf-8"))
    assert [(str(row.team), row.points) for row in standings(Season.objects.get())] == [
        (unescape(row["team"]), row["points"]) for row in published
    ]


def test_a_naf_report_names_teams_after_coaches(league):
    bring(league, sample("naf.xml"))
    assert dict(Team.objects.values_list("name", "race")) == {"Jörg": "Khemri", "Inès": "Wood Elf"}
    assert scores(league) == ["Jörg v Inès 1-3", "Inès v Jörg"]
    assert Match.objects.earliest("pk").home_cas == 3


def test_a_result_fills_its_fixture_and_touches_no_ledger(cast):
    rows = sum(model.objects.count() for model in ledgers())
    job = bring(cast.league, "round,home,away,score,conceded\n1,RAVENS,mudlarks,0-2,Ravens")
    match = Match.objects.get()
    assert (match.pk, match.home_td, match.conceded, match.ground) == (
        cast.match.pk,
        2,
        "away",
        None,
    )
    assert "The home team is still Mudlarks" in notes(job)
    assert sum(model.objects.count() for model in ledgers()) == rows
    assert audit(cast.league) == []


def test_a_voided_match_can_be_given_a_result_again(cast):
    bring(cast.league, HEADER + "1,,Mudlarks,Ravens,1-0")
    void_match(cast.act(), cast.match, "Wrong week")
    bring(cast.league, HEADER + "1,,Mudlarks,Ravens,3-0")
    assert (scores(cast.league), audit(cast.league)) == (["Mudlarks v Ravens 3-0"], [])


def test_a_match_that_is_being_played_takes_no_result(cast):
    Match.objects.update(status="live")
    job = bring(cast.league, HEADER + "1,,Mudlarks,Ravens,1-0\n2,,Ravens,Newts,1-0")
    assert "has already been started" in faults(job)[0]
    assert not Team.objects.filter(name="Newts").exists()


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (",,A,B,1-0\n,,A,B,1-0", ",,A,B,1-0\n,,A,B,1-0", ["A v B 1-0"] * 2),
        (",,A,B,1-0", ",,A,B,1-0\n,,A,B,1-0", ["A v B 1-0"] * 2),
        ("1,,A,B,1-0", "2,,A,B,1-0", ["A v B 1-0"] * 2),
        (",2024-03-01,A,B,1-0", ",2024-03-08,A,B,1-0", ["A v B 1-0"] * 2),
        (",,A,B,1-1", ",,B,A,1-1", ["A v B 1-1", "B v A 1-1"]),
        ("1,,A,B,2-1", "1,,B,A,1-2", ["A v B 2-1"]),
        (",,A,B,1-0", "4,2024-03-01,A,B,1-0", ["A v B 1-0"]),
        (",,A,B,1-0", ",,A,B,3-3\n,,A,B,1-0", ["A v B 1-0", "A v B 3-3"]),
        (",2024-03-01,A,B,", ",2024-03-09,A,B,2-0", ["A v B 2-0"]),
        ("1,,A,B,\n5,,A,B,", "5,,A,B,2-0", ["A v B", "A v B 2-0"]),
        ("1,,A,B,2-0", "1,,A,B,", ["A v B 2-0"]),
        ("1,,A,B,2-0", "Final,,A,B,2-0", ["A v B 2-0"] * 2),
    ],
)
def test_a_second_file_adds_only_what_is_new(league, first, second, expected):
    for rows in (first, second, first, second):
        assert faults(bring(league, HEADER + rows)) == []
    assert scores(league) == expected


MEETINGS = st.builds(
    MatchKey,
    st.just("Spring"),
    st.just("league"),
    st.sampled_from("AB"),
    st.sampled_from("AB"),
    st.none() | st.integers(1, 2),
    st.sampled_from([(), (date(2024, 3, 1),), (date(2024, 3, 2),)]),
    st.none() | st.tuples(st.integers(0, 1), st.integers(0, 1)),
).filter(lambda facts: facts.home != facts.away)


@given(st.lists(MEETINGS, max_size=8), st.randoms())
def test_the_same_rows_in_any_order_are_all_known(held, random):
    rows = random.sample(held, len(held))
    assert [kind for _, kind in pair_up(rows, held).values()] == ["same"] * len(held)


def test_a_differing_result_is_neither_doubled_nor_overwritten(league):
    bring(league, HEADER + "1,,A,B,1-0")
    later = HEADER + "1,,A,B,2-0\n2,,B,A,0-0"
    assert faults(bring(league, later)) == ["Row 2: A v B is 1-0 in the league, and 2-0 here."]
    assert scores(league) == ["A v B 1-0"]
    bring(league, later, differing="keep")
    assert scores(league) == ["A v B 1-0", "B v A 0-0"]
    bring(league, later, differing="add")
    assert scores(league) == ["A v B 1-0", "B v A 0-0", "A v B 2-0"]


@pytest.mark.parametrize("order", [1, -1])
def test_teams_only_in_past_seasons_are_retired_in_either_order(league, order):
    files = [("Old", "1,2019-05-01,Dodos,Larks,1-0"), ("New", "1,2024-05-01,Larks,Newts,1-0")]
    for season, row in files[::order]:
        bring(league, HEADER + row, season=season)
    assert [season.name for season in Season.objects.all()] == ["Old", "New"]
    assert [team.name for team in Team.objects.filter(retired=True)] == ["Dodos"]
    assert [ground.name for ground in Ground.objects.all()] == ["Larks Park", "Newts Park"]
    bring(league, HEADER + "2,2024-05-08,Dodos,Newts,", season="New")
    assert not Ground.objects.get(name="Dodos Park").team.retired


@pytest.mark.parametrize(("when", "current"), [("", "Spring"), ("current", "Other")])
def test_undated_results_do_not_displace_a_running_season(cast, when, current):
    bring(cast.league, HEADER + "1,,Dodos,Ravens,1-0", season="Other", when=when)
    assert Season.objects.filter(league=cast.league).last().name == current
    assert [team.name for team in Team.objects.filter(retired=True)] == ["Dodos"] * (not when)


def test_a_season_column_spreads_the_rows(league):
    text = "season,home,away,score\nOne,A,B,1-0\nTwo,A,C,1-0\n,A,C,2-0"
    assert faults(bring(league, text, season="")) == [
        "Row 4: Which season do these matches belong to?"
    ]
    bring(league, text, season="two")
    assert [m.season.name for m in Match.objects.order_by("pk")] == ["One", "Two", "Two"]


def test_names_are_matched_and_the_match_is_remembered(cast):
    text = HEADER + "7,,Mudlarks FC,Rävens,1-0\n8,,Ravenss,Mudlarks,0-0"
    job = bring(cast.league, text, teams={"Mudlarks FC": "Mudlarks"})
    assert "“Rävens” is matched to Ravens" in notes(job)
    assert "“Ravenss” looks like Ravens" in notes(job)
    bring(cast.league, text)
    assert scores(cast.league)[1:] == ["Mudlarks v Ravens 1-0", "Ravenss v Mudlarks 0-0"]
    unknown = bring(cast.league, HEADER + "9,,X,Y,1-0", teams={"X": "Nobody"})
    assert "There is no team “Nobody”" in faults(unknown)[0]


def test_a_result_of_today_is_known_again_tomorrow(league):
    now = timezone.now()
    text = f"{HEADER},{now.date()},A,B,1-0"
    bring(league, text, at=now)
    bring(league, text, at=now + timedelta(days=1))
    assert scores(league) == ["A v B 1-0"]


@pytest.mark.parametrize("fixtures", [0, 100, 200])
def test_a_row_costs_no_query_of_its_own(league, fixtures):
    bring(league, HEADER + "0,,A,B,1-0\n" + "".join(f"{n + 1},,A,B,\n" for n in range(fixtures)))
    with CaptureQueriesContext(connection) as queries:
        bring(league, HEADER + "".join(f"{n},,A,B,1-0\n" for n in range(201)))
    # SQLite takes some dozens of rows to a statement.
    assert len(queries) < 60
    assert scores(league) == ["A v B 1-0"] * 201
    assert audit(league) == []


def test_another_league_is_left_alone(cast):
    other = make_league("third")
    bring(other, HEADER + "1,,Mudlarks,Ravens,1-0")
    assert scores(cast.league) == ["Mudlarks v Ravens"]
    assert other == Match.objects.get(status="played").home.league


def test_a_bad_cell_does_not_hide_what_the_league_objects_to(league):
    bring(league, HEADER + "1,,Aa,Bb,1-0")
    job = bring(league, HEADER + "1,,Aa,Bb,2-0\n2,,Cc,Dd,lots\n3,,Ee,Ff,1-1")
    assert sorted(fault[:5] for fault in faults(job)) == ["Row 2", "Row 3"]
    assert scores(league) == ["Aa v Bb 1-0"]
    assert Team.objects.count() == 2


def test_a_deadline_that_differs_is_noted(league):
    bring(league, "Round,Date,Home,Away\n1,2031-03-14,Owls,Bats")
    job = bring(league, "Round,Date,Home,Away\n1,2031-04-20,Owls,Bats")
    assert "Row 2: The league has Owls v Bats with another deadline" in notes(job)
    assert str(Match.objects.get().deadline) == "2031-03-14"


def test_a_result_that_returns_in_another_stage_is_noted(league):
    bring(league, "Round,Home,Away,Score\n1,Owls,Bats,2-1")
    job = bring(league, "Round,Home,Away,Score,Stage\n1,Owls,Bats,2-1,friendly")
    assert "Row 2: The league has Owls v Bats with this score in another stage" in notes(job)


def test_a_matched_name_is_noted(league):
    job = bring(league, "Home,Away\nOwls,Bats\nBats,Owls FC", teams={"Owls FC": "Owls"})
    assert "“Owls FC” is matched to Owls" in notes(job)


def test_a_row_that_names_a_fixture_the_other_way_round_is_turned_whole(league):
    top = "Round,Home,Away,Score,Casualties,Conceded,Winner\n"
    bring(league, top + "1,Owls,Bats,,,,\n2,Owls,Bats,,,,")
    rows = top + "1,Bats,Owls,2-0,3-1,Owls,\n2,Bats,Owls,1-1,0-2,,Bats"
    assert faults(bring(league, rows)) == []
    figures = ("home__name", "home_td", "away_td", "home_cas", "away_cas", "conceded", "winner")
    assert list(Match.objects.order_by("round").values_list(*figures)) == [
        ("Owls", 0, 2, 1, 3, "home", "away"),
        ("Owls", 1, 1, 2, 0, "", "away"),
    ]
    assert notes(bring(league, rows)) == ""
    other = top + "1,Bats,Owls,3-0,,,"
    assert "is 0-2 in the league, and 0-3 here" in notes(bring(league, other, differing="add"))
    assert Match.objects.values_list(*figures[:3]).latest("pk") == ("Bats", 3, 0)


def test_a_new_current_season_does_not_end_one_around_a_match_that_is_under_way(db):
    cast = make_cast()
    Scripted(cast.match).start(weather=7)
    file = "home,away,score\nMudlarks,Ravens,1-0\n"
    (fault,) = faults(bring(cast.league, file, season="Next", when="current"))
    assert "Mudlarks v Ravens is not finished" in fault
    assert Season.objects.count() == 1
    assert faults(bring(cast.league, file, season="Long ago", when="past")) == []
