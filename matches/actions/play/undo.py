"""Putting mistakes right: undo, amend, strike off, and draw a victim again."""

from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Answer
from league.core.rules.refusal import Refusal
from league.teams.models import PlayerEntry, TeamEntry
from matches.actions.log.amendments import removal, revise
from matches.actions.log.events import append, open_log
from matches.actions.play.steps import Stale, refuse_if_confirmed, refuse_if_waiting, run
from matches.models import Match, Status
from matches.queries.log.events import Logged, MatchLog
from matches.rules.log import steps
from matches.rules.log.flow import Finished, Suspended
from matches.rules.log.records import Pending, Record
from matches.rules.log.teams import Hit
from matches.rules.sides import Side
from pitches.models import PitchEntry

# The entries on the sheet, which can be changed or struck off at any time.
ON_THE_SHEET = (steps.Touchdown, steps.Feat, steps.Injury, steps.SendOff)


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
    append(act, log, Record("undo", f"Undone: {step[0].record.title}", undoes=undoes))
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
    title = f"Dropped before it was finished: {pending.title or 'the step'}"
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
                f"It is too late to undo: a team or the ground has changed since ({words}). "
                "The commissioner can correct the match."
            )


def _on_the_sheet(act: Act, log: MatchLog, number: int) -> Logged:
    refuse_if_confirmed(act, log.match)
    refuse_if_waiting(log)
    if number not in log.stands:
        raise Refusal("That entry has already been changed or undone.")
    return log.events[number - 1]


@action
def amend(
    act: Act, match: Match, number: int, step: steps.Step, *, typed: bool = False
) -> MatchLog:
    """Put an earlier entry right. Its dice stay as they fell, and later events as they were."""
    log = open_log(act, match)
    old = _on_the_sheet(act, log, number).record
    if not isinstance(step, ON_THE_SHEET) or type(step) is not type(old.step):
        raise Refusal("Only a touchdown, a deed, an injury or a sending-off can be changed.")
    if isinstance(step, steps.Touchdown) and isinstance(old.step, steps.Touchdown):
        if step.side != old.step.side:
            raise Refusal("To give it to the other team, strike it off and add theirs.")
        step = replace(old.step, scorer=step.scorer, disallowed=step.disallowed)
    dice = tuple(each for each in old.answers if each.dice)
    run(act, log, Pending(step, typed, dice, amends=number))
    return log


@action
def strike_off(act: Act, match: Match, number: int) -> MatchLog:
    log = open_log(act, match)
    event = _on_the_sheet(act, log, number)
    step = event.record.step
    if isinstance(step, steps.Touchdown):
        run(act, log, Pending(replace(step, scorer=None, disallowed=True), amends=number))
    elif isinstance(step, ON_THE_SHEET):
        revise(act, log, removal(event), event)
    else:
        raise Refusal("Only a touchdown, a deed, an injury or a sending-off can be struck off.")
    return log


def redrawable(log: MatchLog) -> tuple[Logged, list[Hit]] | None:
    """This drive's kick-off, with those of its victims who had to be on the pitch."""
    if log.state.phase != "drive":
        return None
    event = next(e for e in reversed(log.standing) if isinstance(e.record.step, steps.KickOff))
    hits = [effect for effect in event.record.effects if isinstance(effect, Hit)]
    return (event, hits) if hits else None


@action
def draw_again(
    act: Act, match: Match, number: int, side: Side, serial: int, *, typed: bool = False
) -> MatchLog:
    """A random victim was not on the pitch. Another takes his place, and his injury roll."""
    log = open_log(act, match)
    old = _on_the_sheet(act, log, number).record
    hit = next((e for e in old.effects if e == Hit(side, serial, f"hit_{side}")), None)
    if not isinstance(hit, Hit) or not isinstance(old.step, steps.KickOff):
        raise Refusal("He was not drawn at that kick-off.")

    def without_him(given: Answer) -> Answer:
        if given.key != hit.draw or not isinstance(given.value, tuple):
            return given
        return replace(given, value=tuple("" if who == str(serial) else who for who in given.value))

    # The apothecary is offered again, since the victims differ.
    kept = (each for each in old.answers if not each.key.startswith(("apothecary", "keep")))
    step = steps.KickOff(old.step.absent.put(side, (*old.step.absent[side], serial)))
    run(act, log, Pending(step, typed, tuple(map(without_him, kept)), amends=number))
    return log
