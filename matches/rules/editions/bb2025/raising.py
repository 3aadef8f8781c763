"""Masters of Undeath and Plague Ridden: once a match, a kill gives a new Lineman at once."""

from league.core.rules.cup import Option
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.rosters import Position
from matches.rules.log.state import Bench, Kill
from matches.rules.log.team_sheets import RISEN
from matches.rules.log.teams import Kept, Left
from matches.rules.play.raising import has_room, keep_risen, raise_up
from matches.rules.play.table import Table
from matches.rules.sides import Side

STRONGEST_RAISED = 4


def _masters(table: Table, bench: Bench) -> bool:
    race = table.rules.race(bench.sheet.race)
    return race is not None and race.raises_by == "necromancer"


def _rises(table: Table, bench: Bench, kill: Kill) -> bool:
    victim, killer = kill.victim, bench.find(kill.by)
    if victim.is_staff or victim.has("Stunty") or table.state.setting.is_harmless:
        return False
    if _masters(table, bench):
        return victim.st <= STRONGEST_RAISED
    immune = "Big Guy" in victim.keywords or victim.has("Decay") or victim.has("Regeneration")
    return bool(killer and killer.has("Plague Ridden") and kill.cause == "block" and not immune)


def _position(table: Table, name: str, linemen: tuple[Position, ...]) -> Position:
    # After the whistle nobody is there to be asked: the kill came from a score sheet.
    if table.state.phase == "over":
        return linemen[0]
    options = [Option(each.name, term(each.name)) for each in linemen]
    question = _("What does %(player)s rise as?") % {"player": name}
    picked = table.cup.choose("raised_as", question, options)
    return next(each for each in linemen if each.name == picked)


def raise_dead(table: Table, side: Side, kill: Kill) -> None:
    bench, victim = table.state[side], kill.victim
    race = table.rules.race(bench.sheet.race)
    if race is None or "raising" in bench.used or not _rises(table, bench, kill):
        return
    raise_up(table, side, victim, _position(table, victim.name, race.journeyman_positions))


def claim_dead(table: Table, side: Side) -> None:
    for kill in table.state[side].kills:
        raise_dead(table, side, kill)
    masters = _masters(table, table.state[side])
    if masters and table.state.setting.revision >= 1:
        _keep_or_lose(table, side)
    else:
        keep_risen(table, side, free=masters)


def _keep_or_lose(table: Table, side: Side) -> None:
    bench = table.state[side]
    risen = bench.find(RISEN)
    if risen is None or bench.place(risen) == "dead" or not table.state.setting.counts:
        return
    values = {"team": bench.name, "player": risen.label}
    question = _("Do %(team)s keep %(player)s for free?") % values
    if has_room(bench) and table.cup.may(f"sign_risen_{side}", question):
        table.do(Kept(side, RISEN))
        table.say(_("%(team)s keep %(player)s for free.") % values)
    else:
        table.do(Left(side, RISEN, _("Raised, and not kept")))
        if has_room(bench):
            table.say(_("%(player)s is lost: %(team)s let him go.") % values)
        else:
            table.say(_("%(player)s is lost: %(team)s have no room for him.") % values)
