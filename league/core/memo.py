"""Work that holds until something happens in the league."""

from collections.abc import Callable
from typing import TypeVar

from django.core.cache import cache

from league.core.models import Cause, League

T = TypeVar("T")


def remembered(league: League, name: str, work: Callable[[], T]) -> T:
    """What `work` returns, done again only after the league's next cause.

    Every change that lasts has a cause, so this is never stale, whichever process acted.
    The work must not depend on the reader or the clock.
    """
    causes = Cause.objects.filter(league=league).order_by("-pk").values_list("pk", "recorded_at")
    return remembered_while(league, name, causes.first(), work)


def remembered_while(league: League, name: str, state: object, work: Callable[[], T]) -> T:
    """What `work` returns, done again whenever `state` differs from what it was last time."""
    stamp = state, league.slug, league.time_zone
    key = f"{league.pk}:{name}"
    kept: tuple[object, T] | None = cache.get(key)
    if kept is None or kept[0] != stamp:
        kept = stamp, work()
        cache.set(key, kept, timeout=None)
    return kept[1]
