"""`python -m tests.live.seed TABLES MATCHES`: a league in which that many matches can run at once.

Each table has two teams of its own, their coaches, and MATCHES fixtures between them.
"""

import json
import sys

import django

SLUG = "live"
PASSWORD = "a muddy pitch"


def seed(tables, matches):
    from django.contrib.auth.hashers import make_password

    from league.core.models import Membership, User
    from matches.actions.season.fixtures import add_fixture
    from matches.actions.season.seasons import create_season
    from tests.builders import FOUNDED, act_in, make_league, make_team

    league, hashed = make_league(SLUG), make_password(PASSWORD)
    act = act_in(league, at=FOUNDED)
    season = create_season(act, "Spring")
    for table in range(1, tables + 1):
        coaches, teams = [f"home{table}", f"away{table}"], []
        for username in coaches:
            coach = User.objects.create(username=username, password=hashed)
            Membership.objects.create(league=league, user=coach)
            teams.append(make_team(league, f"{username.title()} United", coach=coach, players=14))
        with act.locked():
            fixtures = [add_fixture(act, season, *teams, round=n + 1) for n in range(matches)]
        yield {"coaches": coaches, "paths": [f"/leagues/{SLUG}/matches/{m.pk}/" for m in fixtures]}


if __name__ == "__main__":
    django.setup()
    print(json.dumps(list(seed(*map(int, sys.argv[1:])))))
