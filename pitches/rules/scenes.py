"""What stands over and around a pitch."""

from typing import NamedTuple

from league.rulebooks.rules.base import ROOFS, TEMPERATE, Roof, Track
from league.rulebooks.rules.book import Rules


class Scene(NamedTuple):
    roof: Roof = "open"
    # The name of the climate, where the league has climates and this one does anything.
    climate: str = ""
    # That climate's own track, for which the surroundings are drawn.
    track: Track | None = None

    def __str__(self) -> str:
        return f"{ROOFS[self.roof]}, {self.climate}" if self.climate else ROOFS[self.roof]


def scene_of(roof: Roof, climate: str, rules: Rules) -> Scene:
    if roof != "open" or not rules.climates:
        return Scene(roof)
    own = rules.climate(climate)
    return Scene(roof, own.name, own.track) if own else Scene(roof, TEMPERATE.title())
