"""Every way in which a match stops."""

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop, ngettext
from league.core.rules.words import gold
from matches.rules.log import steps
from matches.rules.log.field import GateMoneyPaid
from matches.rules.log.flow import Finished, Resumed, ShootOutWon, Suspended
from matches.rules.log.teams import Healed, Paid
from matches.rules.play.clock import needs_overtime, score_line
from matches.rules.play.conditions import change_pitch
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, ahead, other

GATE_MONEY = gettext_noop("Gate money")


def whistle(table: Table, step: steps.Whistle) -> None:
    if not step.forced or table.state.phase in ("before", "over"):
        table.require("full_time")
        if needs_overtime(table.state):
            raise Refusal(
                "A knock-out match cannot end level. Play overtime."
                if table.rules.words.has("sudden_death")
                else "A knock-out match cannot end level. Play extra time."
            )
    table.title = _("Final whistle: %(score)s") % {"score": score_line(table.state)}
    if table.state.setting.knockout and not ahead(table.state.score):
        winner = table.procedures.shoot_out(table)
        table.do(ShootOutWon(winner))
        table.say(_("%(team)s win the shoot-out.") % {"team": table.name(winner)})
    finish(table, Finished(aftermath_due=table.state.setting.counts), gift=not step.declines_gift)


def concede(table: Table, step: steps.Concede) -> None:
    table.require("setup", "drive")
    if step.too_few and table.state.phase != "setup":
        raise Refusal("A team can concede for having too few players only at set-up.")
    if step.too_few:
        fit = len(table.state[step.side].placed("fit"))
        line = ngettext(
            "They have too few players, and so pay no penalty. The log has %(count)s player fit.",
            "They have too few players, and so pay no penalty. The log has %(count)s players fit.",
            fit,
        )
        table.say(line % {"count": fit})
    table.procedures.settle_concession(table, step.side)
    title = _("%(team)s concede: %(score)s")
    table.title = title % {"team": table.name(step.side), "score": score_line(table.state)}
    ending = Finished((step.side,), not step.too_few, table.state.setting.counts)
    finish(table, ending, gift=not step.declines_gift)


def finish(table: Table, ending: Finished, *, gift: bool = True) -> None:
    """The house rules' end of a match: the weather's wear, the gods' tracks, their gifts."""
    worst = table.state.worst_weather
    if worst.track and worst.level:
        why = _("the worst weather, %(weather)s") % {"weather": worst.label}
        change_pitch(table, worst.track, "add", worst.level, why)
    for track in table.state.lent:
        restores = table.rules.options.chaos_restores_level
        change_pitch(
            table, track, "lift" if restores else "settle", 0, _("the Chaos Gods' level ends")
        )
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
        if table.state.setting.wears:
            table.say(_("None of this lasts, except the wear."))
        else:
            table.say(_("None of this lasts."))


def _pay_gate_money(table: Table) -> None:
    setting = table.state.setting
    amount = table.rules.prices.gate(setting.roof) if table.rules.options.gate_money else 0
    was_played = setting.source in ("live", "paper") and setting.counts
    if not (amount and setting.host and was_played) or setting.host in table.state.conceded:
        return
    table.do(GateMoneyPaid(amount))
    if setting.host == "other":
        line = _("The owners of %(ground)s take %(gold)s gold at the gate.")
        table.say(line % {"ground": setting.ground, "gold": gold(amount)})
    else:
        table.do(Paid(setting.host, amount, _(GATE_MONEY)))
        line = _("%(team)s take %(gold)s gold at the gate.")
        table.say(line % {"team": table.name(setting.host), "gold": gold(amount)})


def _pay_gift(table: Table, *, taken: bool) -> None:
    amount, winner = table.state.gift, table.state.winner
    if winner is None:
        table.say(
            _("Nobody has lost, so the gods keep their %(gold)s gold.") % {"gold": gold(amount)}
        )
        return
    values = {"team": table.name(other(winner)), "gold": gold(amount)}
    if taken:
        table.do(Paid(other(winner), amount, _("The gift of the Chaos Gods")))
        table.say(_("%(team)s take the gods' gift of %(gold)s gold.") % values)
    else:
        table.say(_("%(team)s refuse the gods' %(gold)s gold.") % values)


def suspend(table: Table, step: steps.Suspend) -> None:
    was = table.state.suspended
    if (was, step.how) != ("adjourned", "abandoned"):
        table.require("setup", "drive", "full_time")
    adjourned = step.how == "adjourned"
    table.title = _("The match is adjourned") if adjourned else _("The match is abandoned")
    table.say(_("The teams and the ground are free for other matches."))
    table.do(Suspended(step.how, () if was else tuple(table.state.lent)))


def resume(table: Table, step: steps.Resume) -> None:
    if not table.state.suspended:
        raise Refusal("Only an adjourned or abandoned match can be resumed.")
    table.title = _("The match is resumed")
    lends = {track: table.state.pitch[track].value for track in table.state.lent}
    table.do(Resumed(lends, step.fans, step.ground))
