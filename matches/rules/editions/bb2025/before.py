"""The day's Fan Factor, and petty cash."""

from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules
from matches.rules.log.steps import Order
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.log.teams import Gate
from matches.rules.play.procedures import Purse
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, BySide, Side, other

FANS_A_POINT = 1000


def count_fans(table: Table, reported: BySide[int] | None = None) -> None:
    for side in SIDES:
        name, dedicated = table.name(side), table.state[side].sheet.fan_factor
        known = reported[side] if reported else 0
        roll = known or table.cup.roll(f"gate_{side}", "d3", f"Fair-weather fans of {name}")
        table.do(Gate(side, (dedicated + roll) * FANS_A_POINT, fame=0, turnout=roll))
        table.say(
            f"Fan Factor of {name} today: {dedicated + roll} "
            f"(d3: {roll}, Dedicated Fans {dedicated})."
        )


def purse(side: Side, teams: BySide[TeamSheet], orders: BySide[Order], rules: Rules) -> Purse:
    own, theirs = teams[side], teams[other(side)]
    gap, treasury = theirs.value - own.value, max(own.treasury, 0)
    if gap == 0:
        return Purse(0, 0, "the teams are equal in value, so neither may induce")
    if gap < 0:
        return Purse(treasury, 0, "the team of higher value buys from its treasury")
    top_up = min(rules.limits.top_up, treasury)
    parts = (
        f"petty cash of {gold(gap)} for the gap in value",
        f"{gold(theirs.spent)} for what {theirs.name} spend" if theirs.spent else "",
        f"up to {gold(top_up)} from the treasury" if top_up else "",
    )
    return Purse(top_up, gap + theirs.spent, ", plus ".join(filter(None, parts)))
