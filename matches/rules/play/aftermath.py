"""After the whistle: MVPs, winnings, spiralling expenses and the Fan Factor roll."""

from league.core.rules.cup import Option
from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from matches.rules.log import steps
from matches.rules.log.flow import AftermathDone
from matches.rules.log.teams import FansChanged, Left, Paid
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, other

GOLD_A_POINT = 10_000
RESTLESS_SPP = 51


def aftermath(table: Table, step: steps.Aftermath) -> None:
    table.require("over")
    if not table.state.aftermath_due:
        raise Refusal("There are no rolls left to make for this match.")
    table.title = "After the match"
    for side in SIDES:
        award_mvps(table, side, step.given[side].mvps)
    for side in SIDES:
        won = roll_winnings(table, side, step.given[side].winnings)
        pay_expenses(table, side, step.treasuries[side] + won)
    for side in SIDES:
        roll_fan_factor(table, side, step.fan_factors[side], step.given[side].fans)
        if _forfeits(table, side):
            lose_stars(table, side)
    table.do(AftermathDone())


def _forfeits(table: Table, side: Side) -> bool:
    return table.state.penalised and side in table.state.conceded


def award_mvps(table: Table, side: Side, given: tuple[int, ...] | None = None) -> None:
    if given is None and _forfeits(table, side):
        return
    bench = table.state[side]
    count = 1 + _forfeits(table, other(side))
    label = f"Most Valuable Player of {bench.name}"
    if given is None:
        people = table.draw(f"mvp_{side}", label, list(bench.people), count)
    else:
        people = [table.player(side, serial) for serial in given]
    for person in people:
        table.credit(side, person, "mvps")
        wasted = "" if person.on_roster else ", who was hired for the day and takes it with him"
        table.say(f"{label}: {person.label}{wasted}.")


def roll_winnings(table: Table, side: Side, given: int | None = None) -> int:
    """Pays this side, and returns how much."""
    if given is not None:
        if given:
            table.do(Paid(side, given, "Winnings, as reported"))
            table.say(f"Winnings for {table.name(side)}: {gold(given)} gold, as reported.")
        return given
    if _forfeits(table, side):
        table.say(f"{table.name(side)} conceded, so their winnings and MVP go to the winners.")
        return 0
    total = 0
    for earner in (side, other(side)) if _forfeits(table, other(side)) else (side,):
        amount, sum_shown = _winnings(table, earner)
        what = "Winnings" if earner == side else f"The winnings of {table.name(earner)}"
        table.do(Paid(side, amount, f"{what}: {sum_shown}"))
        table.say(f"{what} for {table.name(side)}: {gold(amount)} gold, {sum_shown}.")
        total += amount
    return total


def _winnings(table: Table, side: Side) -> tuple[int, str]:
    name, winner, fame = table.name(side), table.state.winner, table.state[side].fame
    roll = table.cup.roll(f"winnings_{side}", "d6", f"Winnings of {name}")
    dice = f"d6: {roll}"
    if winner == side and roll < 6:
        options = [
            Option("keep", f"Keep the {roll}"),
            Option("again", "Roll again, for better or worse"),
        ]
        question = f"{name} won, and rolled {roll} for their winnings."
        if table.cup.choose(f"winnings_choice_{side}", question, options) == "again":
            roll = table.cup.roll(f"winnings_again_{side}", "d6", f"Winnings of {name}")
            dice += f" re-rolled to {roll}"
    shown = f"({dice}{f', FAME +{fame}' if fame else ''}) × {gold(GOLD_A_POINT)}"
    if winner == other(side):
        return (roll + fame) * GOLD_A_POINT, shown
    bonus = f" + {gold(GOLD_A_POINT)} for the {'win' if winner else 'draw'}"
    return (roll + fame + 1) * GOLD_A_POINT, shown + bonus


def pay_expenses(table: Table, side: Side, treasury: int) -> None:
    """By the team value that the match was played at. What the treasury lacks is let off."""
    value = table.state[side].sheet.value
    if due := table.rules.expenses.due(value):
        paid = min(due, max(treasury, 0))
        table.do(Paid(side, -paid, f"Spiralling expenses at team value {gold(value)}"))
        short = f", of which they can pay {gold(paid)}" if paid < due else ""
        table.say(
            f"Spiralling expenses for {table.name(side)}: {gold(due)} gold "
            f"at team value {gold(value)}{short}."
        )


def roll_fan_factor(table: Table, side: Side, fan_factor: int, given: int | None = None) -> None:
    name, winner = table.name(side), table.state.winner
    if given is not None:
        change, why = given, "as reported"
    elif _forfeits(table, side):
        change, why = -1, "for conceding"
    else:
        dice = "3d6" if winner == side else "2d6"
        label = f"Fan Factor of {name}, now {fan_factor}"
        roll = table.cup.roll(f"fans_{side}_{dice}", dice, label)
        gains, loses = winner != other(side), winner != side
        change = (gains and roll > fan_factor) - (loses and roll < fan_factor)
        why = f"{dice}: {roll} against {fan_factor}"
    if change:
        table.do(FansChanged(side, change, f"After the match, {why}"))
    after = max(fan_factor + change, 0)
    outcome = f"{fan_factor} to {after}" if after != fan_factor else f"stays at {fan_factor}"
    table.say(f"Fan Factor of {name}: {outcome} ({why}).")


def lose_stars(table: Table, side: Side) -> None:
    bench = table.state[side]
    for person in (*bench.people, *bench.sheet.sitting_out):
        spp = person.spp + bench.earned.get(person.serial, 0)
        if person.on_roster and spp >= RESTLESS_SPP and bench.place(person) != "dead":
            label = f"{person.label} leaves a team that concedes on 1-3"
            roll = table.cup.roll(f"leaves_{side}_{person.serial}", "d6", label)
            if roll <= 3:
                table.do(Left(side, person.serial, "Walked out when the team conceded"))
            table.say(f"{person.label} {'walks out' if roll <= 3 else 'stays'} (d6: {roll}).")
