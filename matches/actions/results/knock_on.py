"""What a match that is entered late, or changed, does to all that came after it.

Later results from paper are worked out again with their own dice. A match that was played live
stands, and where it no longer follows from those before it, the commissioner is shown a clash.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal, refuse_without
from league.teams.actions.mistakes import redo_mistakes
from league.teams.models import Team
from matches.actions.log.events import append
from matches.actions.results.rewrite import Rewrite
from matches.actions.season.ending import redo_season_ends
from matches.models import Match
from matches.models.log import Clash
from matches.queries.log.events import MatchLog
from matches.queries.results.clashes import clashes_of
from matches.queries.results.reports import ReportableLog
from matches.rules.log.flow import Started
from matches.rules.log.records import Record
from matches.rules.results import scoresheet

WORKED_OUT_AGAIN = "worked_out_again"


def knock_on(act: Act, match: Match, *, itself: bool = False) -> None:
    """Call it from an action, once the match has changed. `itself` checks that match as well."""
    log = MatchLog(act.league, match)
    starts = {event.effective_at for event in log.events if event.has(Started)}
    if not starts:
        return
    teams = {match.home_id, match.away_id}
    grounds = {event.ground_id for event in log.events if event.ground_id}
    waiting = {later for at in starts for later in _next_matches(teams, grounds, at)}
    in_doubt = Clash.objects.filter(Q(match__home__in=teams) | Q(match__away__in=teams))
    waiting.update(Match.objects.filter(pk__in=in_doubt.filter(accepted=None).values("match")))
    if itself:
        waiting.add(match)
    while waiting:
        later = min(waiting, key=lambda each: (each.started_at or act.at, each.pk))
        waiting.remove(later)
        if _follow(act, later) and later.started_at:
            teams |= {later.home_id, later.away_id}
            waiting.update(_next_matches({later.home_id, later.away_id}, (), later.started_at))
    if log.rules.words.has("expensive_mistakes"):
        for team in Team.objects.filter(pk__in=teams):
            redo_mistakes(act, team, min(starts))
    redo_season_ends(act, match.season, teams)
    match.refresh_from_db()


def _next_matches(teams: Iterable[int], grounds: Iterable[int], after: datetime) -> list[Match]:
    """The first match after that time of each of these teams, and at each of these grounds."""
    later = Match.objects.filter(source__in=("live", "paper"), started_at__gt=after)
    wanted = [
        *(Q(home=team, counts=True) | Q(away=team, counts=True) for team in teams),
        *(Q(ground=ground) for ground in grounds),
    ]
    firsts = (later.filter(each).order_by("started_at").first() for each in wanted)
    return [match for match in firsts if match]


def _follow(act: Act, match: Match) -> bool:
    """Work the match out again if it needs that, and note its clashes. True if it changed."""
    changed = False
    match.refresh_from_db()
    if match.source == "paper" and match.counts and not match.pending:
        # One whose team is in a match just now stays as it is, and gets its clashes instead.
        with suppress(Refusal), transaction.atomic():
            changed = _work_out_again(act, MatchLog(act.league, match))
        match.refresh_from_db()
    found = clashes_of(MatchLog(act.league, match))
    match.clashes.filter(accepted=None).exclude(key__in=found).delete()
    for key, words in found.items():
        match.clashes.update_or_create(league=act.league, key=key, defaults={"words": words})
    return changed


def _afresh(act: Act, log: MatchLog) -> Rewrite:
    account = ReportableLog(log, act.at)
    return Rewrite(act, account, account.so_far, in_place=True, afresh=True)


def _work_out_again(act: Act, log: MatchLog) -> bool:
    rewrite, reason = _afresh(act, log), _("an earlier match has changed")
    if not rewrite.matters:
        return False
    # It starts from the report as it was sent, or what one change had displaced would stay lost.
    earlier = log.correction_to_take_back
    if earlier and earlier.record.kind == WORKED_OUT_AGAIN:
        undoes = tuple(event.number for event in log.with_followers(earlier.number))
        title = _("Back as it was reported")
        append(act, log, Record("take_back", title, undoes=undoes, reason=reason))
        if not (rewrite := _afresh(act, log)).matters:
            return True
    was = [event.record for event in log.standing]
    lines = tuple(scoresheet.changes(was, rewrite.records, log.rules.words))
    title = _("Worked out again, with the same dice")
    rewrite.write(append(act, log, Record(WORKED_OUT_AGAIN, title, lines, reason=reason)).number)
    return True


@action
def accept_clashes(act: Act, match: Match, reason: str) -> None:
    """Let a match stand as it was played."""
    refuse_without(reason)
    unsettled = match.clashes.filter(accepted=None)
    if not unsettled.exists():
        raise Refusal("There is nothing left to settle about that match.")
    words = _("%(match)s stands as it was played. Reason: %(reason)s") % {
        "match": match,
        "reason": reason,
    }
    unsettled.update(accepted=act.cause(CauseKind.CORRECTION, words))
