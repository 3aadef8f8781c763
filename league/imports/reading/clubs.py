"""What a team has apart from its players, as team sheets and tables of teams state it."""

from collections.abc import Callable
from functools import partial

from league.imports.reading import values
from league.imports.reading.vocabulary import vocabulary

CLUB_TITLES = vocabulary("club") | vocabulary("club_on_a_sheet")
_COUNTED = ("fan_factor", "rerolls", "cheerleaders", "assistant_coaches", "ex_pro_coaches")
# The accounts that are no sums of gold, each with its reader.
COUNTS: dict[str, Callable[[str], int | None]] = {
    **dict.fromkeys(_COUNTED, partial(values.whole, most=99)),
    "apothecary": values.flag,
}
# No player costs less, so a smaller figure is in thousands.
LEAST_IN_GOLD = 1000
UNITS = {"thousands": "Thousands of gold pieces", "gold": "Gold pieces"}
