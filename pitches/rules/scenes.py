"""What stands over and around a pitch."""

from typing import NamedTuple

from league.core.rules.terms import term
from league.core.rules.translation import pgettext
from league.rulebooks.rules.base import ROOFS, Roof, Track
from league.rulebooks.rules.book import Rules


class Scene(NamedTuple):
    roof: Roof = "open"
    # The translated name of the climate, where the league has climates and this one does anything.
    climate: str = ""
    # That climate's own track, for which the surroundings are drawn.
    track: Track | None = None

    def __str__(self) -> str:
        return f"{ROOFS[self.roof]}, {self.climate}" if self.climate else ROOFS[self.roof]


def scene_of(roof: Roof, climate: str, rules: Rules) -> Scene:
    if roof != "open" or not rules.climates:
        return Scene(roof)
    own = rules.climate(climate)
    if own is None:
        return Scene(roof, pgettext("rulebook", "Temperate"))
    return Scene(roof, term(own.name), own.track)
