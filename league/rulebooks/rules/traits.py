"""What a pitch cell, a band of weather or a kick-off result does to play while it applies."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from league.core.rules.terms import term
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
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
TOPICS: Translated[Topic] = Translated(
    {
        "turn": gettext_noop("Every turn"),
        "move": gettext_noop("Movement"),
        "dodge": gettext_noop("Dodge"),
        "exert": gettext_noop("Exert (Go For It)"),
        "rush": gettext_noop("Rush"),
        "leap": gettext_noop("Leap"),
        "pick_up": gettext_noop("Pick up"),
        "pass": gettext_noop("Pass"),
        "catch": gettext_noop("Catch"),
        "catch_bounce": gettext_noop("Catch a bouncing ball"),
        "intercept": gettext_noop("Intercept"),
        "ball": gettext_noop("The ball"),
        "kick": gettext_noop("Kick"),
        "foul": gettext_noop("Foul"),
        "floor_armour": gettext_noop("Armour value on hitting the floor"),
        "injury": gettext_noop("Injury roll"),
        "reroll": gettext_noop("Team re-roll"),
        "referee": gettext_noop("Referee"),
        "skills": gettext_noop("Skills"),
        "drive": gettext_noop("Between drives"),
    }
)


class BaseTrait(Part, frozen=True, tag_field="kind"):
    """Each kind has a `topic` and a `text`. One that is a field needs `term` to be shown."""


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
        text = _("Everyone has %(skill)s") if self.gained else _("Nobody has %(skill)s")
        text %= {"skill": term(self.skill)}
        return f"{text}, {term(self.note)}" if self.note else text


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
        return _("Plays as level %(level)s on a d6 of %(needs)s+, rolled once a match") % {
            "level": self.plays_as,
            "needs": self.needs,
        }


class TakePart(BaseTrait, frozen=True, tag="take_part"):
    needs: D6Target

    @property
    def topic(self) -> Topic:
        return "drive"

    @property
    def text(self) -> str:
        return _("A player needs a %(needs)s+ to take part in a drive") % {"needs": self.needs}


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
            return _(
                "After each drive, %(dice)s random players of each team who were on the "
                "pitch miss the next one"
            ) % {"dice": self.count_dice}
        return _(
            "After each drive, each player on the pitch misses the next one on a d6 of %(rolls)s"
        ) % {"rolls": _up_to(self.up_to)}


class StunnedIsKnockedOut(BaseTrait, frozen=True, tag="stunned_is_knocked_out"):
    @property
    def topic(self) -> Topic:
        return "injury"

    @property
    def text(self) -> str:
        return _("Stunned counts as Knocked Out")


class StunnedMayDie(BaseTrait, frozen=True, tag="stunned_may_die"):
    up_to: D6Target = 1

    @property
    def topic(self) -> Topic:
        return "injury"

    @property
    def text(self) -> str:
        return _("A Stunned player dies on a d6 of %(rolls)s") % {"rolls": _up_to(self.up_to)}


def _up_to(highest: int) -> str:
    return "1" if highest == 1 else _("1 to %(highest)s") % {"highest": highest}


def describe_traits(traits: Iterable["Trait"]) -> str:
    return "; ".join(term(trait.text) for trait in traits)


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
