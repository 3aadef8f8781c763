"""What a commissioner does to a played match: correct it, void it, and take either back."""

from collections.abc import Callable
from dataclasses import replace as replace_fields
from random import Random

from django.utils.crypto import salted_hmac
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.languages import current_speech, speaking
from league.core.rules.refusal import Refusal, refuse_without
from matches.actions.log.events import append, open_log, save_match
from matches.actions.play.undo import drop
from matches.actions.results.forfeit_reports import as_forfeit
from matches.actions.results.knock_on import WORKED_OUT_AGAIN, knock_on
from matches.actions.results.rewrite import Rewrite, open_to_rewrite
from matches.actions.season.calling_off import call_off, put_back
from matches.actions.season.fixtures import recast
from matches.models import Match, Status
from matches.queries.log.events import Logged, MatchLog
from matches.queries.results.consequences import Consequences, consequences, league_state
from matches.queries.results.reports import Report
from matches.queries.season.playable import teams_after_substitutes, why_unplayable
from matches.rules.log.flow import Confirmed
from matches.rules.log.records import Record
from matches.rules.results import scoresheet
from matches.rules.sides import SIDES


@action
def correct_match(
    act: Act, match: Match, report: Report, reason: str, *, seen: int | None = None
) -> Logged:
    """Make a finished match what the report says, as of its own time, and confirm it."""
    refuse_without(reason)
    account = open_to_rewrite(act, match, seen)
    log = account.log
    if match.status != Status.PLAYED:
        raise Refusal("Only a finished match can be corrected.")
    if account.source == "forfeit":
        report = as_forfeit(act, account, report)
    rewrite = Rewrite(act, account, report, in_place=True)
    was = [event.record for event in log.standing]
    lines = scoresheet.changes(was, rewrite.records, log.rules.words)
    if report.day != account.so_far.day:
        days = {"was": date_format(account.so_far.day), "now": date_format(report.day)}
        lines.append(_("Played on: was %(was)s, now %(now)s.") % days)
    if not lines or report == replace_fields(account.so_far, roll=report.roll):
        raise Refusal("That is how the match already stands, so there is nothing to correct.")
    if pending := log.pending:
        drop(act, log, pending)
    record = Record("correction", _("Result corrected"), tuple(lines), (Confirmed(SIDES),))
    correction = append(act, log, replace(record, reason=reason))
    rewrite.write(correction.number)
    knock_on(act, match, itself=report.day != account.so_far.day)
    return correction


@action
def void_match(act: Act, match: Match, reason: str) -> Logged:
    """Take back all that the match did. It is a fixture again, or called off if none can be."""
    log = open_log(act, match)
    if match.status == Status.SCHEDULED:
        raise Refusal("The match has not been played, so there is nothing to void.")
    everything = tuple(event.number for event in log.events)
    event = append(act, log, Record("void", _("Match voided"), undoes=everything, reason=reason))
    # A bracket that has changed since may have called it off already.
    match.refresh_from_db()
    save_match(match, ballots={})
    if match.status == Status.SCHEDULED and (why := why_unplayable(match)):
        if heirs := teams_after_substitutes(match):
            recast(act, match, *heirs)
        else:
            call_off(act, [match], why)
    knock_on(act, match)
    return event


@action
def void(act: Act, match: Match, reason: str) -> Logged:
    refuse_without(reason)
    return void_match(act, match, reason)


@action
def take_back(act: Act, match: Match, number: int, reason: str) -> Logged:
    """Take back a void or a correction, with all that came with it. The latest goes first."""
    log = open_log(act, match)
    group = log.with_followers(number) if number in log.stands else []
    if not group or not group[0].record.reason or group[0].record.kind == "take_back":
        raise Refusal("That is not a correction that can still be taken back.")
    if log.correction_to_take_back != group[0] or log.pending:
        raise Refusal("The match has been changed since. Take that back first.")
    title = _("Taken back: %(title)s") % {"title": group[0].record.title}
    undoes = tuple(event.number for event in group)
    event = append(act, log, Record("take_back", title, undoes=undoes, reason=reason))
    knock_on(act, match, itself=group[0].record.kind != WORKED_OUT_AGAIN)
    return event


def _call_off_the_substitutes(act: Act, voided: Match) -> None:
    """The fixture that a void gave to a substitute goes again when the void is taken back."""
    if heirs := teams_after_substitutes(voided):
        place = {"round": voided.round, "stage": voided.stage, "home": heirs[0], "away": heirs[1]}
        copy = voided.season.matches.filter(pk__gt=voided.pk, **place).last()
        if copy and copy.status == Status.SCHEDULED:
            call_off(act, [copy], _("%(match)s counts again") % {"match": voided})
        elif copy and copy.status != Status.CANCELLED:
            raise Refusal("%(match)s has been played in its place. Void that first.", match=copy)


@action
def withdraw_correction(act: Act, match: Match, number: int, reason: str) -> Logged:
    """Take back a correction or a void."""
    refuse_without(reason)
    if match.status == Status.CANCELLED and why_unplayable(match):
        events = MatchLog(act.league, match).events
        # The events of one act are recorded at one time: this is whether a void called it off.
        voids = [event.recorded_at for event in events if event.record.kind == "void"]
        ties = match.season.matches.exclude(status=Status.CANCELLED).exclude(tie=None)
        rivals = ties.filter(tie=match.tie, competition=match.competition_id)
        if events[-1].recorded_at in voids and not rivals.exists():
            _call_off_the_substitutes(act, match)
            put_back(act, [match])
    return take_back(act, match, number, reason)


def consequences_of(act: Act, match: Match, change: Callable[[Act], Logged]) -> Consequences:
    """Make the change, and tell all that follows from it, in the reader's language."""
    reader = current_speech()
    with act.locked(), speaking(*reader):
        match.refresh_from_db()
        # Any new dice fall the same way in every preview and when it is saved.
        act.random = Random(salted_hmac("correction", f"{match.pk}:{match.last_event}").digest())
        before = league_state(act.league, match)
        lines = change(act).record.lines
        return consequences(match, before, league_state(act.league, match), lines)
