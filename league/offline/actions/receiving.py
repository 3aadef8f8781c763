"""A phone's log arrives. It is counted, or kept for somebody to choose, or refused."""

import msgspec
from django.db import transaction

from league.core.acting import Act, action
from league.core.models import Membership, Role, User
from league.core.rules.refusal import Refusal
from league.offline import bundle
from league.offline.actions.counting import count
from league.offline.kits import Kit, unsealed
from league.offline.models import LogStatus, PhoneLog
from league.offline.queries import came_from_elsewhere, is_gone, why_not_for_a_coach
from league.offline.replay import Replay, replay
from league.offline.rules.logs import Log, read_log
from league.teams.models import Team
from matches.actions.log.events import save_match
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.queries.season.playable import is_commissioner


def receive(act: Act, content: bytes) -> PhoneLog:
    """The same log again writes nothing. One that has grown since adds only its new steps."""
    log = read_log(content)
    kit = unsealed(log.kit)
    if kit.league != act.league.pk:
        raise Refusal("The log is from another league.")
    runs = Membership.objects.filter(league=act.league, user=act.author, role=Role.COMMISSIONER)
    if not (Team.objects.filter(pk__in=kit.teams, coach=act.author).exists() or runs.exists()):
        raise Refusal(
            "Only the coaches of %(match)s and the commissioner can send its log.", match=kit.title
        )
    if (kept := _kept(log)) and _brings_nothing(kept, log):
        return kept
    try:
        played: Replay | Refusal = replay(log, kit, act.league.language)
    except Refusal as refusal:
        if kit.code == bundle.version():
            raise
        played = Refusal(
            "Turfwar has been upgraded since, and plays it differently. %(why)s", why=refusal
        )
    return _take(act, log, kit, played)


def _kept(log: Log) -> PhoneLog | None:
    return PhoneLog.objects.filter(token=log.id).first()


def _brings_nothing(kept: PhoneLog, log: Log) -> bool:
    """One that waits is tried again, since what held it up may have passed."""
    earlier = read_log(kept.body.encode())
    shared = min(len(earlier.steps), len(log.steps))
    if earlier.digest(shared) != log.digest(shared):
        raise Refusal("The log is damaged: it differs from what the same phone sent before.")
    if len(log.steps) == len(earlier.steps):
        return kept.standing != LogStatus.WAITING
    return len(log.steps) < len(earlier.steps)


@action
def _take(act: Act, log: Log, kit: Kit, played: Replay | Refusal) -> PhoneLog:
    if (kept := _kept(log)) and _brings_nothing(kept, log):
        return kept
    kept = kept or _new(act, log, kit)
    kept.body = msgspec.json.encode(log).decode()
    match = kept.match
    try:
        if isinstance(played, Refusal):
            raise played
        if match is None or is_gone(match, kit):
            raise Refusal("Its fixture is gone.")
        theirs = MatchLog(act.league, match)
        if came_from_elsewhere(kept, played, theirs):
            raise Refusal("The match was also recorded elsewhere.")
        why = why_not_for_a_coach(kept, played, theirs, act.at)
        if why and not is_commissioner(act.author, match):
            raise Refusal(why)
        with transaction.atomic():
            count(act, kept, played, match)
    except Refusal as obstacle:
        # A count that failed half way has left its numbers in memory.
        kept.numbers = before.numbers if (before := _kept(log)) else []
        kept.standing, kept.why = LogStatus.WAITING, str(obstacle)
        kept.save()
        # The other phone's open page then asks what is new.
        if match and not (before and before.standing == LogStatus.WAITING):
            match.refresh_from_db()
            save_match(match)
    return kept


def _new(act: Act, log: Log, kit: Kit) -> PhoneLog:
    home, away = (Team.objects.filter(pk=pk).first() for pk in kit.teams)
    return PhoneLog(
        league=act.league,
        token=log.id,
        title=kit.title,
        received_at=act.at,
        recorder=User.objects.filter(pk=kit.person).first(),
        match=Match.objects.filter(pk=kit.match).first(),
        home=home,
        away=away,
    )
