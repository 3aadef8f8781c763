"""A dead opponent who changes sides during the match. The edition says who does."""

from itertools import count

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.rosters import Position
from league.teams.rules.value import MOST_PLAYERS
from matches.rules.log.state import Bench
from matches.rules.log.team_sheets import RISEN, Person, profile_of
from matches.rules.log.teams import Kept, Raised, Used
from matches.rules.play.table import Table
from matches.rules.sides import Side


def raise_up(table: Table, side: Side, victim: Person, position: Position) -> None:
    """Raise a victim. It happens once a match, which "raising" in the bench's `used` records."""
    bench = table.state[side]
    taken = {p.number for p in (*bench.people, *bench.sheet.sitting_out) if p.serial != RISEN}
    number = next(number for number in count(1) if number not in taken)
    risen = Person(RISEN, victim.name, number, position.name, "risen", **profile_of(position))
    table.do(Used(side, "raising"))
    table.do(Raised(side, risen, victim.serial))
    line = _("%(player)s rises, and joins %(team)s as %(position)s #%(number)s.")
    names = {"player": victim.name, "team": bench.name, "position": term(position.name)}
    table.say(line % {**names, "number": number})


def has_room(bench: Bench) -> bool:
    signed = [p for p in bench.people if p.role == "player" and bench.place(p) != "dead"]
    return len(signed) + len(bench.sheet.sitting_out) < MOST_PLAYERS


def keep_risen(table: Table, side: Side, *, free: bool) -> None:
    bench = table.state[side]
    risen = bench.find(RISEN)
    if risen is None or bench.place(risen) == "dead":
        return
    values = {"team": bench.name, "player": risen.label}
    if free and has_room(bench):
        table.do(Kept(side, RISEN))
        table.say(_("%(team)s keep %(player)s for free.") % values)
    else:
        table.say(_("%(team)s may hire %(player)s like a journeyman.") % values)
