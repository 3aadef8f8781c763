"""The one way in which pages are remembered.

On a match night a cause is written every moment, and few of them change more than a score. So
each part of a page is kept under a stamp, for as long as what it shows cannot have changed. The
stamps are read from the database, so every process agrees.
"""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from django.core.cache import cache
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from league.core.models import Cause, League
from league.core.prepared import Prepared
from league.rulebooks.rules.editions import EDITIONS, EditionName
from league.teams.models import Team
from matches.models import Match, Status
from matches.models.fixtures import period_of
from matches.queries.season.nights import evening_of
from pitches.models import Ground

K = TypeVar("K")
T = TypeVar("T")

_SHOWN = ("pk", "home__name", "away__name", "home_td", "away_td", "half", "ground__name")
_COACHES = ("home__coach", "away__coach")
# Whatever a match changes for good on a team or its ground is in one of these columns.
_LASTING = [
    f"{relation}__{field.name}"
    for relation, model in (("ground", Ground), ("home", Team), ("away", Team))
    for field in model._meta.fields
]


@Prepared
def _being_played(league: League) -> QuerySet[Match, Any]:
    live = Match.objects.filter(league=league, status=Status.LIVE).order_by("started_at")
    return live.values_list(*_SHOWN, *_COACHES, "home__edition", *_LASTING)


@Prepared
def _latest_cause(league: League, outside: list[int] | None) -> QuerySet[Cause, Any]:
    causes = Cause.objects.filter(league=league).order_by("-pk")
    wanted = causes if outside is None else causes.exclude(event__match__in=outside)
    return wanted.values_list("pk", "recorded_at")[:1]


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
        return _being_played(self.league)

    @cached_property
    def live(self) -> list[Live]:
        return [Live(*row[: len(Live._fields)]) for row in self._playing]

    @cached_property
    def untouched(self) -> object:
        """Holds until anything at all is done. It takes one query, and the others two."""
        return _latest_cause(self.league, None)

    @cached_property
    def settled(self) -> object:
        """Holds until a match starts or stops, or anything is done outside the live ones."""
        ids, zone = [match.pk for match in self.live], self.league.zone
        # A deadline passes at midnight, and an agreed date at dawn.
        days = timezone.localdate(self.now, zone), evening_of(self.now, zone)
        return _latest_cause(self.league, ids or None), ids, days

    @cached_property
    def worn(self) -> object:
        """Ends as well when a live match changes its pitch or one of its teams."""
        return self.settled, [row[len(Live._fields) :] for row in self._playing]

    @cached_property
    def scored(self) -> object:
        """Ends as well when the score or the half of a live match changes."""
        return self.worn, self.live

    @cached_property
    def timed(self) -> object:
        """Ends as well with the minute, for what falls due by the clock."""
        return self.worn, self.now.replace(second=0, microsecond=0)

    def remember(self, name: str, stamp: object, work: Callable[[], T]) -> T:
        """What `work` returns, done again whenever the stamp differs from last time."""
        return self.remember_each(name, {0: stamp}, lambda _: [work()])[0]

    def remember_each(
        self, name: str, stamps: Mapping[K, object], work: Callable[[list[K]], Iterable[T]]
    ) -> list[T]:
        """Of several things, each with its own stamp. `work` is given those that have changed."""
        key, setting = f"{self.league.pk}:{name}", (self.league.slug, self.league.time_zone)
        kept: dict[K, tuple[object, T]] = cache.get(key, {})
        stale = [k for k in stamps if k not in kept or kept[k][0] != (stamps[k], setting)]
        if stale:
            for each, made in zip(stale, work(stale), strict=True):
                kept[each] = (stamps[each], setting), made
            cache.set(key, {each: kept[each] for each in stamps}, timeout=None)
        return [kept[each][1] for each in stamps]

    def forget(self, name: str) -> None:
        cache.delete(f"{self.league.pk}:{name}")

    def render(
        self,
        template: str,
        stamp: object,
        context: Callable[[], Mapping[str, object]],
        of: object = "",
    ) -> str:
        """Drawn with no request. `of` tells it from others of that template, as by its reader."""

        def draw() -> str:
            return render_to_string(template, {"league": self.league, **context()})

        return self.remember(f"{template}:{of}", stamp, draw)

    def scoreboard(self) -> str:
        return self.render("matches/play/_scoreboard.html", self.live, lambda: {"live": self.live})
