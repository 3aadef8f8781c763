"""Agreeing on a result: a coach confirms it, or disputes it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.refusal import Refusal
from matches.actions.log.events import append, open_log
from matches.actions.play.placing import Stale
from matches.actions.play.steps import refuse_if_confirmed, refuse_if_waiting
from matches.models import Match, Status
from matches.queries.log.events import MatchLog
from matches.rules.log import flow
from matches.rules.log.records import Record
from matches.rules.sides import SIDES, Side


def _finished_log(act: Act, match: Match, seen: int | None) -> MatchLog:
    log = open_log(act, match)
    if match.status != Status.PLAYED:
        raise Refusal("The match has no result yet.")
    if log.change_since(seen):
        raise Stale
    refuse_if_waiting(log)
    return log


@action
def confirm_result(
    act: Act, match: Match, sides: Sequence[Side] = SIDES, *, seen: int | None = None
) -> MatchLog:
    """A coach confirms for their side, and the commissioner for both."""
    log = _finished_log(act, match, seen)
    if not all(log.state[side].confirmed for side in sides):
        append(act, log, confirmation(log, sides))
    return log


def confirmation(log: MatchLog, sides: Sequence[Side]) -> Record:
    title = _("Result confirmed")
    if len(sides) == 1:
        title = _("Result confirmed for %(team)s") % {"team": log.state[sides[0]].name}
    return Record("confirm", title, effects=(flow.Confirmed(tuple(sides)),))


@action
def dispute_result(act: Act, match: Match, reason: str) -> MatchLog:
    log = _finished_log(act, match, None)
    refuse_if_confirmed(act, match)
    if not reason.strip():
        raise Refusal("Say what is wrong, so that the commissioner can correct it.")
    append(act, log, Record("dispute", _("Result disputed"), (reason,), (flow.Disputed(reason),)))
    return log
