"""Every way in which a match stops."""

from league.core.rules.refusal import Refusal
from league.core.rules.words import counted, gold
from matches.rules.log import steps
from matches.rules.log.field import GateMoneyPaid
from matches.rules.log.flow import Finished, Resumed, ShootOutWon, Suspended
from matches.rules.log.teams import Healed, Paid
from matches.rules.play.clock import needs_overtime, score_line
from matches.rules.play.conditions import change_pitch
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, ahead, other

GATE_MONEY = "Gate money"


def whistle(table: Table, step: steps.Whistle) -> None:
    if not step.forced or table.state.phase in ("before", "over"):
        table.require("full_time")
        if needs_overtime(table.state):
            raise Refusal(f"A knock-out match cannot end level. Play {table.rules.words.overtime}.")
    table.title = f"Final whistle: {score_line(table.state)}"
    if table.state.setting.knockout and not ahead(table.state.score):
        winner = table.procedures.shoot_out(table)
        table.do(ShootOutWon(winner))
        table.say(f"{table.name(winner)} win the shoot-out.")
    finish(table, Finished(aftermath_due=table.state.setting.counts), gift=not step.declines_gift)


def concede(table: Table, step: steps.Concede) -> None:
    table.require("setup", "drive")
    if step.too_few and table.state.phase != "setup":
        raise Refusal("Only a team that concedes at set-up can plead too few players.")
    if step.too_few:
        fit = counted(len(table.state[step.side].placed("fit")), "player")
        table.say(f"They plead too few players, and so pay no penalty. The log has {fit} fit.")
    table.procedures.settle_concession(table, step.side)
    table.title = f"{table.name(step.side)} concede: {score_line(table.state)}"
    ending = Finished((step.side,), not step.too_few, table.state.setting.counts)
    finish(table, ending, gift=not step.declines_gift)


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
    _pay_gate_money(table)
    neither_came = len(ending.conceded) == len(SIDES)
    for side in SIDES:
        for person in () if neither_came else table.state[side].sheet.sitting_out:
            table.do(Healed(side, person.serial))
        table.procedures.after_whistle(table, side)
    if not table.state.setting.counts:
        wear = ", except the wear" if table.state.setting.wears else ""
        table.say(f"None of this lasts{wear}.")


def _pay_gate_money(table: Table) -> None:
    setting = table.state.setting
    amount = table.rules.prices.gate(setting.roof) if table.rules.options.gate_money else 0
    was_played = setting.source in ("live", "paper") and setting.counts
    if not (amount and setting.host and was_played) or setting.host in table.state.conceded:
        return
    table.do(GateMoneyPaid(amount))
    if setting.host == "other":
        table.say(f"The owners of {setting.ground} take {gold(amount)} gold at the gate.")
    else:
        table.do(Paid(setting.host, amount, GATE_MONEY))
        table.say(f"{table.name(setting.host)} take {gold(amount)} gold at the gate.")


def _pay_gift(table: Table, *, taken: bool) -> None:
    amount, winner = table.state.gift, table.state.winner
    if winner is None:
        table.say(f"Nobody has lost, so the gods keep their {gold(amount)} gold.")
    elif taken:
        table.do(Paid(other(winner), amount, "The gift of the Chaos Gods"))
        table.say(f"{table.name(other(winner))} take the gods' gift of {gold(amount)} gold.")
    else:
        table.say(f"{table.name(other(winner))} refuse the gods' {gold(amount)} gold.")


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
    lends = {track: table.state.pitch[track].value for track in table.state.lent}
    table.do(Resumed(lends, step.fans, step.ground))
