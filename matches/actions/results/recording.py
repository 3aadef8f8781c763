"""Results that were not played here, agreement on a result, and taking a result away."""

from collections.abc import Sequence
from datetime import datetime

import msgspec

from league.core.acting import Act, action
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_version
from matches.actions.log.events import append, logged_of, open_log
from matches.actions.play.steps import Stale, refuse_if_confirmed, refuse_if_waiting
from matches.models import Event, Match, Status
from matches.queries.log.events import Logged, MatchLog
from matches.queries.play.team_sheets import setting_of
from matches.queries.season.venues import Venue
from matches.rules.log import flow
from matches.rules.log.effects import Effect
from matches.rules.log.records import Record
from matches.rules.log.team_sheets import Source, TeamSheet
from matches.rules.log.teams import CasualtiesCaused, Scored
from matches.rules.sides import SIDES, BySide, Side, by_side

_BATCH = 500


class Result(msgspec.Struct, frozen=True):
    """A bare result: no ground, no dice, and nothing that lasts unless effects are added."""

    score: BySide[int]
    played_at: datetime
    casualties: BySide[int] = BySide(0, 0)
    # Who conceded or forfeited. Both: neither wins.
    conceded: tuple[Side, ...] = ()
    shoot_out_winner: Side | None = None


def _record(match: Match, result: Result, source: Source, rulebook: int) -> Record:
    teams = by_side(lambda side: match.team(side))
    sheets = by_side(lambda s: TeamSheet(teams[s].name, teams[s].race, teams[s].coach_name))
    effects: list[Effect] = [flow.Started(setting_of(match, sheets, rulebook, Venue(None), source))]
    for side in SIDES:
        effects += [
            Scored(side, result.score[side]),
            CasualtiesCaused(side, result.casualties[side]),
        ]
    if result.shoot_out_winner:
        effects.append(flow.ShootOutWon(result.shoot_out_winner))
    effects += [flow.Finished(result.conceded), flow.Confirmed(SIDES)]
    what = "Forfeit" if source == "forfeit" else "Result"
    score = f"{teams.home} {result.score.home}–{result.score.away} {teams.away}"
    return Record("result", f"{what}: {score}", effects=tuple(effects))


def refuse_if_begun(match: Match) -> None:
    if match.status != Status.SCHEDULED or match.pending:
        raise Refusal(f"{match} has already been started or played.")


@action
def record_result(
    act: Act,
    match: Match,
    result: Result,
    source: Source,
    *,
    lines: Sequence[str] = (),
    effects: Sequence[Effect] = (),
) -> MatchLog:
    """Give an unplayed fixture a confirmed result. `effects` adds, say, a forfeit's winnings."""
    log = open_log(act, match)
    refuse_if_begun(match)
    record = _record(match, result, source, current_version(act.league)[0])
    record = msgspec.structs.replace(
        record, lines=tuple(lines), effects=(*record.effects, *effects)
    )
    append(act, log, record, effective_at=result.played_at)
    return log


@action
def record_imported_results(act: Act, results: Sequence[tuple[Match, Result]]) -> None:
    """Save any number of matches with their results, in a few queries.

    Each has its teams loaded, and is unsaved or a fixture that was read under the lock.
    """
    rulebook = current_version(act.league)[0]
    causes, events, matches = [], [], []
    changed = {"revision"}
    for match, result in results:
        refuse_if_begun(match)
        if match.last_event or match.tie is not None:
            record_result(act, match, result, "import")
            continue
        record = _record(match, result, "import", rulebook)
        cause = act.unsaved_cause(CauseKind.MATCH, f"{match}. {record.title}", result.played_at)
        body = msgspec.json.encode(record).decode()
        event = Event(league=act.league, match=match, number=1, cause=cause, body=body)
        summary = MatchLog(act.league, match, [logged_of(event, record)]).summary()
        for name, value in summary.items():
            setattr(match, name, value)
        changed.update(summary)
        match.revision += 1
        matches.append(match)
        causes.append(cause)
        events.append(event)
    # A fixture is updated by the same statement that inserts a new match.
    Match.objects.bulk_create(
        matches, _BATCH, update_conflicts=True, unique_fields=["pk"], update_fields=changed
    )
    Cause.objects.bulk_create(causes, batch_size=_BATCH)
    Event.objects.bulk_create(events, batch_size=_BATCH)


def _finished_log(act: Act, match: Match, seen: int | None) -> MatchLog:
    log = open_log(act, match)
    if match.status != Status.PLAYED:
        raise Refusal("The match has no result yet.")
    unseen = log.events[len(log.events) if seen is None else max(seen, 0) :]
    if any(event.record.kind != "confirm" for event in unseen):
        raise Stale
    refuse_if_waiting(log)
    return log


@action
def confirm_result(
    act: Act, match: Match, sides: Sequence[Side] = SIDES, *, seen: int | None = None
) -> MatchLog:
    """A coach confirms for his side, and the commissioner for both."""
    log = _finished_log(act, match, seen)
    if not all(log.state[side].confirmed for side in sides):
        append(act, log, confirmation(log, sides))
    return log


def confirmation(log: MatchLog, sides: Sequence[Side]) -> Record:
    title = "Result confirmed" + (f" for {log.state[sides[0]].name}" if len(sides) == 1 else "")
    return Record("confirm", title, effects=(flow.Confirmed(tuple(sides)),))


@action
def dispute_result(act: Act, match: Match, reason: str) -> MatchLog:
    log = _finished_log(act, match, None)
    refuse_if_confirmed(act, match)
    if not reason.strip():
        raise Refusal("Say what is wrong, so that the commissioner can put it right.")
    append(act, log, Record("dispute", "Result disputed", (reason,), (flow.Disputed(reason),)))
    return log


@action
def void_match(act: Act, match: Match, reason: str) -> Logged:
    """Take back all that the match did. It is a fixture again, and its log stays readable."""
    log = open_log(act, match)
    if match.status == Status.SCHEDULED:
        raise Refusal("The match has not been played, so there is nothing to void.")
    everything = tuple(event.number for event in log.events)
    return append(act, log, Record("void", "Match voided", undoes=everything, reason=reason))


@action
def take_back(act: Act, match: Match, number: int, reason: str) -> Logged:
    """Take back a void or a correction, with all that came with it. The latest goes first."""
    log = open_log(act, match)
    group = log.with_followers(number) if number in log.stands else []
    if not group or not group[0].record.reason or group[0].record.kind == "take_back":
        raise Refusal("That is no correction that still stands.")
    if log.correction_to_take_back != group[0] or log.pending:
        raise Refusal("The match has been changed since. Take that back first.")
    title = f"Taken back: {group[0].record.title}"
    undoes = tuple(event.number for event in group)
    return append(act, log, Record("take_back", title, undoes=undoes, reason=reason))
