"""Which rule plays which step."""

from collections.abc import Callable
from typing import Any

from league.core.rules.cup import Cup
from league.rulebooks.rules.book import Rules
from matches.rules.editions import match_procedures
from matches.rules.log import steps
from matches.rules.log.records import Record
from matches.rules.log.state import State
from matches.rules.play import (
    aftermath,
    clock,
    dugout,
    endings,
    entries,
    kickoff,
    paper,
    spending,
    start,
)
from matches.rules.play.table import Table

# The start is not here: it also needs the teams and the ground, which the action reads.
_RULES: dict[type, Callable[[Table, Any], None]] = {
    steps.RollWeather: start.weather_first,
    steps.Prepare: dugout.prepare,
    steps.KickOff: kickoff.kick_off,
    steps.Touchdown: clock.touchdown,
    steps.Walkover: clock.walkover,
    steps.EndHalf: clock.end_half,
    steps.Overtime: clock.overtime,
    steps.SetMarkers: clock.set_markers,
    steps.Whistle: endings.whistle,
    steps.Concede: endings.concede,
    steps.Paper: paper.finish_from_paper,
    steps.Suspend: endings.suspend,
    steps.Resume: endings.resume,
    steps.Aftermath: aftermath.aftermath,
    steps.Feat: entries.feat,
    steps.Injury: entries.injury,
    steps.SendOff: entries.send_off,
    steps.SpendReroll: entries.spend_reroll,
    steps.SetLineUp: entries.set_line_up,
    steps.DrawCard: entries.draw_card,
    steps.Spend: spending.spend,
    steps.Recall: entries.recall,
}


def new_table(state: State, rules: Rules, cup: Cup) -> Table:
    return Table(state, rules, match_procedures(rules), cup)


def play(table: Table, step: steps.Step) -> None:
    _RULES[type(step)](table, step)


def record_of(table: Table, step: steps.Step, **links: Any) -> Record:
    """What was played at the table, as the body of an event. `links` are further fields."""
    lines, effects, answers = tuple(table.lines), tuple(table.effects), tuple(table.cup.used)
    return Record(step.kind, table.title, lines, effects, step, answers, **links)
