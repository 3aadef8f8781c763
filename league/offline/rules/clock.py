"""A phone's clock may be wrong."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from league.core.rules.times import A_MOMENT


def believable(
    times: Iterable[datetime], after: datetime, now: datetime
) -> dict[datetime, datetime]:
    """For each time, one between `after` and `now`, in order, and as far apart if it can."""
    ordered, held = sorted(set(times)), {}
    ahead = max(ordered[-1] - now, timedelta(0)) if ordered else timedelta(0)
    for time in ordered:
        after = held[time] = max(time - ahead, after + A_MOMENT)
    return held
