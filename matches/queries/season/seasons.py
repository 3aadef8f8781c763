from django.db.models import QuerySet

from league.core.models import League
from league.core.prepared import Prepared
from league.core.rules.refusal import Refusal
from matches.models import Season


def newest_first(league: League | int) -> QuerySet[Season]:
    return Season.objects.filter(league=league).order_by("-started_at", "-id")


@Prepared
def _latest(league: League | int) -> QuerySet[Season]:
    return newest_first(league)[:1]


def latest_season_id(league_id: int) -> int | None:
    latest = _latest.first(league_id)
    return latest.pk if latest else None


def latest_season(league: League) -> Season | None:
    return _latest.first(league)


def refuse_if_over(league: League, season: Season) -> None:
    if season != latest_season(league):
        raise Refusal(f"{season} is over.")
