from matches.actions.seasons import start_season
from matches.queries.seasons import latest_season
from tests.builders import act_in, make_league
from tests.matches.season.helpers import beat, make_teams, points


def test_a_season_starts_as_a_double_round_robin_of_all_active_teams(db):
    league = make_league()
    make_teams(league, "ABC")
    season = start_season(act_in(league))
    assert (season.name, season.matches.count()) == ("Season 1", 6)
    assert latest_season(league) == season
    beat(season, "C", "A", (2, 0))
    beat(season, "B", "A", (1, 1))
    assert points(season) == [("C", 3), ("B", 1), ("A", 1)]
