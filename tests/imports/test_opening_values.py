from datetime import UTC, datetime

import pytest

from league.core.models import Cause
from league.teams.actions.adjusting import adjust_team
from league.teams.models import Team
from pitches.models import Ground
from tests.imports.helpers import audit, bring, faults, notes, sample


@pytest.mark.parametrize("order", [1, -1])
def test_teams_and_grounds_in_either_order(league, order):
    for name in ["teams.csv", "grounds.csv"][::order]:
        assert faults(bring(league, sample(name), "openings", date="2024-06-01")) == []
    columns = ("name", "race", "treasury", "owed", "fan_factor", "ex_pro_coaches", "apothecary")
    assert set(Team.objects.values_list(*columns)) == {
        ("Mudlarks", "Human", 120_000, 0, 5, 0, True),
        ("Höllenhunde", "Chaos", 0, 30_000, 2, 1, False),
    }
    assert set(Ground.objects.values_list("name", "team__name", "roof", "wet", "cut")) == {
        ("The Wallow", "Mudlarks", "open", 7, 12),
        ("Der Zwinger", "Höllenhunde", "dome", 0, 20),
        ("Common Field", None, "indoor", 2, 4),
    }
    causes = Cause.objects.count()
    for name in ("teams.csv", "grounds.csv"):
        bring(league, sample(name), "openings", date="2024-06-01")
    assert (Cause.objects.count(), audit(league)) == (causes, [])


def test_what_happened_after_the_date_counts_on_top(cast):
    later = cast.act(at=datetime(2024, 7, 1, tzinfo=UTC))
    adjust_team(later, cast.home, {"treasury": 50_000}, "A sponsor")
    job = bring(cast.league, 'Team;Treasury\nmudlarks;"100.000"', "openings", date="2024-06-01")
    assert Team.objects.get(pk=cast.home.pk).treasury == 150_000
    assert "today are: Treasury 150,000" in notes(job)


@pytest.mark.parametrize("cell", ["120", "120.0", "120,00"])
def test_a_small_treasury_is_asked_about(league, cell):
    text = f"Team;Treasury\nGitz;{cell}"
    assert list(bring(league, text, "openings").found.questions) == ["money"]
    bring(league, text, "openings", money="thousands")
    assert Team.objects.get().treasury == 120_000


@pytest.mark.parametrize(
    ("rows", "choices", "cause"),
    [
        ("Bog,Gitz,open,21", {}, "Row 3, cell D3: “21” is not a whole number from 0 to 20"),
        ("Bog,Gitz,tent,1", {}, "is not a roof"),
        ("field,Gitz,open,1", {}, "is also in an earlier row (Row 2)"),
        ("Ravens Park,Mudlarks,open,1", {}, "is not the ground of Mudlarks"),
        ("Bog,Gitz,open,1", {"date": "2099-01-01"}, "to today"),
    ],
)
def test_one_bad_row_stops_all(cast, rows, choices, cause):
    job = bring(cast.league, f"ground,team,roof,cut\nField,,open,3\n{rows}", "openings", **choices)
    assert cause in faults(job)[0]
    assert Ground.objects.count() == 2


def test_a_team_in_a_match_takes_no_values(cast):
    Team.objects.update(playing=Cause.objects.first())
    assert "are in a match" in faults(bring(cast.league, "team,ff\nRavens,4", "openings"))[0]


def test_a_row_with_no_name_says_which_it_needs(league):
    job = bring(league, "Team,Ground,Treasury,Roof,Cut\n,,,dome,3\n,Fen,5000,dome,3", "openings")
    assert [fault.split("names ")[1] for fault in faults(job)] == ["no team or ground.", "no team."]
