"""The rolls after the whistle, and the parts of them that every edition shares."""

from collections.abc import Callable

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from matches.rules.log import steps
from matches.rules.log.flow import AftermathDone
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import Left, Paid
from matches.rules.play.crowd import move_fans
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, other

GOLD_A_POINT = 10_000


def aftermath(table: Table, step: steps.Aftermath) -> None:
    table.require("over")
    if not table.state.aftermath_due:
        raise Refusal("There are no rolls left to make for this match.")
    table.title = _("After the match")
    for side in SIDES:
        for serial in step.given[side].scorers[: table.state[side].score]:
            scorer = table.player(side, serial)
            table.credit(side, scorer, "touchdowns")
            table.say(_("A touchdown is credited to %(player)s.") % {"player": scorer.label})
    table.procedures.aftermath(table, step)
    table.do(AftermathDone())


def mvp_count(table: Table, side: Side) -> int:
    """A team that concedes gives its award to the other."""
    if table.state.pays_for_conceding(side) == table.state.pays_for_conceding(other(side)):
        return 1
    return 0 if table.state.pays_for_conceding(side) else 2


def mvp_label(table: Table, side: Side) -> str:
    return _("Most Valuable Player of %(team)s") % {"team": table.name(side)}


def honour(table: Table, side: Side, people: list[Person]) -> None:
    for person in people:
        table.credit(side, person, "mvps")
        if person.on_roster:
            line = _("Most Valuable Player of %(team)s: %(player)s.")
        else:
            line = _(
                "Most Valuable Player of %(team)s: %(player)s. "
                "He was hired for this match only, so the award is lost."
            )
        table.say(line % {"team": table.name(side), "player": person.label})


def pay_winnings(table: Table, side: Side, amount: int, sum_shown: str) -> None:
    table.do(Paid(side, amount, _("Winnings: %(sum)s") % {"sum": sum_shown}))
    line = _("Winnings for %(team)s: %(gold)s gold, %(sum)s.")
    table.say(line % {"team": table.name(side), "gold": gold(amount), "sum": sum_shown})


def pay_as_reported(table: Table, side: Side, winnings: int) -> None:
    if winnings:
        table.do(Paid(side, winnings, _("Winnings, as reported")))
        line = _("Winnings for %(team)s: %(gold)s gold, as reported.")
        table.say(line % {"team": table.name(side), "gold": gold(winnings)})


def settle_fans(table: Table, side: Side, before: int, change: int, why: str) -> None:
    after = move_fans(table, side, before, change, _("After the match, %(why)s") % {"why": why})
    if after == before:
        line = _("%(fans)s of %(team)s: stays at %(before)s (%(why)s).")
    else:
        line = _("%(fans)s of %(team)s: %(before)s to %(after)s (%(why)s).")
    names = {"fans": table.rules.words.fans, "team": table.name(side)}
    table.say(line % {**names, "before": before, "after": after, "why": why})


def walk_out(table: Table, side: Side, restless: Callable[[Person], bool]) -> None:
    """Each restless player may leave a team that has conceded."""
    bench = table.state[side]
    for person in (*bench.people, *bench.sheet.sitting_out):
        if person.on_roster and restless(person) and bench.place(person) != "dead":
            label = _("%(player)s leaves a team that concedes on 1-3") % {"player": person.label}
            roll = table.cup.roll(f"leaves_{side}_{person.serial}", "d6", label)
            if roll <= 3:
                table.do(Left(side, person.serial, _("Walked out when the team conceded")))
                line = _("%(player)s leaves the team (d6: %(roll)s).")
            else:
                line = _("%(player)s stays (d6: %(roll)s).")
            table.say(line % {"player": person.label, "roll": roll})
