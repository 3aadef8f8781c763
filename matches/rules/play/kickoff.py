"""The kick-off: roll on the table, and make each effect of the row happen."""

import re
from collections.abc import Callable
from typing import Any

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import listed, signed
from league.rulebooks.rules import happenings
from league.rulebooks.rules.base import TRACK_NAMES
from league.rulebooks.rules.tables import EventRow, EventTable
from league.rulebooks.rules.traits import TOPICS, BallFlight, Modifier
from matches.rules.log import steps
from matches.rules.log.field import Noted, RefereeArrived
from matches.rules.log.flow import KickedOff
from matches.rules.log.hired import Granted
from matches.rules.log.state import Note
from matches.rules.log.team_sheets import Bought
from matches.rules.play import chaos, clock, crowd, prayers
from matches.rules.play.conditions import change_pitch, roll_weather, settle_tracks, traits
from matches.rules.play.injuries import armour_breaks, carry_off_at_kickoff, roll_injury
from matches.rules.play.table import Table, as_options, labelled
from matches.rules.play.wounds import Wound
from matches.rules.sides import SIDES, by_side


def kick_off(table: Table, step: steps.KickOff) -> None:
    table.require("setup")
    state = table.state
    table.title, table.spared = _("Kick-off"), step.spared
    line_ups = by_side(
        lambda side: tuple(who for who in state[side].next_line_up if who not in step.absent[side])
    )
    table.do(KickedOff(line_ups))
    for side in SIDES:
        for serial in step.absent[side]:
            label = table.player(side, serial).label
            line = _("%(player)s was not on the pitch, so another victim is drawn.")
            table.say(line % {"player": label})
    if state.referee_due:
        table.do(RefereeArrived())
        favoured = listed(map(table.name, state.referee_due))
        line = _("A new referee arrives, and calls no penalty against %(teams)s in this half.")
        table.say(line % {"teams": favoured})
    row = _roll_on(table, table.rules.kickoff, "event", _("The Kick-off table"))
    if not row.effects and not row.wording:
        table.say(_("Nothing happens."))
    settle_tracks(table)
    clock.end_half_if_run_out(table, played=False)
    if table.state.phase == "drive":
        _describe_flight(table, row)


def _roll_on(table: Table, events: EventTable, key: str, label: str) -> EventRow:
    roll = table.cup.roll(key, events.dice, label)
    row = events.row_played(roll, indoors=table.state.indoors)
    name = term(row.name)
    if key == "event":
        table.title = _("Kick-off %(roll)s: %(result)s") % {"roll": roll, "result": name}
    else:
        table.title += f" ({labelled(roll, name)})"
    if row is not events.row(roll):
        line = _("Under a roof, “%(rolled)s” is %(played)s.")
        table.say(line % {"rolled": term(events.row(roll).name), "played": name})
    if row.wording:
        _instruct(table, happenings.Instruction(row.wording), row.name)
    for happening in row.effects:
        HAPPENINGS[type(happening)](table, happening, row.name)
    return row


def _describe_flight(table: Table, row: EventRow) -> None:
    scatters = not any(isinstance(e, happenings.KickScatter) and not e.dice for e in row.effects)
    flights = traits(table, BallFlight)
    bounces = not any(trait.stops_kick_bounce for _, trait in flights)
    for source, trait in flights:
        if trait.stops_kick_bounce or (bounces if trait.during == "bounce" else scatters):
            table.say(f"{labelled(source, term(trait.text))}.")


def _change_weather(table: Table, happening: happenings.WeatherChange, source: str) -> None:
    roll_weather(table, happening.level_dice)


def _scatter(table: Table, happening: happenings.KickScatter, source: str) -> None:
    squares = 0
    if happening.dice:
        squares = table.cup.roll("distance", happening.dice, _("How far the kick scatters"))
        text = ngettext(
            "The kick of %(team)s scatters %(count)s square (%(dice)s: %(count)s).",
            "The kick of %(team)s scatters %(count)s squares (%(dice)s: %(count)s).",
            squares,
        )
    elif any(trait.stops_kick_bounce for _source, trait in traits(table, BallFlight)):
        text = _(
            "The kick of %(team)s does not scatter, and on this pitch the ball does not bounce."
        )
    else:
        text = _("The kick of %(team)s does not scatter. The ball does bounce.")
    values = {"team": table.name(table.state.kicking), "count": squares, "dice": happening.dice}
    table.instruct(source, "kick", text % values)


def _hamper_first_turn(table: Table, happening: happenings.FirstTurnModifier, source: str) -> None:
    for topic in happening.topics:
        table.do(Noted(Note(source, Modifier(topic, happening.amount), turns=1)))
    topics = listed(TOPICS[topic] for topic in happening.topics)
    receivers = table.name(table.state.receiving)
    line = _("%(modifier)s to %(rolls)s in the first turn of %(team)s.")
    table.say(line % {"modifier": signed(happening.amount), "rolls": topics, "team": receivers})


