"""The rolls after the whistle, and the parts of them that every edition shares."""

from collections.abc import Callable

from league.core.rules.refusal import Refusal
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
    table.title = "After the match"
    for side in SIDES:
        for serial in step.given[side].scorers[: table.state[side].score]:
            scorer = table.player(side, serial)
            table.credit(side, scorer, "touchdowns")
            table.say(f"A touchdown is credited to {scorer.label}.")
    table.procedures.aftermath(table, step)
    table.do(AftermathDone())


def mvp_count(table: Table, side: Side) -> int:
    """A team that concedes gives its award to the other."""
    if table.state.pays_for_conceding(side) == table.state.pays_for_conceding(other(side)):
        return 1
    return 0 if table.state.pays_for_conceding(side) else 2


def mvp_label(table: Table, side: Side) -> str:
    return f"Most Valuable Player of {table.name(side)}"


def honour(table: Table, side: Side, people: list[Person]) -> None:
    for person in people:
        table.credit(side, person, "mvps")
        wasted = "" if person.on_roster else ", who was hired for the day and takes it with him"
        table.say(f"{mvp_label(table, side)}: {person.label}{wasted}.")


def pay_as_reported(table: Table, side: Side, winnings: int) -> None:
    if winnings:
        table.do(Paid(side, winnings, "Winnings, as reported"))
        table.say(f"Winnings for {table.name(side)}: {gold(winnings)} gold, as reported.")


def settle_fans(table: Table, side: Side, before: int, change: int, why: str) -> None:
    after = move_fans(table, side, before, change, f"After the match, {why}")
    outcome = f"{before} to {after}" if after != before else f"stays at {before}"
    table.say(f"{table.rules.words.fans} of {table.name(side)}: {outcome} ({why}).")


def walk_out(table: Table, side: Side, restless: Callable[[Person], bool]) -> None:
    """Each restless player may leave a team that has conceded."""
    bench = table.state[side]
    for person in (*bench.people, *bench.sheet.sitting_out):
        if person.on_roster and restless(person) and bench.place(person) != "dead":
            label = f"{person.label} leaves a team that concedes on 1-3"
            roll = table.cup.roll(f"leaves_{side}_{person.serial}", "d6", label)
            if roll <= 3:
                table.do(Left(side, person.serial, "Walked out when the team conceded"))
            table.say(f"{person.label} {'walks out' if roll <= 3 else 'stays'} (d6: {roll}).")
