"""`python -m tests.benchmarks.locks.seed`: the leagues in which the long jobs are done."""

import django


def seed():
    from league.core.models import Membership, Role, User
    from league.rulebooks.actions import publish_rules
    from league.rulebooks.queries import current_rules
    from tests.builders import act_in, make_league, make_team
    from tests.pitches.simulation import intricate

    boss = User.objects.create(username="boss", password=User.objects.first().password)
    leagues = {}
    for slug, teams in {"history": 0, "sixty": 60, "odd": 2, "odder": 2}.items():
        league = leagues[slug] = make_league(slug, founder=None, edition="bb2025")
        Membership.objects.create(league=league, user=boss, role=Role.COMMISSIONER)
        with act_in(league).locked():
            for n in range(teams):
                make_team(league, f"Club {n}")
    for slug, wear in (("odd", ""), ("odder", "10d100")):
        rules = intricate(current_rules(leagues[slug]), wear)
        publish_rules(act_in(leagues[slug]), rules, "Rows that call rows")


if __name__ == "__main__":
    django.setup()
    seed()
