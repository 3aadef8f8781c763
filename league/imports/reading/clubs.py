"""What a team has apart from its players, as team sheets and tables of teams state it."""

from collections.abc import Callable
from functools import partial

from league.imports.reading import values
from league.imports.reading.vocabulary import vocabulary

CLUB_TITLES = vocabulary("club") | vocabulary("club_on_a_sheet")
_count = partial(values.whole, most=99)
# The accounts that are no sums of gold, each with its reader.
COUNTS: dict[str, Callable[[str], int | None]] = {
    "fan_factor": _count,
    "rerolls": _count,
    "cheerleaders": _count,
    "assistant_coaches": _count,
    "ex_pro_coaches": _count,
    "apothecary": values.flag,
}
UNITS = {"thousands": "Thousands of gold pieces", "gold": "Gold pieces"}
