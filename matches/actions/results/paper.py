"""A result from paper: a score sheet that begins or finishes a match's log."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.rules.refusal import Refusal
from league.core.rules.words import listed
from matches.actions.log.events import append
from matches.actions.play.undo import drop
from matches.actions.results.confirming import confirmation
from matches.actions.results.knock_on import knock_on
from matches.actions.results.rewrite import Rewrite, open_to_rewrite
from matches.actions.season.calling_off import put_back
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.queries.results.reports import Report
from matches.queries.season.playable import takes_late_result
from matches.rules.results import scoresheet
from matches.rules.sides import Side


@action
def send_report(
    act: Act, match: Match, report: Report, sides: Sequence[Side] = (), *, seen: int | None = None
) -> MatchLog:
    """Give a match its result, or finish one that was begun here, or replace an earlier report.

    Sending it confirms it for `sides`.
    """
    if seen in (None, match.last_event) and takes_late_result(act.author, match):
        put_back(act, [match])
        match.refresh_from_db()
        seen = None
    account = open_to_rewrite(act, match, seen)
    log = account.log
    if not account.can_be_sent:
        raise Refusal(account.why_not_sent)
    rewrite = Rewrite(act, account, report, in_place=False)
    lacking = [scoresheet.label(mark, log.state, log.rules.words) for mark in rewrite.excess]
    before = log.state_before(account.ending) if account.ending else log.state
    if report.sheet.ending.weather.level < before.worst_weather.level:
        lacking.append(_("Weather: %(weather)s") % {"weather": before.worst_weather.label})
    if lacking:
        raise Refusal(
            "The log already has more than this sheet: %(entries)s. A sheet can only add "
            "to it. If the log is wrong, correct it on the match page first.",
            entries=listed(lacking),
        )
    if pending := log.pending:
        drop(act, log, pending)
    first = rewrite.write()
    if sides:
        append(act, log, replace(confirmation(log, sides), follows=first))
    knock_on(act, match, itself=True)
    return MatchLog(act.league, match)
