"""The gate, and the gold for inducements."""

from league.core.rules.translation import gettext as _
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
    why = _("%(free)s free, %(cash)s petty cash") % {"free": gold(free), "cash": gold(petty_cash)}
    return Purse(petty_cash, free, why)


def count_gate(table: Table) -> None:
    label = _("Fans of %(team)s")
    rolls = by_side(
        lambda side: table.cup.roll(f"gate_{side}", "2d6", label % {"team": table.name(side)})
    )
    fans = by_side(lambda side: (rolls[side] + table.state[side].fan_factor) * 1000)
    for side in SIDES:
        own, theirs = fans[side], fans[other(side)]
        fame = 2 if own >= 2 * theirs else int(own > theirs)
        table.do(Gate(side, own, fame))
        if fame:
            line = _(
                "%(fans)s fans follow %(team)s (2d6: %(roll)s, Fan Factor %(factor)s): "
                "FAME +%(fame)s."
            )
        else:
            line = _("%(fans)s fans follow %(team)s (2d6: %(roll)s, Fan Factor %(factor)s).")
        figures = {"roll": rolls[side], "factor": table.state[side].fan_factor, "fame": fame}
        table.say(line % {"fans": gold(own), "team": table.name(side), **figures})
