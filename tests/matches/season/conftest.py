import pytest

from matches.actions.season.seasons import start_season
from tests.builders import act_in, make_league, make_user
from tests.matches.season.helpers import Site, make_teams


@pytest.fixture
def boss(db):
    """The commissioner's view of a league with the teams A to D and no season."""
    user = make_user("boss")
    league = make_league(founder=user)
    site = Site(league, user)
    site.teams = dict(zip("ABCD", make_teams(league, "ABCD"), strict=True))
    return site


@pytest.fixture
def season(boss):
    return start_season(act_in(boss.league))
