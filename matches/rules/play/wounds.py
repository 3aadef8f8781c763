"""An injury while it is being rolled for."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop
from league.core.rules.words import listed
from league.rulebooks.rules.base import InjuryCause
from league.rulebooks.rules.game import CasualtyRow
from matches.rules.log.team_sheets import Person
from matches.rules.sides import Side

Outcome: TypeAlias = Literal["stunned", "ko", "casualty"]
# Stands in the log where the dice would, for a result that the coaches chose with a button.
BY_HAND = gettext_noop("entered by hand")


def outcome_name(outcome: Outcome) -> str:
    names = {"stunned": term("Stunned"), "ko": term("Knocked Out"), "casualty": _("a casualty")}
    return names[outcome]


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
        return listed(row.text for row in self.rows) or outcome_name(self.outcome)
