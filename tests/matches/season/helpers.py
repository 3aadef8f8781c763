from matches.actions.results import Result, record_result
from matches.models import Match
from matches.queries.standings import standings
from matches.rules.sides import BySide
from tests.builders import act_in, make_team


def make_teams(league, names, players=0):
    return [make_team(league, name, players=players) for name in names]


def give_result(match, home, away, **details):
    act = act_in(match.league)
    record_result(act, match, Result(BySide(home, away), act.at, **details), "import")


def beat(season, winner, loser, score=(1, 0)):
    """Give the next fixture between two teams, named in either order, a result."""
    names = (winner, loser)
    left = Match.objects.filter(season=season, status="scheduled").order_by("round")
    match = left.filter(home__name__in=names, away__name__in=names).first()
    give_result(match, *(score if match.home.name == winner else score[::-1]))
    return match


def points(season):
    return [(row.team, row.points) for row in standings(season)]
