"""What is read on every visit: the live matches, and whether the rest of a page still holds.

On a match night a cause is written every moment, and few of them change more than a score. So
pages remember each part for as long as what it shows cannot have changed.
"""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple, TypeVar

from django.utils import timezone

from league.core.memo import remembered_while
from league.core.models import Cause, League
from league.rulebooks.rules.base import TRACKS
from matches.models import Match, Status

T = TypeVar("T")

_SHOWN = ("pk", "home__name", "away__name", "home_td", "away_td", "half", "ground__name")
_COACHES = ("home__coach", "away__coach")
# All that other pages show of what a match changes for good before its whistle.
_LASTING = (
    *(f"ground__{field}" for field in (*TRACKS, "lent")),
    *(f"{side}__{field}" for side in ("home", "away") for field in ("fan_factor", "treasury")),
)


class Live(NamedTuple):
    pk: int
    home: str
    away: str
    home_td: int
    away_td: int
    half: int
    ground: str | None
    home_coach: int | None
    away_coach: int | None

    @property
    def period(self) -> str:
        return {0: "About to kick off", 1: "First half", 2: "Second half"}.get(
            self.half, "Overtime"
        )


class Pulse:
    """Two queries. Its stamps are for `remember`."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.now: datetime = timezone.now()
        playing = Match.objects.filter(league=league, status=Status.LIVE).order_by("started_at")
        rows = list(playing.values_list(*_SHOWN, *_COACHES, *_LASTING))
        self.live = [Live(*row[: len(Live._fields)]) for row in rows]
        ids = [match.pk for match in self.live]
        causes = Cause.objects.filter(league=league).exclude(event__match__in=ids)
        latest = causes.order_by("-pk").values_list("pk", "recorded_at").first()

        # Holds until a match starts or stops, or anything is done outside the live ones.
        self.settled = (latest, ids, timezone.localdate(self.now, league.zone))
        # Ends as well when a live match changes a pitch, a Fan Factor or a treasury.
        self.worn = (self.settled, [row[len(Live._fields) :] for row in rows])
        # Ends as well with the minute, for what falls due by the clock.
        self.timed = (self.worn, self.now.replace(second=0, microsecond=0))

    def remember(self, name: str, stamp: object, work: Callable[[], T]) -> T:
        return remembered_while(self.league, name, stamp, work)
