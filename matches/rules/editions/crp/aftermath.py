"""After the whistle: MVPs, winnings, spiralling expenses and the Fan Factor roll."""

from league.core.rules.cup import Option
from league.core.rules.words import gold
from matches.rules.log import steps
from matches.rules.log.teams import Paid
from matches.rules.play.aftermath import (
    GOLD_A_POINT,
    honour,
    mvp_count,
    mvp_label,
    pay_as_reported,
    settle_fans,
    walk_out,
)
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, other

RESTLESS_SPP = 51


def aftermath(table: Table, step: steps.Aftermath) -> None:
    for side in SIDES:
        _award_mvps(table, side, step.given[side].mvps)
    for side in SIDES:
        won = _pay_winnings(table, side, step.given[side].winnings)
        _pay_expenses(table, side, step.treasuries[side] + won)
    for side in SIDES:
        before, change, why = step.fan_factors[side], step.given[side].fans, "as reported"
        if change is None:
            change, why = _roll_for_fans(table, side, before)
        settle_fans(table, side, before, change, why)
        if table.state.pays_for_conceding(side):
            _lose_stars(table, side)


def _award_mvps(table: Table, side: Side, given: tuple[int, ...] | None) -> None:
    if given is not None:
        honour(table, side, [table.player(side, serial) for serial in given])
    elif count := mvp_count(table, side):
        everyone = list(table.state[side].people)
        honour(table, side, table.draw(f"mvp_{side}", mvp_label(table, side), everyone, count))


def _pay_winnings(table: Table, side: Side, given: int | None) -> int:
    """Returns how much."""
    if given is not None:
        pay_as_reported(table, side, given)
        return given
    if table.state.pays_for_conceding(side):
        table.say(f"{table.name(side)} conceded, so their winnings and MVP go to the winners.")
        return 0
    total = 0
    for earner in (side, other(side)) if table.state.pays_for_conceding(other(side)) else (side,):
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


def _pay_expenses(table: Table, side: Side, treasury: int) -> None:
    """Pay spiralling expenses, by the value that the match was played at.

    What the treasury lacks is let off.
    """
    value = table.state[side].sheet.value
    if due := table.rules.expenses.due(value):
        paid = min(due, max(treasury, 0))
        table.do(Paid(side, -paid, f"Spiralling expenses at team value {gold(value)}"))
        short = f", of which they can pay {gold(paid)}" if paid < due else ""
        table.say(
            f"Spiralling expenses for {table.name(side)}: {gold(due)} gold "
            f"at team value {gold(value)}{short}."
        )


def _roll_for_fans(table: Table, side: Side, fans: int) -> tuple[int, str]:
    if table.state.pays_for_conceding(side):
        return -1, "for conceding"
    winner = table.state.winner
    dice = "3d6" if winner == side else "2d6"
    label = f"Fan Factor of {table.name(side)}, now {fans}"
    roll = table.cup.roll(f"fans_{side}_{dice}", dice, label)
    why = f"{dice}: {roll} against {fans}"
    if roll > fans and winner != other(side):
        return 1, why
    if roll < fans and winner != side:
        return -1, why
    return 0, why


def _lose_stars(table: Table, side: Side) -> None:
    earned = table.state[side].earned
    walk_out(table, side, lambda person: person.spp + earned.get(person.serial, 0) >= RESTLESS_SPP)
