"""A Secret Weapon is sent off at the end of a drive in which he has played."""

from league.core.rules.translation import gettext as _
from matches.rules.log.hired import Ejected
from matches.rules.log.team_sheets import Person
from matches.rules.play.spending import offer_bribe
from matches.rules.play.table import Table
from matches.rules.sides import Side


def eject_weapons(table: Table, side: Side) -> None:
    bench = table.state[side]
    for person in bench.still_in(bench.people):
        key = f"_{side}_{person.serial}"
        if person.has("Secret Weapon") and _has_played(table, side, person, key):
            line = _("The referee spots the Secret Weapon of %(player)s.")
            table.say(line % {"player": table.who(side, person)})
            if not offer_bribe(table, side, person, key):
                table.do(Ejected(side, person.serial))
                table.say(_("%(player)s is sent off.") % {"player": person.label})


def _has_played(table: Table, side: Side, person: Person, key: str) -> bool:
    """A star wears a high number, so a line-up that no coach set would always leave him out."""
    bench = table.state[side]
    if person.serial not in bench.perhaps_in_drive:
        return person.serial in bench.in_drive
    question = _("Did %(player)s, a Secret Weapon, play in this drive?")
    return table.cup.may(f"played{key}", question % {"player": table.who(side, person)})
