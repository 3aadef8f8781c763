"""The procedures of a match that differ by edition. Each edition's package fills them in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from league.core.rules.cup import Cup
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import gold, listed
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.game import CasualtyRow
from matches.rules.log import steps
from matches.rules.log.state import Bench
from matches.rules.log.team_sheets import Person, TeamSheet
from matches.rules.log.teams import DeedKind
from matches.rules.play.wounds import InjuryRoll, Wound
from matches.rules.sides import BySide, Side

# It stands for `Table`, which holds the procedures and so cannot be imported here.
TableT = TypeVar("TableT")

StartStage: TypeAlias = Literal["teams", "weather", "crowd"]


class Purse(NamedTuple):
    """What a team can spend. The free gold goes first, and what is left of it is lost."""

    own: int
    free: int
    # How it comes about, in words.
    why: str


class ForfeitPrize(NamedTuple):
    """What a team gets when it is left without an opponent."""

    touchdowns: int
    mvps: int
    gold: int
    # If there are any, the gold is paid for each point that they show.
    dice: str = ""

    def winnings(self, cup: Cup) -> int:
        return self.gold * (cup.roll("winnings", self.dice, _("Winnings")) if self.dice else 1)

    @property
    def words(self) -> str:
        gifts = [_("a %(touchdowns)s–0 win") % {"touchdowns": self.touchdowns}]
        if self.gold:
            amount = f"{self.dice} × {gold(self.gold)}" if self.dice else gold(self.gold)
            gifts.append(_("%(amount)s gold") % {"amount": amount})
        if self.mvps:
            awards = ngettext("%(count)s MVP award", "%(count)s MVP awards", self.mvps)
            gifts.append(awards % {"count": self.mvps})
        return _("A forfeit gives the other team %(prizes)s.") % {"prizes": listed(gifts)}

    @property
    def score_only(self) -> "ForfeitPrize":
        """All that is left of it in a match that leaves nothing behind."""
        return ForfeitPrize(self.touchdowns, 0, 0)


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
class MatchProcedures(Generic[TableT]):
    english_guide: Guide
    # The deeds that a coach notes down, in the order of the score sheet.
    deeds: tuple[DeedKind, ...]

    start_order: tuple[StartStage, ...]
    count_crowd: Callable[[TableT], None]
    # What a side can spend, given both sheets with all that was ordered.
    purse: Callable[[Side, BySide[TeamSheet], BySide[steps.Order], Rules], Purse]

    # By how much a roll must pass the Armour to break it.
    armour_margin: int
    # What a 2d6 injury roll comes to for this player. It gets the pitch's modifiers too.
    read_injury: Callable[[TableT, Person, int, Mapping[str, int]], InjuryRoll]
    # Gives a casualty its rows, unless the injury roll has.
    suffer_casualty: Callable[[TableT, Wound], None]
    # The apothecary's roll: the row, and the dice in words.
    second_opinion: Callable[[TableT, Wound], tuple[CasualtyRow, str]]
    # All that follows the apothecary, down to the player's place in the dugout.
    take_off: Callable[[TableT, Wound], None]
    # The skills that one player can gain for being hurt by another.
    grudges: Callable[[Rules, Person, Person], list[str]]

    shoot_out: Callable[[TableT], Side]
    # The least that the winner of a concession scores, given what the other side has.
    conceded_score: Callable[[int], int]
    # Sets the score of a match that this side has conceded.
    settle_concession: Callable[[TableT, Side], None]
    # None: as the season's terms have it.
    forfeit: ForfeitPrize | None
    # The steps after a forfeit, given its winner and their MVP awards. None: it has no such steps.
    after_forfeit: Callable[[TableT, Side, int], None] | None
    # What the final whistle does to one side.
    after_whistle: Callable[[TableT, Side], None]

    # The players from whom the MVP is drawn, unless their coach names others.
    nominees: Callable[[Bench], list[Person]]
    # What the roll for fans can come to.
    fan_changes: range
    aftermath: Callable[[TableT, steps.Aftermath], None]

    @property
    def guide(self) -> Guide:
        return Guide(*(_(line) for line in self.english_guide))
