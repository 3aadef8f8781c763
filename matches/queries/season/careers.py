from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet

from matches.models import Match, Stage, Status
from matches.queries.season.standings import AS_PLAYED
from matches.rules.season.careers import PastResult
from matches.rules.season.table import outcome_for


def _played_by(team_ids: Collection[int]) -> QuerySet[Match, Any]:
    played = Match.objects.filter(Q(home__in=team_ids) | Q(away__in=team_ids), status=Status.PLAYED)
    counted = played.exclude(stage=Stage.FRIENDLY).order_by(*AS_PLAYED)
    return counted.values_list("home", "away", "home_td", "away_td", "winner", "conceded")


def results_of(team_ids: Collection[int]) -> list[PastResult]:
    """These teams' results in every season and competition, oldest first.

    Friendlies are left out.
    """
    return [
        PastResult(team, opponent, outcome_for(side, winner, conceded), scored, let_in)
        for home, away, home_td, away_td, winner, conceded in _played_by(team_ids)
        for side, team, opponent, scored, let_in in (
            ("home", home, away, home_td, away_td),
            ("away", away, home, away_td, home_td),
        )
        if team in team_ids
    ]
