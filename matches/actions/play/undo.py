"""Undoing the latest step of a match, or the latest die of one that waits."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.teams.models import PlayerEntry, TeamEntry
from matches.actions.log.events import append, open_log
from matches.actions.play.placing import Stale
from matches.actions.play.steps import refuse_if_confirmed, run
from matches.models import Match, Status
from matches.queries.log.events import Logged, MatchLog
from matches.rules.log import steps
from matches.rules.log.flow import Finished, Suspended
from matches.rules.log.records import Pending, Record
from pitches.models import PitchEntry


@action
def undo(
    act: Act,
    match: Match,
    *,
    seen: int | None = None,
    revision: int | None = None,
    by_coach: bool = False,
) -> MatchLog:
    """Take back the latest step with all that it changed, or drop one that waits for an answer."""
    log = open_log(act, match)
    if seen not in (None, len(log.events)) or revision not in (None, match.revision):
        raise Stale
    if pending := log.pending:
        drop(act, log, pending)
        if pending.follows is None:
            return log
    step = log.last_step
    if not step:
        raise Refusal("There is nothing to undo.")
    refuse_if_confirmed(act, match)
    if by_coach:
        _refuse_if_ruled_on(act, log, step[0])
    if match.status != Status.LIVE:
        _refuse_if_overtaken(log, step[0])
    # Any change takes back agreement, but a dispute stands for as long as there is a result.
    unplays = any(event.has(Finished) and not event.record.undoes for event in step)
    lapsed = ("confirm", "dispute") if unplays else ("confirm",)
    later = [event.number for event in log.standing if event.record.kind in lapsed]
    undoes = (*(event.number for event in step), *later)
    title = _("Undone: %(entry)s") % {"entry": step[0].record.title}
    append(act, log, Record("undo", title, undoes=undoes))
    return log


@action
def undo_last_die(act: Act, match: Match, *, revision: int | None = None) -> MatchLog:
    """A wrong key: ask for the latest typed die again, and keep those before it."""
    log = open_log(act, match)
    pending = log.pending
    if pending is None or pending.last_typed is None or revision not in (None, match.revision):
        raise Stale
    drop(act, log, pending)
    run(act, log, replace(pending, answers=pending.answers[:-1]))
    return log


def drop(act: Act, log: MatchLog, pending: Pending) -> None:
    """The dice so far stay in the log, so that nobody can quietly roll again."""
    if pending.title:
        title = _("Dropped before it was finished: %(entry)s") % {"entry": pending.title}
    else:
        title = _("A step was dropped before it was finished")
    answers = tuple(each for each in pending.answers if each.label)
    append(act, log, Record("dropped", title, pending.lines, answers=answers, keys=pending.keys))


def _refuse_if_ruled_on(act: Act, log: MatchLog, step: Logged) -> None:
    forced = isinstance(step.record.step, steps.Whistle) and step.record.step.forced
    own = act.author is not None and step.author_id == act.author.pk
    if (forced or log.match.status == Status.ABANDONED) and not own:
        raise Refusal("Only the commissioner can undo that.")


def _refuse_if_overtaken(log: MatchLog, step: Logged) -> None:
    match, own = log.match, [event.cause_id for event in log.events]
    teams = (match.home_id, match.away_id)
    left_at = next((e for e in reversed(log.standing) if e.has(Finished) or e.has(Suspended)), step)
    for rows in (
        TeamEntry.objects.filter(owner__in=teams),
        PlayerEntry.objects.filter(owner__team__in=teams),
        PitchEntry.objects.filter(owner=match.ground_id or 0),
    ):
        since = rows.filter(cause__gt=min(step.cause_id, left_at.cause_id), cause__stands=True)
        # A play-off prize comes and goes with the result.
        since = since.exclude(cause__kind=CauseKind.PRIZE)
        if words := since.exclude(cause__in=own).values_list("cause__words", flat=True).first():
            raise Refusal(
                "It is too late to undo: a team or the ground has changed since (%(change)s). "
                "The commissioner can correct the match.",
                change=words,
            )
