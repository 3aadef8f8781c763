"""The one way in which pages are remembered.

On a match night a cause is written every moment, and few of them change more than a score. So
each part of a page is kept under a stamp, for as long as what it shows cannot have changed. The
stamps are read from the database, so every process agrees.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from django.core.cache import cache
from django.template.loader import render_to_string
from django.utils import timezone

from league.core.models import Cause, League
from league.rulebooks.rules.editions import EDITIONS, EditionName
from league.teams.models import Team
from matches.models import Match, Status
from matches.models.fixtures import period_of
from matches.queries.season.nights import evening_of
from pitches.models import Ground

T = TypeVar("T")

_SHOWN = ("pk", "home__name", "away__name", "home_td", "away_td", "half", "ground__name")
_COACHES = ("home__coach", "away__coach")
# Whatever a match changes for good on a team or its ground is in one of these columns.
_LASTING = [
    f"{relation}__{field.name}"
    for relation, model in (("ground", Ground), ("home", Team), ("away", Team))
    for field in model._meta.fields
]
_PLAYING = (
    Match.objects.filter(status=Status.LIVE)
    .order_by("started_at")
    .values_list(*_SHOWN, *_COACHES, "home__edition", *_LASTING)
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
    edition: EditionName = "crp"

    @property
    def period(self) -> str:
        return period_of(self.half, EDITIONS[self.edition])


class PageCache:
    """Gives the live matches, and the stamps under which to remember things."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.now: datetime = timezone.now()

    @cached_property
    def _playing(self) -> list[tuple[Any, ...]]:
        return list(_PLAYING.filter(league=self.league))

    @cached_property
    def live(self) -> list[Live]:
        return [Live(*row[: len(Live._fields)]) for row in self._playing]

    def _latest_cause(self, outside: Sequence[int] = ()) -> object:
        causes = Cause.objects.filter(league=self.league).order_by("-pk")
        wanted = causes.exclude(event__match__in=outside) if outside else causes
        return wanted.values_list("pk", "recorded_at").first()

    @cached_property
    def untouched(self) -> object:
        """Holds until anything at all is done. It takes one query, and the others two."""
        return self._latest_cause()

    @cached_property
    def settled(self) -> object:
        """Holds until a match starts or stops, or anything is done outside the live ones."""
        ids, zone = [match.pk for match in self.live], self.league.zone
        # A deadline passes at midnight, and an agreed date at dawn.
        days = timezone.localdate(self.now, zone), evening_of(self.now, zone)
        return self._latest_cause(ids), ids, days

    @cached_property
    def worn(self) -> object:
        """Ends as well when a live match changes its pitch or one of its teams."""
        return self.settled, [row[len(Live._fields) :] for row in self._playing]

    @cached_property
    def timed(self) -> object:
        """Ends as well with the minute, for what falls due by the clock."""
        return self.worn, self.now.replace(second=0, microsecond=0)

    def remember(self, name: str, stamp: object, work: Callable[[], T]) -> T:
        """What `work` returns, done again whenever the stamp differs from last time."""
        key, stamp = f"{self.league.pk}:{name}", (stamp, self.league.slug, self.league.time_zone)
        kept: tuple[object, T] | None = cache.get(key)
        if kept is None or kept[0] != stamp:
            kept = stamp, work()
            cache.set(key, kept, timeout=None)
        return kept[1]

    def forget(self, name: str) -> None:
        cache.delete(f"{self.league.pk}:{name}")

    def render(
        self, template: str, stamp: object, context: Callable[[], Mapping[str, object]], of: int = 0
    ) -> str:
        """Drawn with no request. `of` is the reader, if the part is their own."""

        def draw() -> str:
            return render_to_string(template, {"league": self.league, **context()})

        return self.remember(f"{template}:{of}", stamp, draw)

    def scoreboard(self) -> str:
        return self.render("matches/play/_scoreboard.html", self.live, lambda: {"live": self.live})
