"""What a ground has earned in gate money, and what being closed has cost it."""

from datetime import UTC, datetime
from math import ceil
from typing import NamedTuple

from django.db.models import Sum
from django.utils import timezone

from league.core.models import League
from league.pages.grounds.hosting import moved_from
from league.rulebooks.models import Rulebook
from league.rulebooks.queries import rules_of_digest
from matches.models import Match, Status
from matches.queries.season.ground_forecasts import Forecasts
from pitches.models import Ground
from pitches.rules.levels import STANDARD


class Takings(NamedTuple):
    fee: int
    earned: int
    # The matches that were due here and were played elsewhere, since there has been gate money.
    lost_matches: int
    # How many home matches pay for a new pitch, and how long that lasts. 0: none is for sale.
    pays_after: int
    new_life: str

    @property
    def lost(self) -> int:
        return self.fee * self.lost_matches


def takings_of(ground: Ground, forecasts: Forecasts) -> Takings | None:
    rules = forecasts.rules
    fee = rules.prices.gate(ground.roof_kind)
    if not (rules.options.gate_money and ground.team_id and fee):
        return None
    played = Match.objects.filter(league=ground.league_id, status=Status.PLAYED, counts=True)
    earned = played.filter(ground=ground).aggregate(gold=Sum("gate_money"))["gold"] or 0
    lost = played.filter(moved_from(ground), started_at__gte=_paid_since(forecasts.league))
    return Takings(
        fee,
        earned,
        lost.count(),
        ceil((rules.prices.new_pitch or 0) / fee),
        forecasts.of_pitch(ground.pitch._replace(levels=STANDARD)).life,
    )


def _paid_since(league: League) -> datetime:
    """When gate money was last turned on. A league that began with it has always had it."""
    versions = Rulebook.objects.filter(league=league).order_by("-number")
    since = timezone.now()
    for digest, published_at in versions.values_list("digest", "cause__effective_at"):
        if not rules_of_digest(digest).options.gate_money:
            return since
        since = published_at
    return datetime.fromtimestamp(0, UTC)
