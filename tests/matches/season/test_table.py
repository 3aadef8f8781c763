import json
from html import unescape
from pathlib import Path

import pytest

from matches.models import Docking, Season
from matches.queries.season.standings import standings
from matches.rules.season.table import StandingsRow, ranked, tally
from matches.rules.season.terms import TIE_BREAKS, Bonus, Terms
from tests.imports.helpers import bring
from tests.matches.season.helpers import beat, points, refused

SHARED = Path(__file__).parents[4] / "shared" / "imports"


def table(*results, conceded="", source="live", **terms):
    """A result is "AB 21", or with casualties "AB 21 03"."""
    rows, played = {}, []
    for result in results:
        (home, away), score, casualties = (*result.split(), "00")[:3]
        rows |= {name: StandingsRow(ord(name), name) for name in (home, away)}
        winner = "" if score[0] == score[1] else "home" if score[0] > score[1] else "away"
        figures = map(int, score + casualties)
        played.append((ord(home), ord(away), *figures, winner, conceded, source))
    tally(rows.values(), played, Terms(**terms))
    return ranked(rows.values(), Terms(**terms))


def scored(*results, **options):
    return {row.team: row.points for row in table(*results, **options)}


def test_points_for_narrow_losses_concessions_and_bonuses():
    assert scored("AB 21", "CD 20", narrow_loss=1) == {"A": 3, "B": 1, "C": 3, "D": 0}
    assert scored("AB 21", narrow_loss=1, concession=-2, conceded="away") == {"A": 3, "B": -2}
    bonuses = {"touchdowns": Bonus(1, 3), "casualties": Bonus(2, 2, repeats=True)}
    assert scored("AB 62 15", **bonuses) == {"A": 4, "B": 4}
    assert scored("AB 30", **bonuses, conceded="away", source="forfeit") == {"A": 3, "B": 0}
    assert scored("AB 10", "CD 00", shutout=1) == {"A": 4, "B": 0, "C": 2, "D": 2}


@pytest.mark.parametrize(
    ("key", "results", "figures"),
    [
        ("td_difference", ["BX 20", "AY 32"], "+2 to +1"),
        ("td_for", ["BX 32", "AY 20"], "3 to 2"),
        ("td_against", ["BX 10", "AY 41"], "0 to 1"),
        ("cas_difference", ["BX 10 11", "AY 10 23"], "0 to -1"),
        ("cas_for", ["BX 10 25", "AY 10 10"], "2 to 1"),
        ("cas_against", ["BX 10 01", "AY 10 52"], "1 to 2"),
        ("won", ["BX 10", "AX 00", "AY 00", "AZ 00"], "1 to 0"),
        ("opponents_points", ["BX 10", "AY 10", "XZ 00"], "1 to 0"),
    ],
)
def test_each_tie_break_parts_two_teams_and_says_so(key, results, figures):
    first, second = table(*results, tie_breaks=(key,))[:2]
    assert (first.team, second.team) == ("B", "A")
    assert first.parted == f"Above A on {TIE_BREAKS[key]}, {figures}"


def test_head_to_head_outranks_a_later_tie_break():
    rows = table("BA 10", "AX 90", tie_breaks=("head_to_head", "td_difference"))
    assert rows[0].parted == "Above A on head-to-head points, 3 to 0"


def test_three_teams_level_make_a_mini_table_of_their_own_matches():
    results = ["AB 10", "BC 30", "CA 20", "AX 90", "BX 10", "CX 10"]
    rows = table(*results, tie_breaks=("head_to_head",))
    # B is +2, and A and C are both -1; C beat A.
    assert [row.team for row in rows] == list("BCAX")
    assert [row.parted for row in rows[:2]] == [
        "Above C on head-to-head touchdown difference among the 3 teams level, +2 to -1",
        "Above A on head-to-head points, 3 to 0",
    ]


def test_the_commissioner_edits_points_and_tie_breaks_for_one_season(boss, season):
    beat(season, "B", "C", (3, 2))
    beat(season, "A", "D", (2, 0))
    assert "Above B on touchdown difference, +2 to +1" in boss.text("standings")
    boss.send("season_points", season, win=5, narrow_loss=1, shutout=2, tie_break_1="td_for")
    season.refresh_from_db()
    assert points(season)[0] == ("A", 7)
    assert "+2 for letting in no touchdown" in boss.text("standings")
    boss.send("season_points", season, shutout="")
    season.refresh_from_db()
    assert points(season) == [("B", 5), ("A", 5), ("C", 1), ("D", 0)]
    assert "Above A on touchdowns scored, 3 to 2" in boss.text("standings")
    assert refused(boss.send("season_points", season, tie_break_3="td_for"), "already higher")
    assert refused(boss.send("season_points", season, touchdowns_needs=0), "greater than")

    boss.save("new_season")
    following = Season.objects.last()
    assert following.terms == season.terms
    boss.send("season_points", following, win=2)
    assert "win 5" in boss.text("standings", season=season.pk)


def test_points_are_docked_with_a_reason_and_given_back(boss, season):
    beat(season, "A", "B")
    boss.post("dock_points", season, team=boss.teams["A"].pk, points=4, reason="<i>Bribery</i>")
    assert points(season)[-1] == ("A", -1)
    assert "A lost 4 points: <i>Bribery</i>" in boss.text("standings")
    assert "Take back" in boss.text("manage_season", season)
    boss.post("lift_docking", Docking.objects.get())
    assert points(season)[0] == ("A", 3) and "Bribery" not in boss.text("standings")


@pytest.mark.skipif(not SHARED.exists(), reason="the published tables are not part of the project")
@pytest.mark.parametrize(
    ("name", "terms"),
    [
        ("rdvbb-2003", {"win": 5, "draw": 2, "narrow_loss": 1, "tie_break_2": "cas_for"}),
        ("football-epl-2013-14", {"tie_break_2": "td_for"}),
    ],
)
def test_a_published_table_is_reproduced_with_its_own_points(boss, name, terms):
    bring(boss.league, (SHARED / f"{name}.csv").read_bytes())
    boss.send("season_points", Season.objects.get(), **terms)
    published = json.loads((SHARED / f"{name}.expected.json").read_text("utf-8"))
    rows = standings(Season.objects.get())
    assert [(row.rank, row.team, row.points) for row in rows] == [
        (row["rank"], unescape(row["team"]), row["points"]) for row in published
    ]
