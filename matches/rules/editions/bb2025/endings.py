"""The shoot-out after extra time, and what a concession does to the score and the players."""

from itertools import count

from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from matches.rules.editions.bb2025.aftermath import best_first
from matches.rules.editions.bb2025.raising import claim_dead
from matches.rules.log.teams import PointsForfeited, Scored, ScoreWiped
from matches.rules.play.table import Table, against, as_options, labelled
from matches.rules.sides import SIDES, BySide, Side, ahead, other

ROLL_OFFS = 5
CONCEDED_SCORE = 2


def shoot_out(table: Table) -> Side:
    """It stops once a side cannot be caught."""
    won = dict.fromkeys(SIDES, 0)
    attempts = count(1)
    while True:
        end = f"_{attempt}" if (attempt := next(attempts)) > 1 else ""
        label = _("Shoot-out at %(home)s–%(away)s") % won
        home, away = (
            table.cup.roll(f"{s}{end}", "d6", labelled(label, table.name(s))) for s in SIDES
        )
        winner = ahead(BySide(home, away))
        dice = against("d6", home, away)
        if winner is None:
            table.say(_("Shoot-out: a tie, which is rolled again (%(dice)s).") % {"dice": dice})
            continue
        won[winner] += 1
        values = {"home": won["home"], "away": won["away"], "dice": dice}
        table.say(_("Shoot-out: %(home)s–%(away)s (%(dice)s).") % values)
        if won[winner] > ROLL_OFFS // 2:
            return winner


def conceded_score(losers: int) -> int:
    return CONCEDED_SCORE


def settle_concession(table: Table, conceded: Side) -> None:
    winner, score = other(conceded), table.state.score
    name = table.name(winner)
    if score[conceded]:
        table.do(ScoreWiped(conceded))
        table.say(_("The score of %(team)s goes back to 0.") % {"team": table.name(conceded)})
    if (short := CONCEDED_SCORE - score[winner]) <= 0:
        return
    table.do(Scored(winner, short))
    line = ngettext(
        "%(team)s are awarded %(count)s touchdown.",
        "%(team)s are awarded %(count)s touchdowns.",
        short,
    )
    table.say(line % {"team": name, "count": short})
    players = as_options(best_first(table.state[winner]))
    for n in range(1, short + 1) if players and table.state.setting.counts else ():
        question = _("Which player of %(team)s gets awarded touchdown %(number)s of %(total)s?")
        question %= {"team": name, "number": n, "total": short}
        person = table.player(winner, int(table.cup.choose(f"awarded_{n}", question, players)))
        table.credit(winner, person, "touchdowns")
        table.say(_("A touchdown is credited to %(player)s.") % {"player": person.label})


def after_whistle(table: Table, side: Side) -> None:
    claim_dead(table, side)
    bench = table.state[side]
    earned = {
        p.serial: spp for p in bench.people if p.on_roster and (spp := bench.earned.get(p.serial))
    }
    if earned and table.state.pays_for_conceding(side):
        for serial, spp in earned.items():
            table.do(PointsForfeited(side, serial, spp))
        lost = sum(earned.values())
        line = ngettext(
            "%(team)s lose the %(count)s star player point of this match.",
            "%(team)s lose the %(count)s star player points of this match.",
            lost,
        )
        table.say(line % {"team": table.name(side), "count": lost})
