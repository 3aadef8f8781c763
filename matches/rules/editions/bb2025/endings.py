"""The shoot-out after extra time, and what a concession does to the score and the players."""

from itertools import count

from league.core.rules.words import counted
from matches.rules.editions.bb2025.aftermath import best_first
from matches.rules.editions.bb2025.raising import claim_dead
from matches.rules.log.teams import PointsForfeited, Scored, ScoreWiped
from matches.rules.play.table import Table, as_options
from matches.rules.sides import SIDES, BySide, Side, ahead, other

ROLL_OFFS = 5
CONCEDED_SCORE = 2


def shoot_out(table: Table) -> Side:
    """It stops once a side cannot be caught."""
    won = dict.fromkeys(SIDES, 0)
    attempts = count(1)
    while True:
        end = f"_{attempt}" if (attempt := next(attempts)) > 1 else ""
        label = f"Shoot-out at {won['home']}–{won['away']}"
        home, away = (table.cup.roll(f"{s}{end}", "d6", f"{label}: {table.name(s)}") for s in SIDES)
        winner = ahead(BySide(home, away))
        dice = f"d6: {home} against {away}"
        if winner is None:
            table.say(f"Shoot-out: a tie, which is rolled again ({dice}).")
            continue
        won[winner] += 1
        table.say(f"Shoot-out: {won['home']}–{won['away']} ({dice}).")
        if won[winner] > ROLL_OFFS // 2:
            return winner


def conceded_score(losers: int) -> int:
    return CONCEDED_SCORE


def settle_concession(table: Table, conceded: Side) -> None:
    winner, score = other(conceded), table.state.score
    name = table.name(winner)
    if score[conceded]:
        table.do(ScoreWiped(conceded))
        table.say(f"The score of {table.name(conceded)} goes back to 0.")
    if (short := CONCEDED_SCORE - score[winner]) <= 0:
        return
    table.do(Scored(winner, short))
    table.say(f"{name} are awarded {counted(short, 'touchdown')}.")
    players = as_options(best_first(table.state[winner]))
    for n in range(1, short + 1) if players and table.state.setting.counts else ():
        question = f"Who of {name} is credited with awarded touchdown {n} of {short}?"
        person = table.player(winner, int(table.cup.choose(f"awarded_{n}", question, players)))
        table.credit(winner, person, "touchdowns")
        table.say(f"One is credited to {person.label}.")


def after_whistle(table: Table, side: Side) -> None:
    claim_dead(table, side)
    bench = table.state[side]
    earned = {
        p.serial: spp for p in bench.people if p.on_roster and (spp := bench.earned.get(p.serial))
    }
    if earned and table.state.pays_for_conceding(side):
        for serial, spp in earned.items():
            table.do(PointsForfeited(side, serial, spp))
        lost = counted(sum(earned.values()), "star player point")
        table.say(f"{table.name(side)} lose the {lost} of this match.")
