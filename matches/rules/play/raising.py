"""A dead opponent who changes sides during the match. The edition says who does."""

from itertools import count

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
    table.say(f"{victim.name} rises, and joins {bench.name} as {position.name} #{number}.")


def has_room(bench: Bench) -> bool:
    signed = [p for p in bench.people if p.role == "player" and bench.place(p) != "dead"]
    return len(signed) + len(bench.sheet.sitting_out) < MOST_PLAYERS


def keep_risen(table: Table, side: Side, *, free: bool) -> None:
    bench = table.state[side]
    risen = bench.find(RISEN)
    if risen is None or bench.place(risen) == "dead":
        return
    if free and has_room(bench):
        table.do(Kept(side, RISEN))
        table.say(f"{bench.name} keep {risen.label}, at no price.")
    else:
        table.say(f"{bench.name} may hire {risen.label} like a journeyman.")
