"""`python -m tests.benchmarks.locks.seed PART`: the large leagues, at that part of their size."""

import sys

import django


def seed(part):
    from league.core.bulk import insert_all
    from league.core.models import Membership, Role, User
    from league.rulebooks.actions import publish_rules
    from league.rulebooks.queries import current_rules
    from league.teams.models import Team
    from matches.actions.season.seasons import start_season
    from matches.rules.season.schedule import Plan
    from pitches.models import Ground
    from tests.builders import act_in, make_league, make_team
    from tests.pitches.simulation import intricate

    boss = User.objects.create(username="boss", password=User.objects.first().password)
    sizes = {"history": 0, "large": 512 * part, "cup": 200 * part, "thousand": 1000 * part}
    leagues = {slug: make_league(slug) for slug in (*sizes, "forty", "odd", "odder")}
    for slug, league in leagues.items():
        Membership.objects.create(league=league, user=boss, role=Role.COMMISSIONER)
        names = (f"Club {n}" for n in range(int(sizes.get(slug, 0))))
        insert_all(teams := [Team(league=league, name=name, race="Human") for name in names])
        insert_all(Ground(league=league, name=f"{team} Park", team=team) for team in teams)
    for slug, teams in (("forty", 40), ("odd", 2), ("odder", 2)):
        with act_in(leagues[slug]).locked():
            for n in range(teams):
                make_team(leagues[slug], f"Club {n}")
    start_season(act_in(leagues["cup"]), "Open", Plan(legs=0, open_play=True))
    for slug, wear in (("odd", ""), ("odder", "10d100")):
        rules = intricate(current_rules(leagues[slug]), wear)
        publish_rules(act_in(leagues[slug]), rules, "Rows that call rows")


if __name__ == "__main__":
    django.setup()
    seed(float(sys.argv[1]))
