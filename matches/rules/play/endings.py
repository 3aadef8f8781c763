"""Every way in which a match stops."""

from itertools import count

from league.core.rules.refusal import Refusal
from league.core.rules.words import counted, gold
from matches.rules.log import steps
from matches.rules.log.flow import Finished, Resumed, ShootOutWon, Suspended
from matches.rules.log.state import Bench, Kill
from matches.rules.log.teams import DeadToRaise, Healed, Paid, Scored
from matches.rules.play.clock import needs_overtime, score_line
from matches.rules.play.conditions import change_pitch
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, ahead, by_side, other


def whistle(table: Table, step: steps.Whistle) -> None:
    if not step.forced or table.state.phase in ("before", "over"):
        table.require("full_time")
        if needs_overtime(table.state):
            raise Refusal("A knock-out match cannot end level. Play overtime.")
    table.title = f"Final whistle: {score_line(table.state)}"
    if table.state.setting.knockout and not ahead(table.state.score):
        _shoot_out(table)
    finish(table, Finished(aftermath_due=table.state.setting.counts), gift=not step.declines_gift)


def _shoot_out(table: Table) -> None:
    for attempt in count(1):
        end = f"_{attempt}" if attempt > 1 else ""
        rolls = {
            side: table.cup.roll(f"{side}{end}", "d6", f"Shoot-out: {table.name(side)}")
            for side in SIDES
        }
        totals = {side: rolls[side] + table.state[side].rerolls for side in SIDES}
        sums = ", ".join(
            f"{table.name(side)} {totals[side]} (d6: {rolls[side]}, "
            f"{counted(table.state[side].rerolls, 'unused re-roll')})"
            for side in SIDES
        )
        table.say(f"Shoot-out: {sums}.")
        if winner := ahead(by_side(totals.__getitem__)):
            table.do(ShootOutWon(winner))
            table.say(f"{table.name(winner)} win the shoot-out.")
            return


def concede(table: Table, step: steps.Concede) -> None:
    table.require("setup", "drive")
    if step.too_few and table.state.phase != "setup":
        raise Refusal("Only a team that concedes at set-up can plead too few players.")
    if step.too_few:
        fit = counted(len(table.state[step.side].placed("fit")), "player")
        table.say(f"They plead too few players, and so pay no penalty. The log has {fit} fit.")
    raise_winners_score(table, step.side)
    table.title = f"{table.name(step.side)} concede: {score_line(table.state)}"
    ending = Finished((step.side,), not step.too_few, table.state.setting.counts)
    finish(table, ending, gift=not step.declines_gift)


def raise_winners_score(table: Table, conceded: Side) -> None:
    winner, score = other(conceded), table.state.score
    if (short := score[conceded] + 1 - score[winner]) > 0:
        table.do(Scored(winner, short))
        table.say(f"The score of {table.name(winner)} is raised until they lead by one.")


def finish(table: Table, ending: Finished, *, gift: bool = True) -> None:
    """The house rules' end of a match: the weather's wear, the gods' tracks, their gifts."""
    worst = table.state.worst_weather
    if worst.track and worst.level:
        change_pitch(table, worst.track, "add", worst.level, f"the worst weather, {worst.label}")
    for track in table.state.lent:
        restores = table.rules.options.chaos_restores_level
        change_pitch(table, track, "lift" if restores else "settle", 0, "the gods let go")
    table.do(ending)
    if table.state.gift:
        _pay_gift(table, taken=gift)
    for side in SIDES:
        for person in table.state[side].sheet.sitting_out:
            table.do(Healed(side, person.serial))
        _claim_dead(table, side)
    if not table.state.setting.counts:
        table.say("A friendly: none of this lasts.")


def _pay_gift(table: Table, *, taken: bool) -> None:
    amount, winner = table.state.gift, table.state.winner
    if winner is None:
        table.say(f"Nobody has lost, so the gods keep their {gold(amount)} gold.")
    elif taken:
        table.do(Paid(other(winner), amount, "The gift of the Chaos Gods"))
        table.say(f"{table.name(other(winner))} take the gods' gift of {gold(amount)} gold.")
    else:
        table.say(f"{table.name(other(winner))} refuse the gods' {gold(amount)} gold.")


def _can_rise(kill: Kill, *barring: str) -> bool:
    barred = {"Stunty", "Regeneration", *barring}
    return kill.victim.st <= 4 and barred.isdisjoint(kill.victim.skills)


def _rotted(bench: Bench, kill: Kill) -> bool:
    killer = bench.find(kill.by)
    return killer is not None and "Nurgle's Rot" in killer.skills and _can_rise(kill, "Decay")


def _claim_dead(table: Table, side: Side) -> None:
    bench = table.state[side]
    race = table.rules.race(bench.sheet.race)
    if race is None or race.raises_by is None:
        return
    if race.raises_by == "necromancer":
        risen = int(any(map(_can_rise, bench.kills)))
    else:
        risen = sum(_rotted(bench, kill) for kill in bench.kills)
    if risen:
        table.do(DeadToRaise(side, risen))
        table.say(f"{bench.name} may raise {counted(risen, f'free {race.raises}')} from the dead.")


def suspend(table: Table, step: steps.Suspend) -> None:
    was = table.state.suspended
    if (was, step.how) != ("adjourned", "abandoned"):
        table.require("setup", "drive", "full_time")
    table.title = f"The match is {step.how}"
    table.say("The teams and the ground are free for other matches.")
    table.do(Suspended(step.how, () if was else tuple(table.state.lent)))


def resume(table: Table, step: steps.Resume) -> None:
    if not table.state.suspended:
        raise Refusal("Only an adjourned or abandoned match can be resumed.")
    table.title = "The match is resumed"
    table.do(Resumed({track: table.state.pitch[track].value for track in table.state.lent}))
