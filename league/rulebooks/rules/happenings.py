"""The kinds of thing that a row of the kick-off table or the Chaos table can make happen."""

from typing import Literal, TypeAlias

from league.core.rules.translation import Translated, gettext_noop
from league.rulebooks.rules.base import (
    Amount,
    Count,
    D6Target,
    DiceName,
    Gold,
    Name,
    OptionalName,
    Part,
    Stat,
    Text,
    Track,
)
from league.rulebooks.rules.traits import Topic

Figure: TypeAlias = Literal["fan_factor", "cheerleaders", "assistant_coaches", "ex_pro_coaches"]
FIGURES: Translated[Figure] = Translated(
    {
        "fan_factor": gettext_noop("Fan Factor"),
        "cheerleaders": gettext_noop("cheerleaders"),
        "assistant_coaches": gettext_noop("assistant coaches"),
        "ex_pro_coaches": gettext_noop("ex-pro coaches"),
    }
)


class RollOff(Part, frozen=True):
    """Each coach rolls and adds these figures. On a tie both count as highest and as lowest."""

    dice: DiceName = "2d6"
    adds: tuple[Figure, ...] = ("fan_factor",)
    # A team with a mascot may roll a 1 again.
    mascot_rolls_again: bool = False


class BaseHappening(Part, frozen=True, tag_field="kind"):
    pass


class WeatherChange(BaseHappening, frozen=True, tag="weather"):
    # Empty: the weather table's own die.
    level_dice: DiceName = ""


class RerollContest(BaseHappening, frozen=True, tag="reroll_contest"):
    roll_off: RollOff
    highest: Amount = 0
    lowest: Amount = 0
    # What is gained lasts until the drive ends, and not the half.
    for_the_drive: bool = False


class NoteContest(BaseHappening, frozen=True, tag="note_contest"):
    """The highest side has something in its next turn, which the coaches play."""

    roll_off: RollOff
    text: Text


class FanContest(BaseHappening, frozen=True, tag="fan_contest"):
    """Changes Fan Factor for good."""

    roll_off: RollOff
    highest: Amount = 0
    lowest: Amount = 0


class KickScatter(BaseHappening, frozen=True, tag="kick_scatter"):
    # Empty: the kick does not scatter, though the ball bounces.
    dice: DiceName = ""


class FirstTurnModifier(BaseHappening, frozen=True, tag="first_turn_modifier"):
    topics: tuple[Topic, ...]
    amount: Amount


class BallHitsPlayer(BaseHappening, frozen=True, tag="ball_hits_player"):
    """A receiver on the line of scrimmage is placed prone and takes an armour roll."""


class ThrownRock(BaseHappening, frozen=True, tag="rock"):
    roll_off: RollOff


class MoveMarkers(BaseHappening, frozen=True, tag="move_markers"):
    dice: DiceName
    forward: bool = True


class Wear(BaseHappening, frozen=True, tag="wear"):
    """Adds the dice, if any, and the amount to a track; under a dome, the bonus as well."""

    track: Track
    dice: DiceName = ""
    amount: Amount = 0
    dome_bonus: Amount = 0


class Invasion(BaseHappening, frozen=True, tag="invasion"):
    # None: both sides' fans invade.
    roll_off: RollOff | None = None
    victims_dice: DiceName = "d6"
    reaches_dugout: bool = False
    backlash_dice: DiceName = "2d6"
    backlash_needs: Count = 10


class RefereeAttack(BaseHappening, frozen=True, tag="referee_attack"):
    roll_off: RollOff


class Instruction(BaseHappening, frozen=True, tag="instruction"):
    """Something for the coaches to carry out.

    {kicking} and {receiving} become the teams' names, and {number} the dice and amount together.
    """

    text: Text
    dice: DiceName = ""
    amount: Amount = 0


class Grant(BaseHappening, frozen=True, tag="grant"):
    """Both teams get one, for the rest of the match."""

    gives: Literal["bribe", "apothecary"] = "bribe"


class TimeOut(BaseHappening, frozen=True, tag="time_out"):
    """Both markers go back a turn if the kicking team's is this far on, and otherwise forward."""

    back_from: Count = 6


class Snack(BaseHappening, frozen=True, tag="snack"):
    """A random player of the lowest side is weaker for the drive or, on a low d6, misses it."""

    roll_off: RollOff
    up_to: D6Target = 1


class Stun(BaseHappening, frozen=True, tag="stun"):
    """Random players of the lowest side are Stunned, with no roll for injury."""

    roll_off: RollOff
    victims_dice: DiceName = "d3"


class ChaosRoll(BaseHappening, frozen=True, tag="chaos"):
    pass


class FieldOfTheGods(BaseHappening, frozen=True, tag="field"):
    """A d6: on 1-2 all tracks become Standard; else one is lent a level until the whistle."""

    level_dice: DiceName = "d20"


class UnderdogFans(BaseHappening, frozen=True, tag="underdog_fans"):
    amount: Amount = 1


class BallSquig(BaseHappening, frozen=True, tag="ball_squig"):
    pass


class LosersGift(BaseHappening, frozen=True, tag="gift"):
    dice: DiceName = "2d6"
    gold_a_point: Gold = 10_000


class ExtraCard(BaseHappening, frozen=True, tag="card"):
    deck: Name = "Random Event"


class Praying(BaseHappening, frozen=True, tag="prayer"):
    """Each coach rolls once on the prayers."""


class MassRecovery(BaseHappening, frozen=True, tag="recovery"):
    pass


class Vanishing(BaseHappening, frozen=True, tag="vanishing"):
    pass


class Mutation(BaseHappening, frozen=True, tag="mutation"):
    skill: Name = "Spikes"


class Transformation(BaseHappening, frozen=True, tag="transformation"):
    # Empty: of any race.
    race: OptionalName
    position: Name
    into: Name
    ma: Stat
    st: Stat
    ag: Stat
    av: Stat
    pa: Stat | None = None


Happening: TypeAlias = (
    WeatherChange
    | RerollContest
    | FanContest
    | KickScatter
    | FirstTurnModifier
    | BallHitsPlayer
    | ThrownRock
    | MoveMarkers
    | Wear
    | Invasion
    | RefereeAttack
    | Instruction
    | ChaosRoll
    | FieldOfTheGods
    | UnderdogFans
    | BallSquig
    | LosersGift
    | ExtraCard
    | Praying
    | MassRecovery
    | Vanishing
    | Mutation
    | Transformation
    | NoteContest
    | Grant
    | TimeOut
    | Snack
    | Stun
)
