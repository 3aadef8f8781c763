"""What a coach can ask for. A step is stored with its event, so that it can be put right later."""

from typing import ClassVar, Literal, TypeAlias

from league.rulebooks.rules.base import TEMPERATE, InjuryCause, Track
from matches.rules.log.marks import Awards, Ending, Mark
from matches.rules.log.team_sheets import Stored
from matches.rules.sides import BySide, Side

FeatKind: TypeAlias = Literal[
    "completions", "interceptions", "touchdowns", "throws", "landings", "catches"
]
# "injury": the armour is broken, and the product takes it from there.
InjuryOutcome: TypeAlias = Literal["ko", "casualty", "injury", "regenerated"]


class BaseStep(Stored, frozen=True, tag_field="do"):
    # A step that moves the match on is refused from a phone that has not seen the latest event.
    moves_on: ClassVar[bool] = True

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Guest(Stored, frozen=True):
    """A star (a name, and a price unless he is listed) or a mercenary (a position and skill)."""

    name: str = ""
    price: int = 0
    position: str = ""
    skill: str = ""


class Order(Stored, frozen=True):
    """One team's choices before the match."""

    petty_cash: int = 0
    inducements: dict[str, int] = {}
    stars: tuple[Guest, ...] = ()
    mercenaries: tuple[Guest, ...] = ()
    journeymen: str = ""


class RollWeather(BaseStep, frozen=True, tag="weather"):
    """Ahead of the start, for coaches who want to see it before they induce."""

    # That of the ground where the match is due. The action fills it in.
    climate: str = TEMPERATE


class Start(BaseStep, frozen=True, tag="start"):
    # None: the product tosses the coin.
    kicking: Side | None = None
    orders: BySide[Order] = BySide(Order(), Order())
    # "next": the first open ground that is not in use.
    venue: Literal["due", "next", "borrowed"] = "due"
    gate: bool = True


class Prepare(BaseStep, frozen=True, tag="prepare"):
    """The dugout's rolls between drives."""


class KickOff(BaseStep, frozen=True, tag="kickoff"):
    # Drawn as victims and found not to be on the pitch.
    absent: BySide[tuple[int, ...]] = BySide((), ())
    # Put out of the match by later play, and so not drawn in their place.
    spared: BySide[tuple[int, ...]] = BySide((), ())


class Touchdown(BaseStep, frozen=True, tag="touchdown"):
    side: Side
    # The marker of the team whose turn it was.
    turn: int
    scorer: int | None = None
    in_opponents_turn: bool = False
    # Struck from the sheet afterwards: the drive still ended, but nobody scored.
    disallowed: bool = False


class Walkover(BaseStep, frozen=True, tag="walkover"):
    """This side can field nobody."""

    side: Side


class EndHalf(BaseStep, frozen=True, tag="end_half"):
    pass


class Overtime(BaseStep, frozen=True, tag="overtime"):
    kicking: Side | None = None


class Whistle(BaseStep, frozen=True, tag="whistle"):
    # Blown by the commissioner, wherever the match stands.
    forced: bool = False
    declines_gift: bool = False


class Concede(BaseStep, frozen=True, tag="concede"):
    side: Side
    # At set-up, with two players or fewer to field: an ordinary loss.
    too_few: bool = False
    declines_gift: bool = False


class Paper(BaseStep, frozen=True, tag="paper"):
    """The end of the match as a score sheet has it."""

    # What the sheet counts beyond what was logged.
    rest: tuple[tuple[Mark, int], ...] = ()
    ending: Ending = Ending()


class Suspend(BaseStep, frozen=True, tag="suspend"):
    how: Literal["adjourned", "abandoned"]


class Resume(BaseStep, frozen=True, tag="resume"):
    # The teams' fans and the ground's levels as they now stand. The action fills them in.
    fans: BySide[int] | None = None
    ground: dict[Track, int] = {}


class Aftermath(BaseStep, frozen=True, tag="aftermath"):
    # As they stand when it is rolled. The action fills them in.
    fan_factors: BySide[int] = BySide(0, 0)
    treasuries: BySide[int] = BySide(0, 0)
    # What a score sheet has settled without the dice.
    given: BySide[Awards] = BySide(Awards(), Awards())


class SideNote(BaseStep, frozen=True):
    """A note of something that happened at the table. It is taken while it is still legal."""

    moves_on: ClassVar[bool] = False


class Feat(SideNote, frozen=True, tag="feat"):
    """A completion, an interception, or a touchdown that was left off the sheet."""

    side: Side
    deed: FeatKind
    player: int | None = None


class Injury(SideNote, frozen=True, tag="injury"):
    # The victim's.
    side: Side
    victim: int
    outcome: InjuryOutcome = "casualty"
    cause: InjuryCause = "block"
    by: int | None = None
    # The casualty roll, if it was made at the table.
    roll: int | None = None
    # Likewise the roll for a lasting injury.
    lasting: int | None = None


class SendOff(SideNote, frozen=True, tag="send_off"):
    side: Side
    player: int


class SpendReroll(SideNote, frozen=True, tag="spend_reroll"):
    side: Side


class SetMarkers(SideNote, frozen=True, tag="set_markers"):
    markers: BySide[int]


class SetLineUp(SideNote, frozen=True, tag="set_line_up"):
    side: Side
    players: tuple[int, ...]


class DrawCard(SideNote, frozen=True, tag="draw_card"):
    side: Side


class Spend(SideNote, frozen=True, tag="spend"):
    """An inducement is used."""

    side: Side
    name: str
    # What the coach calls this card or spell.
    called: str = ""


class Recall(SideNote, frozen=True, tag="recall"):
    """A Secret Weapon who has just been sent off did not play, or the call was argued."""

    side: Side
    player: int


Step: TypeAlias = (
    RollWeather
    | Start
    | Prepare
    | KickOff
    | Touchdown
    | Walkover
    | EndHalf
    | Overtime
    | Whistle
    | Concede
    | Paper
    | Suspend
    | Resume
    | Aftermath
    | Feat
    | Injury
    | SendOff
    | SpendReroll
    | SetMarkers
    | SetLineUp
    | DrawCard
    | Spend
    | Recall
)
