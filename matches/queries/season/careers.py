from collections.abc import Collection

from django.db.models import Q

from matches.models import Match, Stage, Status
from matches.queries.season.standings import AS_PLAYED
from matches.rules.season.careers import Result
from matches.rules.season.table import outcome_for


def results_of(team_ids: Collection[int]) -> list[Result]:
    """Of every season and competition, the oldest first. Friendlies are left out."""
    played = Match.objects.filter(Q(home__in=team_ids) | Q(away__in=team_ids), status=Status.PLAYED)
    rows = (
        played.exclude(stage=Stage.FRIENDLY)
        .order_by(*AS_PLAYED)
        .values_list("home", "away", "home_td", "away_td", "winner", "conceded")
    )
    return [
        Result(team, opponent, outcome_for(side, winner, conceded), scored, let_in)
        for home, away, home_td, away_td, winner, conceded in rows
        for side, team, opponent, scored, let_in in (
            ("home", home, away, home_td, away_td),
            ("away", away, home, away_td, home_td),
        )
        if team in team_ids
    ]
