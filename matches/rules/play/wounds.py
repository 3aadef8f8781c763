"""An injury while it is being rolled for."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from league.rulebooks.rules.base import InjuryCause
from league.rulebooks.rules.game import CasualtyRow
from matches.rules.log.team_sheets import Person
from matches.rules.sides import Side

Outcome: TypeAlias = Literal["stunned", "ko", "casualty"]
OUTCOMES: dict[Outcome, str] = {"stunned": "Stunned", "ko": "Knocked Out", "casualty": "a casualty"}
# Stands in the log where the dice would, for a result that the coaches chose with a button.
BY_HAND = "entered by hand"


class InjuryRoll(NamedTuple):
    """What an injury roll comes to, and why."""

    outcome: Outcome
    reasons: list[str]
    # A casualty with no further roll.
    badly_hurt: bool = False


@dataclass
class Wound:
    """An injury on its way from the first roll to the dugout."""

    side: Side
    person: Person
    # Ends the key of each of its rolls.
    key: str
    cause: InjuryCause
    how: str
    by: Person | None = None
    outcome: Outcome = "stunned"
    rows: list[CasualtyRow] = field(default_factory=list)
    # The casualty roll and that for a lasting injury, if they were made at the table.
    rolled: int | None = None
    lasting: int | None = None
    treated: bool = False
    # A casualty who goes back to the Reserves unharmed.
    mended: bool = False

    @property
    def needs_care(self) -> bool:
        return self.outcome != "stunned" and not (self.treated or self.mended)

    @property
    def result(self) -> str:
        return " and ".join(row.text for row in self.rows) or OUTCOMES[self.outcome]
