"""The gate, and the gold for inducements."""

from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules
from matches.rules.log.steps import Order
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.log.teams import Gate
from matches.rules.play.procedures import Purse
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, BySide, Side, by_side, other


def purse(side: Side, teams: BySide[TeamSheet], orders: BySide[Order], rules: Rules) -> Purse:
    own, theirs = (teams[each].value + orders[each].petty_cash for each in (side, other(side)))
    free, petty_cash = max(theirs - own, 0), orders[side].petty_cash
    return Purse(petty_cash, free, f"{gold(free)} free, {gold(petty_cash)} petty cash")


def count_gate(table: Table) -> None:
    rolls = by_side(
        lambda side: table.cup.roll(f"gate_{side}", "2d6", f"Fans of {table.name(side)}")
    )
    fans = by_side(lambda side: (rolls[side] + table.state[side].fan_factor) * 1000)
    for side in SIDES:
        own, theirs = fans[side], fans[other(side)]
        fame = 2 if own >= 2 * theirs else int(own > theirs)
        table.do(Gate(side, own, fame))
        table.say(
            f"{own:,} fans follow {table.name(side)} (2d6: {rolls[side]}, Fan Factor "
            f"{table.state[side].fan_factor}){f': FAME +{fame}' if fame else ''}."
        )
