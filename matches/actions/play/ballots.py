"""Stalling and the six for the MVP, which either phone can note before the rolls are made."""

from random import Random

import msgspec
from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.rules.cup import Cup
from league.core.rules.refusal import Refusal
from matches.actions.log.events import open_log, save_match
from matches.actions.play.steps import refuse_if_switched, refuse_if_waiting, with_figures
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.rules.log import steps
from matches.rules.play import engine
from matches.rules.play.ballots import Ballot
from matches.rules.sides import SIDES, Side


def _open(act: Act, match: Match) -> MatchLog:
    log = open_log(act, match)
    if not match.aftermath_due:
        raise Refusal("The rolls for after the match have been made. Undo them to change this.")
    refuse_if_waiting(log)
    return log


def _keep(match: Match, side: Side, ballot: Ballot) -> None:
    save_match(
        match, ballots={**match.ballots, side: msgspec.json.decode(msgspec.json.encode(ballot))}
    )


@action
def note_stalling(
    act: Act, match: Match, side: Side, *, stalled: bool, seen: int | None
) -> MatchLog:
    log, ballot = _open(act, match), match.ballot(side)
    if ballot.stalled != stalled:
        refuse_if_switched(seen, ballot.switches)
        _keep(match, side, replace(ballot, stalled=stalled, switches=ballot.switches + 1))
    return log


@action
def name_nominees(act: Act, match: Match, step: steps.Aftermath) -> MatchLog:
    """A side for which the step names nobody keeps its own."""
    log = _open(act, match)
    # The rule itself says whether they will do. Its dice are thrown away.
    trial = engine.new_table(log.state, log.rules, Cup((), Random(0), take_defaults=True))
    engine.play(trial, with_figures(log, step))
    for side in SIDES:
        if nominees := step.given[side].nominees:
            _keep(match, side, replace(match.ballot(side), nominees=nominees))
    return log
