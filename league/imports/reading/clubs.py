"""What a team has apart from its players, as team sheets and tables of teams state it."""

from collections.abc import Callable
from functools import partial

from league.core.rules.translation import Translated, gettext_noop
from league.imports.reading import values
from league.imports.reading.vocabulary import vocabulary

CLUB_TITLES = vocabulary("club") | vocabulary("club_on_a_sheet")
CLUB_FIELDS = Translated(
    {
        "team": gettext_noop("Team"),
        "race": gettext_noop("Race"),
        "coach": gettext_noop("Coach"),
        "treasury": gettext_noop("Treasury"),
        "owed": gettext_noop("Gold owed"),
        "fan_factor": "$fans",
        "rerolls": gettext_noop("Re-rolls"),
        "cheerleaders": gettext_noop("Cheerleaders"),
        "assistant_coaches": gettext_noop("Assistant coaches"),
        "ex_pro_coaches": gettext_noop("Ex-pro coaches"),
        "apothecary": gettext_noop("Apothecary"),
        "ground": gettext_noop("Ground"),
    }
)
_COUNTED = ("fan_factor", "rerolls", "cheerleaders", "assistant_coaches", "ex_pro_coaches")
# The accounts that are no sums of gold, each with its reader.
COUNTS: dict[str, Callable[[str], int | None]] = {
    **dict.fromkeys(_COUNTED, partial(values.whole, most=99)),
    "apothecary": values.flag,
}
# No player costs less, so a smaller figure is in thousands.
LEAST_IN_GOLD = 1000
UNITS = Translated(
    {"thousands": gettext_noop("Thousands of gold pieces"), "gold": gettext_noop("Gold pieces")}
)
