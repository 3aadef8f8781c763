"""A row of a results table, once it has been read."""

from dataclasses import dataclass
from datetime import date

SIDES = ("home", "away")


@dataclass(slots=True)
class Meeting:
    where: str
    home: str
    away: str
    season: str = ""
    round: int | None = None
    stage: str = "league"
    # When it was played, or for a fixture when it is due.
    day: date | None = None
    touchdowns: tuple[int, int] | None = None
    casualties: tuple[int, int] | None = None
    # "home", "away" or "both".
    conceded: str = ""
    # Who won although the score is level.
    winner: str = ""
    called_off: bool = False
    coaches: tuple[str, str] = ("", "")
    races: tuple[str, str] = ("", "")
