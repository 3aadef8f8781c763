"""Following a position through the versions of a rulebook, in which it has only its name."""

from collections.abc import Iterable

from league.rulebooks.rules.rosters import Position, Race

_FIGURES = ("most", "cost", "ma", "st", "ag", "av", "skills", "normal", "double")


def _likeness(one: Position, other: Position) -> int:
    return sum(getattr(one, figure) == getattr(other, figure) for figure in _FIGURES)


def later_name(name: str, versions: Iterable[Race]) -> str:
    """What the position is called by the last of these versions of a race, oldest first.

    One that disappears has been renamed if a new one shares most of its figures.
    """
    position: Position | None = None
    beside: set[str] = set()
    for race in versions:
        found = race.position(name) or (race.position(position.name) if position else None)
        if position and not found:
            new = {p: _likeness(position, p) for p in race.positions if p.name not in beside}
            alike = [each for each in new if new[each] > len(_FIGURES) / 2]
            found = max(alike, key=new.__getitem__, default=None)
        if found:
            position, beside = found, {each.name for each in race.positions}
    return position.name if position else name
