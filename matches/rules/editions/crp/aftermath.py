"""After the whistle: MVPs, winnings, spiralling expenses and the Fan Factor roll."""

from league.core.rules.cup import Option
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from matches.rules.log import steps
from matches.rules.log.teams import Paid
from matches.rules.play.aftermath import (
    GOLD_A_POINT,
    honour,
    mvp_count,
    mvp_label,
    pay_as_reported,
    pay_winnings,
    settle_fans,
    walk_out,
)
from matches.rules.play.table import Table, against, labelled
from matches.rules.sides import SIDES, Side, other

RESTLESS_SPP = 51


def aftermath(table: Table, step: steps.Aftermath) -> None:
    for side in SIDES:
        _award_mvps(table, side, step.given[side].mvps)
    for side in SIDES:
        won = _pay_winnings(table, side, step.given[side].winnings)
        _pay_expenses(table, side, step.treasuries[side] + won)
    for side in SIDES:
        before, change, why = step.fan_factors[side], step.given[side].fans, _("as reported")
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
        line = _("%(team)s conceded, so their winnings and MVP go to the winners.")
        table.say(line % {"team": table.name(side)})
        return 0
    total = 0
    for earner in (side, other(side)) if table.state.pays_for_conceding(other(side)) else (side,):
        amount, sum_shown = _winnings(table, earner)
        if earner == side:
            pay_winnings(table, side, amount, sum_shown)
        else:
            values = {"loser": table.name(earner), "sum": sum_shown}
            table.do(Paid(side, amount, _("The winnings of %(loser)s: %(sum)s") % values))
            line = _("The winnings of %(loser)s for %(team)s: %(gold)s gold, %(sum)s.")
            table.say(line % {**values, "team": table.name(side), "gold": gold(amount)})
        total += amount
    return total


def _winnings(table: Table, side: Side) -> tuple[int, str]:
    name, winner, fame = table.name(side), table.state.winner, table.state[side].fame
    label = _("Winnings of %(team)s") % {"team": name}
    roll = table.cup.roll(f"winnings_{side}", "d6", label)
    dice = labelled("d6", roll)
    if winner == side and roll < 6:
        options = [
            Option("keep", _("Keep the %(roll)s") % {"roll": roll}),
            Option("again", _("Roll again, and keep the new roll")),
        ]
        question = _("%(team)s won, and rolled %(roll)s for their winnings.")
        question %= {"team": name, "roll": roll}
        if table.cup.choose(f"winnings_choice_{side}", question, options) == "again":
            first, roll = roll, table.cup.roll(f"winnings_again_{side}", "d6", label)
            dice = _("d6: %(first)s re-rolled to %(second)s") % {"first": first, "second": roll}
    if fame:
        dice += ", " + _("FAME +%(fame)s") % {"fame": fame}
    shown = f"({dice}) × {gold(GOLD_A_POINT)}"
    if winner == other(side):
        return (roll + fame) * GOLD_A_POINT, shown
    total = _("%(sum)s + %(gold)s for the win") if winner else _("%(sum)s + %(gold)s for the draw")
    return (roll + fame + 1) * GOLD_A_POINT, total % {"sum": shown, "gold": gold(GOLD_A_POINT)}


def _pay_expenses(table: Table, side: Side, treasury: int) -> None:
    """Pay spiralling expenses, by the value that the match was played at.

    What the treasury lacks is let off.
    """
    value = table.state[side].sheet.value
    if due := table.rules.expenses.due(value):
        paid = min(due, max(treasury, 0))
        note = _("Spiralling expenses at team value %(value)s") % {"value": gold(value)}
        table.do(Paid(side, -paid, note))
        if paid < due:
            line = _(
                "Spiralling expenses for %(team)s: %(due)s gold at team value %(value)s, "
                "of which they can pay %(paid)s."
            )
        else:
            line = _("Spiralling expenses for %(team)s: %(due)s gold at team value %(value)s.")
        amounts = {"due": gold(due), "value": gold(value), "paid": gold(paid)}
        table.say(line % {"team": table.name(side), **amounts})


def _roll_for_fans(table: Table, side: Side, fans: int) -> tuple[int, str]:
    if table.state.pays_for_conceding(side):
        return -1, _("for conceding")
    winner = table.state.winner
    dice = "3d6" if winner == side else "2d6"
    label = _("Fan Factor of %(team)s, now %(fans)s") % {"team": table.name(side), "fans": fans}
    roll = table.cup.roll(f"fans_{side}_{dice}", dice, label)
    why = against(dice, roll, fans)
    if roll > fans and winner != other(side):
        return 1, why
    if roll < fans and winner != side:
        return -1, why
    return 0, why


def _lose_stars(table: Table, side: Side) -> None:
    earned = table.state[side].earned
    walk_out(table, side, lambda person: person.spp + earned.get(person.serial, 0) >= RESTLESS_SPP)
