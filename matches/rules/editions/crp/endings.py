"""The shoot-out, the score of a concession, and the dead who are raised."""

from itertools import count

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from matches.rules.log.state import Bench, Kill
from matches.rules.log.team_sheets import RISEN
from matches.rules.log.teams import DeadToRaise, Left, Scored
from matches.rules.play.raising import has_room, keep_risen, raise_up
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, ahead, by_side, other


def _shoot_out_sum(bench: Bench, roll: int) -> str:
    text = ngettext(
        "%(team)s %(total)s (d6: %(roll)s, %(count)s unused re-roll)",
        "%(team)s %(total)s (d6: %(roll)s, %(count)s unused re-rolls)",
        bench.rerolls,
    )
    total = roll + bench.rerolls
    return text % {"team": bench.name, "total": total, "roll": roll, "count": bench.rerolls}


def shoot_out(table: Table) -> Side:
    attempts, label = count(1), _("Shoot-out: %(team)s")
    while True:
        end = f"_{attempt}" if (attempt := next(attempts)) > 1 else ""
        rolls = {
            side: table.cup.roll(f"{side}{end}", "d6", label % {"team": table.name(side)})
            for side in SIDES
        }
        totals = {side: rolls[side] + table.state[side].rerolls for side in SIDES}
        sums = ", ".join(_shoot_out_sum(table.state[side], rolls[side]) for side in SIDES)
        table.say(_("Shoot-out: %(totals)s.") % {"totals": sums})
        if winner := ahead(by_side(totals.__getitem__)):
            return winner


def conceded_score(losers: int) -> int:
    return losers + 1


def settle_concession(table: Table, conceded: Side) -> None:
    winner, score = other(conceded), table.state.score
    if (short := conceded_score(score[conceded]) - score[winner]) > 0:
        table.do(Scored(winner, short))
        line = _("The score of %(team)s is raised until they lead by one.")
        table.say(line % {"team": table.name(winner)})


def _can_rise(kill: Kill, *barring: str) -> bool:
    barred = {"Stunty", "Regeneration", *barring}
    return kill.victim.st <= 4 and barred.isdisjoint(kill.victim.skills)


def _rotted(bench: Bench, kill: Kill) -> bool:
    killer = bench.find(kill.by)
    return killer is not None and "Nurgle's Rot" in killer.skills and _can_rise(kill, "Decay")


def raise_zombie(table: Table, side: Side, kill: Kill) -> None:
    """A necromancer's one Zombie of the match is in the Reserves at once."""
    bench = table.state[side]
    race = table.rules.race(bench.sheet.race)
    position = (
        race.position(race.raises or "") if race and race.raises_by == "necromancer" else None
    )
    if position and "raising" not in bench.used and not kill.victim.is_staff and _can_rise(kill):
        raise_up(table, side, kill.victim, position)


def claim_dead(table: Table, side: Side) -> None:
    """The team's page raises Rotters, and a Zombie who came from paper or finds no room."""
    bench = table.state[side]
    if zombie := bench.find(RISEN):
        if has_room(bench) or bench.place(zombie) == "dead":
            keep_risen(table, side, free=True)
            return
        table.do(Left(side, RISEN, _("Raised, with no room on the roster")))
    race = table.rules.race(bench.sheet.race)
    if race is None or race.raises_by is None:
        return
    if race.raises_by == "necromancer":
        risen = int(any(map(_can_rise, bench.kills)))
    else:
        risen = sum(_rotted(bench, kill) for kill in bench.kills)
    if risen:
        table.do(DeadToRaise(side, risen))
        line = ngettext(
            "%(team)s may raise %(count)s free %(position)s from the dead.",
            "%(team)s may raise %(count)s free players (%(position)s) from the dead.",
            risen,
        )
        table.say(line % {"team": bench.name, "count": risen, "position": term(race.raises or "")})
