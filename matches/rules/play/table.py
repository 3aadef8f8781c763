"""What every rule works with: the state so far, the rulebook, the dice and the commentary."""

from collections.abc import Iterable, Sequence
from functools import reduce

from league.core.rules.cup import Cup, Option
from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.traits import Reminder, Topic
from matches.rules.log.effects import Effect
from matches.rules.log.field import Noted
from matches.rules.log.state import Note, Phase, State
from matches.rules.log.team_sheets import RISEN, Person
from matches.rules.log.teams import Deed, DeedKind
from matches.rules.play.procedures import MatchProcedures
from matches.rules.sides import BySide, Side

_WRONG_TIME: dict[Phase, str] = {
    "before": gettext_noop("The match has not started."),
    "setup": gettext_noop("No drive is being played. The next thing is the kick-off."),
    "drive": gettext_noop(
        "A drive is being played. It ends with a touchdown or the end of the half."
    ),
    "full_time": gettext_noop("It is full time."),
    "over": gettext_noop("The match is over."),
}


class Table:
    """The gaming table, on which one step is played. `engine.new_table` makes one."""

    def __init__(
        self, state: State, rules: Rules, procedures: "MatchProcedures[Table]", cup: Cup
    ) -> None:
        self.state = state
        self.rules = rules
        self.procedures = procedures
        self.cup = cup
        self.title = ""
        self.lines: list[str] = []
        self.effects: list[Effect] = []
        # Those on whom no random hit may fall, when a kick-off is played again.
        self.spared: BySide[tuple[int, ...]] = BySide((), ())

    def do(self, effect: Effect) -> None:
        self.effects.append(effect)
        self.state = effect.apply(self.state)

    def say(self, line: str) -> None:
        self.lines.append(line)

    def instruct(self, source: str, topic: Topic, text: str, turns: int = 0) -> None:
        """Say what the coaches must do, and keep it before them while it applies."""
        self.say(text)
        self.do(Noted(Note(source, Reminder(topic, text), turns)))

    def require(self, *phases: Phase) -> None:
        if self.state.suspended == "adjourned":
            raise Refusal("The match is adjourned. It must be resumed first.")
        if self.state.suspended == "abandoned":
            raise Refusal("The match is abandoned. It must be resumed first.")
        if self.state.phase not in phases:
            raise Refusal(_WRONG_TIME[self.state.phase])

    def name(self, side: Side) -> str:
        return self.state[side].name

    def who(self, side: Side, person: Person) -> str:
        return of_team(person.label, self.name(side))

    def player(self, side: Side, serial: int) -> Person:
        person = self.state[side].find(serial)
        if person is None and serial == RISEN:
            raise Refusal(
                "Without the death, %(team)s raised nobody. Keep the death, or take "
                "away all that is given to the player who rose.",
                team=self.name(side),
            )
        if person is None or person.is_staff:
            raise Refusal("That player is not in this match for %(team)s.", team=self.name(side))
        return person

    def draw(
        self,
        key: str,
        label: str,
        among: list[Person],
        count: int = 1,
        others: Sequence[Person] = (),
    ) -> list[Person]:
        people = {str(person.serial): person for person in (*among, *others)}
        drawn = self.cup.draw(key, label, as_options(among), count, as_options(others))
        return [people[value] for value in drawn]

    def credit(
        self, side: Side, person: Person, kind: DeedKind, count: int = 1, cause: str = ""
    ) -> None:
        """A prayer can say what the deed earns, or a casualty of this `cause`."""
        bench = self.state[side]
        prayed = bench.rewarded.get(cause, bench.rewarded.get(kind))
        spp = self.rules.spp_for(kind, bench.sheet.marks) if prayed is None else prayed
        self.do(Deed(side, person.serial, kind, spp * count, count))


def as_options(people: Iterable[Person]) -> list[Option]:
    return [Option(str(person.serial), person.label) for person in people]


def of_team(player: str, team: str) -> str:
    return _("%(player)s of %(team)s") % {"player": player, "team": team}


def labelled(label: object, text: object) -> str:
    """Joined by a colon, which not every language sets alike."""
    return _("%(label)s: %(text)s") % {"label": label, "text": text}


def against(dice: str, roll: int, target: int) -> str:
    return _("%(dice)s: %(roll)s against %(target)s") % {
        "dice": dice,
        "roll": roll,
        "target": target,
    }


def in_turn(rolls: Iterable[str]) -> str:
    """Rolls that were made one after another."""
    both = _("%(first)s, then %(second)s")
    return reduce(lambda first, second: both % {"first": first, "second": second}, rolls)
