"""A match as its paper score sheet has it: totals, with no order and no dice."""

from collections import Counter
from typing import Literal, TypeAlias

from msgspec.structs import replace

from matches.rules.log.state import Weather
from matches.rules.log.team_sheets import Stored
from matches.rules.sides import Side

What: TypeAlias = Literal[
    "score",
    "casualties",
    "deed",
    "injury",
    "skill",
    "grudge",
    "fans_won",
    "fans_lost",
    "standard",
    "lent",
    "wear",
    "gift",
    "petty_cash",
    "fame",
    "killer",
]


class Mark(Stored, frozen=True):
    """Something that a score sheet counts."""

    what: What
    # The team and the player that it belongs to. The pitch's marks have neither.
    side: Side = "home"
    serial: int = 0
    # The kind of deed, or the name of the casualty row, skill or track.
    name: str = ""


Tally: TypeAlias = Counter[Mark]


class Ending(Stored, frozen=True):
    # The worst of the match.
    weather: Weather = Weather()
    conceded: tuple[Side, ...] = ()
    penalised: bool = False
    shoot_out_winner: Side | None = None
    declines_gift: bool = False


class Awards(Stored, frozen=True):
    """What one team's sheet says of the rolls after the match. None is left to the dice."""

    mvps: tuple[int, ...] | None = None
    winnings: int | None = None
    fans: int | None = None
    # What those rolls go by, in an edition that asks. With no nominees, the usual are named.
    nominees: tuple[int, ...] = ()
    stalled: bool = False
    # The fair-weather fans of a match that was not begun here. 0 is left to the dice.
    turnout: int = 0
    # Who is credited with the touchdowns of a forfeit.
    scorers: tuple[int, ...] = ()

    @property
    def settles_any(self) -> bool:
        return (self.mvps, self.winnings, self.fans) != (None, None, None)

    @property
    def without_dice(self) -> "Awards":
        return replace(self, mvps=self.mvps or (), winnings=self.winnings or 0, fans=self.fans or 0)
