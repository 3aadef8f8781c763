from django.db.models import QuerySet

from league.core.models import League
from league.core.prepared import Blank, Prepared
from league.core.rules.refusal import Refusal
from matches.models import Season

_NEWEST_FIRST = Season.objects.order_by("-started_at", "-id")
_LATEST = Prepared(_NEWEST_FIRST.filter(league=Blank("league")).values_list("pk")[:1])


def newest_first(league: League | int) -> QuerySet[Season]:
    return _NEWEST_FIRST.filter(league=league)


def latest_season_id(league_id: int) -> int | None:
    latest = _LATEST.first(league=league_id)
    return latest[0] if latest else None


def latest_season(league: League) -> Season | None:
    return newest_first(league).first()


def refuse_if_over(league: League, season: Season) -> None:
    if season != latest_season(league):
        raise Refusal(f"{season} is over.")