def _hit_with_ball(table: Table, happening: happenings.BallHitsPlayer, source: str) -> None:
    side = table.state.receiving
    targets = [*table.state[side].playing, *table.state[side].perhaps_playing]
    if not targets:
        table.say(_("%(team)s have nobody for the ball to hit.") % {"team": table.name(side)})
        return
    question = _("%(team)s: whom on the line of scrimmage does the ball hit?")
    question %= {"team": table.name(table.state.kicking)}
    person = table.player(side, int(table.cup.choose("target", question, as_options(targets))))
    text = _("The ball hits %(player)s, who is placed prone.") % {"player": table.who(side, person)}
    table.instruct(source, "kick", text)
    if armour_breaks(table, person):
        wound = Wound(side, person, "", "other", _("a violent kick-off"))
        roll_injury(table, wound)
        carry_off_at_kickoff(table, source, [wound])


def _wear(table: Table, happening: happenings.Wear, source: str) -> None:
    track, amount, parts = happening.track, happening.amount, []
    if happening.dice:
        label = _("How much %(track)s is added") % {"track": TRACK_NAMES[track]}
        roll = table.cup.roll(track, happening.dice, label)
        amount += roll
        parts.append(labelled(happening.dice, roll))
    if happening.amount or not parts:
        parts.append(signed(happening.amount))
    if table.state.setting.roof == "dome" and happening.dome_bonus:
        amount += happening.dome_bonus
        parts.append(_("dome %(bonus)s") % {"bonus": signed(happening.dome_bonus)})
    change_pitch(table, track, "add", amount, ", ".join(parts))


def _instruct(table: Table, happening: happenings.Instruction, source: str) -> None:
    names = {"kicking": table.state.kicking, "receiving": table.state.receiving}
    text = re.sub(
        r"\{(kicking|receiving)\}", lambda m: table.name(names[m[1]]), term(happening.text)
    )
    number, dice = happening.amount, happening.dice
    if dice:
        roll = table.cup.roll("number", dice, _("%(source)s: how many") % {"source": term(source)})
        number += roll
        added = f", {signed(happening.amount)}" if happening.amount else ""
        line = _("The number is %(number)s (%(sum)s).")
        table.say(line % {"number": number, "sum": labelled(dice, roll) + added})
    table.instruct(source, "kick", text.replace("{number}", str(number)))


def _grant(table: Table, happening: happenings.Grant, source: str) -> None:
    for side in SIDES:
        name = table.state[side].name_of(happening.gives)
        table.do(Granted(side, Bought(name, 1, 0, happening.gives)))
    if happening.gives == "bribe":
        table.say(_("Each team gains a bribe, for the rest of the match."))
    else:
        table.say(_("Each team gains a use of an apothecary, for the rest of the match."))


def _call_the_gods(table: Table, happening: happenings.ChaosRoll, source: str) -> None:
    _roll_on(table, table.rules.chaos, "chaos", _("The Chaos table"))


# Each takes the table, the effect's figures, and the English name of the row that holds it.
HAPPENINGS: dict[type, Callable[[Table, Any, str], None]] = {
    happenings.WeatherChange: _change_weather,
    happenings.RerollContest: crowd.contest,
    happenings.FanContest: crowd.contest,
    happenings.KickScatter: _scatter,
    happenings.FirstTurnModifier: _hamper_first_turn,
    happenings.BallHitsPlayer: _hit_with_ball,
    happenings.ThrownRock: crowd.throw_rock,
    happenings.MoveMarkers: clock.move_markers,
    happenings.Wear: _wear,
    happenings.Invasion: crowd.invade,
    happenings.RefereeAttack: crowd.attack_referee,
    happenings.Instruction: _instruct,
    happenings.ChaosRoll: _call_the_gods,
    happenings.FieldOfTheGods: chaos.remake_field,
    happenings.UnderdogFans: chaos.convert_fans,
    happenings.BallSquig: chaos.turn_ball,
    happenings.LosersGift: chaos.promise_gift,
    happenings.ExtraCard: chaos.deal_cards,
    happenings.Praying: prayers.pray_for_each,
    happenings.MassRecovery: chaos.raise_fallen,
    happenings.Vanishing: chaos.spirit_away,
    happenings.Mutation: chaos.mutate,
    happenings.Transformation: chaos.transform,
    happenings.NoteContest: crowd.note_contest,
    happenings.Grant: _grant,
    happenings.TimeOut: clock.time_out,
    happenings.Snack: crowd.snack,
    happenings.Stun: crowd.stun,
}
