from django.db.models import QuerySet

from league.core.models import League
from league.core.rules.refusal import Refusal
from matches.models import Season


def newest_first(league: League | int) -> QuerySet[Season]:
    return Season.objects.filter(league=league).order_by("-started_at", "-id")


def latest_season_id(league_id: int) -> int | None:
    return newest_first(league_id).values_list("pk", flat=True).first()


def latest_season(league: League) -> Season | None:
    return newest_first(league).first()


def refuse_if_over(league: League, season: Season) -> None:
    if season != latest_season(league):
        raise Refusal("%(season)s is over.", season=season)
