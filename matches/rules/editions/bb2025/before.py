"""The day's Fan Factor, and petty cash."""

from league.core.rules.translation import gettext as _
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
        label = _("Fair-weather fans of %(team)s") % {"team": name}
        roll = known or table.cup.roll(f"gate_{side}", "d3", label)
        table.do(Gate(side, (dedicated + roll) * FANS_A_POINT, fame=0, turnout=roll))
        line = _("Fan Factor of %(team)s today: %(total)s (d3: %(roll)s, Dedicated Fans %(fans)s).")
        table.say(line % {"team": name, "total": dedicated + roll, "roll": roll, "fans": dedicated})


def purse(side: Side, teams: BySide[TeamSheet], orders: BySide[Order], rules: Rules) -> Purse:
    own, theirs = teams[side], teams[other(side)]
    gap, treasury = theirs.value - own.value, max(own.treasury, 0)
    if gap == 0:
        return Purse(0, 0, _("the teams are equal in value, so neither may induce"))
    if gap < 0:
        return Purse(treasury, 0, _("the team of higher value buys from its treasury"))
    top_up = min(rules.limits.top_up, treasury)
    parts = [_("petty cash of %(gold)s for the gap in value") % {"gold": gold(gap)}]
    if theirs.spent:
        values = {"gold": gold(theirs.spent), "team": theirs.name}
        parts.append(_("plus %(gold)s for what %(team)s spend") % values)
    if top_up:
        parts.append(_("plus up to %(gold)s from the treasury") % {"gold": gold(top_up)})
    return Purse(top_up, gap + theirs.spent, ", ".join(parts))
