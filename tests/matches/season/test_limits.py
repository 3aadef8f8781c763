"""A season has at most 5,000 fixtures."""

import pytest

from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import start_season
from matches.models import Match


def test_a_schedule_past_the_limit_is_refused_before_it_is_drawn(cast):
    teams = Team.objects.bulk_create(Team(league=cast.league, name=f"Club {n}") for n in range(104))
    # Two divisions of 52, home and away: 2 * 52 * 51.
    with pytest.raises(Refusal, match="5,000 fixtures, and this would make 5,304"):
        start_season(cast.act(), "Huge", divisions=[teams[:52], teams[52:]])
    assert Match.objects.count() == 1


def test_a_full_season_takes_no_more_and_still_opens(cast, client):
    fixture = {"league": cast.league, "season": cast.season, "home": cast.home, "away": cast.away}
    Match.objects.bulk_create(Match(**fixture) for _ in range(4998))
    add_fixture(cast.act(), cast.season, cast.away, cast.home)
    with pytest.raises(Refusal, match="this would make 5,001"):
        add_fixture(cast.act(), cast.season, cast.away, cast.home)
    assert client.get("/leagues/mud/fixtures/").status_code == 200
