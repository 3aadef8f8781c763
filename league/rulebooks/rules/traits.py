"""What a pitch cell, a band of weather or a kick-off result does to play while it applies."""

from typing import Literal, TypeAlias

from league.core.rules.words import signed
from league.rulebooks.rules.base import Amount, D6Target, DiceName, Level, Name, Part, Text

Topic: TypeAlias = Literal[
    "turn",
    "move",
    "dodge",
    "exert",
    "rush",
    "leap",
    "pick_up",
    "pass",
    "catch",
    "catch_bounce",
    "intercept",
    "ball",
    "kick",
    "foul",
    "floor_armour",
    "injury",
    "reroll",
    "referee",
    "skills",
    "drive",
]
# In the order in which a coach meets them.
TOPICS: dict[Topic, str] = {
    "turn": "Every turn",
    "move": "Movement",
    "dodge": "Dodge",
    "exert": "Exert (Go For It)",
    "rush": "Rush",
    "leap": "Leap",
    "pick_up": "Pick up",
    "pass": "Pass",
    "catch": "Catch",
    "catch_bounce": "Catch a bouncing ball",
    "intercept": "Intercept",
    "ball": "The ball",
    "kick": "Kick",
    "foul": "Foul",
    "floor_armour": "Armour value on hitting the floor",
    "injury": "Injury roll",
    "reroll": "Team re-roll",
    "referee": "Referee",
    "skills": "Skills",
    "drive": "Between drives",
}


class BaseTrait(Part, frozen=True, tag_field="kind"):
    """Each kind has a `topic` and a `text`."""


class Modifier(BaseTrait, frozen=True, tag="modifier"):
    """The product itself applies those for `floor_armour` and `injury`."""

    topic: Topic
    amount: Amount

    @property
    def text(self) -> str:
        return f"{TOPICS[self.topic]} {signed(self.amount)}"


class Reminder(BaseTrait, frozen=True, tag="reminder"):
    """A rule that the coaches play at the table."""

    topic: Topic
    text: Text


class SkillChange(BaseTrait, frozen=True, tag="skill"):
    skill: Name
    gained: bool = True
    note: Text = ""

    @property
    def topic(self) -> Topic:
        return "skills"

    @property
    def text(self) -> str:
        text = f"{'Everyone' if self.gained else 'Nobody'} has {self.skill}"
        return f"{text}, {self.note}" if self.note else text


class BallFlight(BaseTrait, frozen=True, tag="ball_flight"):
    """How the ball scatters or bounces, which is also said at each kick-off."""

    text: Text
    during: Literal["scatter", "bounce"] = "scatter"
    stops_kick_bounce: bool = False

    @property
    def topic(self) -> Topic:
        return "ball"


class Settles(BaseTrait, frozen=True, tag="settles"):
    """Rolled once a match: the track plays as another level."""

    plays_as: Level
    needs: D6Target = 4

    @property
    def topic(self) -> Topic:
        return "drive"

    @property
    def text(self) -> str:
        return f"Plays as level {self.plays_as} on a d6 of {self.needs}+, rolled once a match"


class TakePart(BaseTrait, frozen=True, tag="take_part"):
    needs: D6Target

    @property
    def topic(self) -> Topic:
        return "drive"

    @property
    def text(self) -> str:
        return f"A player needs a {self.needs}+ to take part in a drive"


class Exhaustion(BaseTrait, frozen=True, tag="exhaustion"):
    up_to: D6Target = 1
    # In place of a d6 for each player: one roll for how many of each team are out.
    count_dice: DiceName = ""

    @property
    def topic(self) -> Topic:
        return "drive"

    @property
    def text(self) -> str:
        if self.count_dice:
            return (
                f"After each drive, {self.count_dice} random players of each team who were on the "
                "pitch miss the next one"
            )
        return (
            "After each drive, each player on the pitch misses the next one "
            f"on a d6 of {_up_to(self.up_to)}"
        )


class StunnedIsKnockedOut(BaseTrait, frozen=True, tag="stunned_is_knocked_out"):
    @property
    def topic(self) -> Topic:
        return "injury"

    @property
    def text(self) -> str:
        return "Stunned counts as Knocked Out"


class StunnedMayDie(BaseTrait, frozen=True, tag="stunned_may_die"):
    up_to: D6Target = 1

    @property
    def topic(self) -> Topic:
        return "injury"

    @property
    def text(self) -> str:
        return f"A Stunned player dies on a d6 of {_up_to(self.up_to)}"


def _up_to(highest: int) -> str:
    return "1" if highest == 1 else f"1 to {highest}"


Trait: TypeAlias = (
    Modifier
    | Reminder
    | SkillChange
    | BallFlight
    | Settles
    | TakePart
    | Exhaustion
    | StunnedIsKnockedOut
    | StunnedMayDie
)
