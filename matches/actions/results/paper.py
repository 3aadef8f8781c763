"""A result from paper, and a commissioner's correction: both are a score sheet for the match."""

from collections.abc import Sequence
from dataclasses import replace as replace_fields

from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.rules.refusal import Refusal, refuse_without
from league.core.rules.words import listed
from matches.actions.log.events import append, open_log
from matches.actions.play.undo import drop
from matches.actions.results.recording import confirmation, take_back, void_match
from matches.actions.results.rewrite import Rewrite
from matches.actions.season.calling_off import call_off, put_back
from matches.models import Match, Status
from matches.queries.log.events import Logged, MatchLog
from matches.queries.results.reports import Report, ReportableLog
from matches.queries.season.seasons import latest_season
from matches.rules.log.flow import Confirmed
from matches.rules.log.records import Record
from matches.rules.play.clock import score_line
from matches.rules.results import scoresheet
from matches.rules.sides import SIDES, Side

_SEASON_OVER = "It was voided after its season had ended"


class Overtaken(Refusal):
    """Somebody has changed the match since the form was opened. Sent again, the form is taken."""


def _account(act: Act, match: Match, seen: int | None) -> ReportableLog:
    log = open_log(act, match)
    unseen = log.events[len(log.events) if seen is None else max(seen, 0) :]
    if latest := next((e for e in reversed(unseen) if e.record.kind != "confirm"), None):
        now = "unplayed" if log.state.phase == "before" else f"at {score_line(log.state)}"
        raise Overtaken(
            f"{latest.author or 'Somebody'} has changed the match since you opened this form. It "
            f"now stands {now}. Nothing was saved: look at the match, "
            "or send this again if yours is right."
        )
    return ReportableLog(log, act.at)


def _drop_waiting_step(act: Act, log: MatchLog) -> None:
    if pending := log.pending:
        drop(act, log, pending)


@action
def send_report(
    act: Act, match: Match, report: Report, sides: Sequence[Side] = (), *, seen: int | None = None
) -> MatchLog:
    """Give a match its result, or finish one that was begun here, or replace an earlier report.

    Sending it confirms it for `sides`.
    """
    account = _account(act, match, seen)
    log = account.log
    if not account.can_be_sent:
        raise Refusal(account.why_not_sent)
    rewrite = Rewrite(act, account, report, in_place=False)
    lacking = [scoresheet.label(mark, log.state) for mark in rewrite.excess]
    before = log.state_before(account.ending) if account.ending else log.state
    if report.sheet.ending.weather.level < before.worst_weather.level:
        lacking.append(f"the weather, {before.worst_weather.label}")
    if lacking:
        raise Refusal(
            f"The log already has more than this sheet: {listed(lacking)}. A sheet can only add "
            "to it. If the log is wrong, put it right on the match page first."
        )
    _drop_waiting_step(act, log)
    first = rewrite.write()
    if sides:
        append(act, log, replace(confirmation(log, sides), follows=first))
    return log


@action
def correct_match(
    act: Act, match: Match, report: Report, reason: str, *, seen: int | None = None
) -> Logged:
    """Make a finished match what the report says, as of its own time, and confirm it."""
    refuse_without(reason)
    account = _account(act, match, seen)
    log = account.log
    if match.status != Status.PLAYED:
        raise Refusal("Only a finished match can be corrected.")
    rewrite = Rewrite(act, account, report, in_place=True)
    lines = scoresheet.changes([event.record for event in log.standing], rewrite.records)
    if report.day != account.so_far.day:
        lines.append(f"Played on: {account.so_far.day:%d %b %Y} to {report.day:%d %b %Y}.")
    if not lines or report == replace_fields(account.so_far, roll=report.roll):
        raise Refusal("That is how the match already stands, so there is nothing to correct.")
    _drop_waiting_step(act, log)
    record = Record("correction", "Result corrected", tuple(lines), (Confirmed(SIDES),))
    correction = append(act, log, replace(record, reason=reason))
    rewrite.write(correction.number)
    return correction


@action
def void(act: Act, match: Match, reason: str) -> Logged:
    """It becomes a fixture again; in a season that has ended, one that is called off."""
    refuse_without(reason)
    event = void_match(act, match, reason)
    if match.status == Status.SCHEDULED and match.season != latest_season(act.league):
        call_off(act, [match], _SEASON_OVER)
    return event


@action
def withdraw_correction(act: Act, match: Match, number: int, reason: str) -> Logged:
    """Take back a correction or a void."""
    refuse_without(reason)
    events = MatchLog(act.league, match).events
    if match.status == Status.CANCELLED and events[-1].record.lines == (_SEASON_OVER,):
        put_back(act, [match])
    return take_back(act, match, number, reason)
