"""All that a match asks of its edition. The house rules' code never asks which it is."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from league.core.rules.words import counted, gold, listed

if TYPE_CHECKING:
    from league.core.rules.cup import Cup
    from league.rulebooks.rules.book import Rules
    from league.rulebooks.rules.game import CasualtyRow
    from matches.rules.log import steps
    from matches.rules.log.state import Bench
    from matches.rules.log.team_sheets import Person, TeamSheet
    from matches.rules.log.teams import DeedKind
    from matches.rules.play.inducements import Purse
    from matches.rules.play.injuries import Reading, Wound
    from matches.rules.play.table import Table
    from matches.rules.sides import BySide, Side

StartStage: TypeAlias = Literal["teams", "weather", "crowd"]


class ForfeitPrize(NamedTuple):
    """What a team gets when it is left without an opponent."""

    touchdowns: int
    mvps: int
    gold: int
    # If there are any, the gold is paid for each point that they show.
    dice: str = ""

    def winnings(self, cup: Cup) -> int:
        return self.gold * (cup.roll("winnings", self.dice, "Winnings") if self.dice else 1)

    @property
    def words(self) -> str:
        gifts = [f"a {self.touchdowns}–0 win"]
        if self.gold:
            gifts.append(f"{self.dice} × " * bool(self.dice) + f"{gold(self.gold)} gold")
        if self.mvps:
            gifts.append(counted(self.mvps, "MVP award"))
        return f"A forfeit gives the other team {listed(gifts)}."


class Guide(NamedTuple):
    """The procedures in a line each, for the printed sheet and the forms."""

    crowd: str
    injury: str
    casualty: str
    mvp: str
    winnings: str
    fans: str
    concession: str
    too_few: str


@dataclass(frozen=True, kw_only=True)
class Edition:
    guide: Guide
    # Those that a coach notes down, in the order of the score sheet.
    deeds: tuple[DeedKind, ...]

    start_order: tuple[StartStage, ...]
    optional_gate: bool
    count_crowd: Callable[[Table], None]
    # What a side can spend, given both sheets with all that was ordered.
    purse: Callable[[Side, BySide[TeamSheet], BySide[steps.Order], Rules], Purse]
    # Whether a coach names a sum of petty cash. If not, it follows from his order.
    declares_petty_cash: bool
    # Whether a star whom both sides hire plays for both, and whether an apothecary treats one.
    shares_stars: bool
    treats_stars: bool

    # By how much a roll must pass the Armour to break it.
    armour_margin: int
    # What a 2d6 injury roll comes to for this player. It gets the pitch's modifiers too.
    read_injury: Callable[[Table, Person, int, Mapping[str, int]], Reading]
    # Gives a casualty its rows, unless the injury roll has.
    suffer_casualty: Callable[[Table, Wound], None]
    # The apothecary's roll: the row, and the dice in words.
    second_opinion: Callable[[Table, Wound], tuple[CasualtyRow, str]]
    # All that follows the apothecary, down to the player's place in the dugout.
    take_off: Callable[[Table, Wound], None]
    # Whether a casualty roll that was made at the table comes after a failed Regeneration.
    regenerates_first: bool
    # The skills that one player can gain for being hurt by another.
    grudges: Callable[[Rules, Person, Person], list[str]]

    # Whether a team that can field nobody may give a touchdown away and play on.
    walkovers: bool
    sudden_death: bool
    shoot_out: Callable[[Table], Side]
    # The least that the winner of a concession scores, given what the other side has.
    conceded_score: Callable[[int], int]
    # Sets the score of a match that this side has conceded.
    settle_concession: Callable[[Table, Side], None]
    # None: as the season's terms have it.
    forfeit: ForfeitPrize | None
    # What the final whistle does to one side.
    after_whistle: Callable[[Table, Side], None]

    # Those from whom the MVP is drawn unless their coach names others. None: he names nobody.
    nominees: Callable[[Bench], list[Person]] | None
    stalling_costs: bool
    # What the roll for fans can come to.
    fan_changes: range
    aftermath: Callable[[Table, steps.Aftermath], None]

    @property
    def has_nominees(self) -> bool:
        """For templates, which would call `nominees`."""
        return self.nominees is not None


def edition_of(rules: Rules) -> Edition:
    # By name, since each edition is built from the rules that ask for it.
    edition: Edition = import_module(f"matches.rules.editions.{rules.edition}").EDITION
    return edition
