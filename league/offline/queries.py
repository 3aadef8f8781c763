"""Whose a phone's log is, and what stands in its way."""

from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_noop

from league.core.models import Cause, League, Membership, Role, User
from league.offline.kits import Kit
from league.offline.models import LogStatus, PhoneLog
from league.offline.replay import Replay
from matches.models import Match, Status
from matches.models.fixtures import KNOCK_OUT
from matches.queries.log.events import Logged, MatchLog
from matches.queries.season.playable import playable, why_final
from matches.rules.log.records import Record


def phone_logs_of(person: User) -> QuerySet[PhoneLog]:
    """The logs of this person's teams' matches, and all logs in a league that they run."""
    leagues = Membership.objects.filter(user=person).values("league")
    runs = Q(league__in=leagues.filter(role=Role.COMMISSIONER))
    plays = Q(home__coach=person) | Q(away__coach=person)
    return PhoneLog.objects.filter(runs | plays, league__in=leagues).order_by("-received_at")


def waiting_logs(league: League) -> QuerySet[PhoneLog]:
    return PhoneLog.objects.filter(league=league, standing=LogStatus.WAITING).order_by("pk")


def recorded_elsewhere(kept: PhoneLog, kit: Kit, log: MatchLog) -> list[Logged]:
    """The events of the match that the phone knows nothing of."""
    return log.events[max(kept.numbers, default=kit.last_event) :]


def ballots_changed(kit: Kit, match: Match) -> dict[str, object]:
    """What has been noted of stalling and the MVP in this copy of the match, since the kit."""
    in_kit = kit.row(Match, kit.match).get("ballots", {})
    return {side: ballot for side, ballot in match.ballots.items() if ballot != in_kit.get(side)}


def came_from_elsewhere(kept: PhoneLog, played: Replay, log: MatchLog) -> bool:
    """A tap that was saved as the signal went, and then played on the phone, is the phone's own."""
    ours, waits, phones = played.keys - {None}, log.pending, played.log.match
    unseen = ballots_changed(played.kit, log.match).items()
    rolled = log.match.aftermath_due and not phones.aftermath_due
    if rolled and any(phones.ballots.get(side) != ballot for side, ballot in unseen):
        return True
    events = recorded_elsewhere(kept, played.kit, log)
    keys = dict(Cause.objects.filter(pk__in=[e.cause_id for e in events]).values_list("pk", "key"))
    if any(not ours & {keys[event.cause_id], *event.record.keys[-1:]} for event in events):
        return True
    return bool(
        waits and log.match.pending not in played.pendings and not ours & {*waits.keys[-1:]}
    )


def why_not_for_a_coach(kept: PhoneLog, played: Replay, log: MatchLog, now: datetime) -> str:
    """The replay knew only the phone's clock, and the rights that its kit was made with.

    It is a message for a `Refusal`.
    """
    if played.kit.is_a_commissioners:
        return gettext_noop(
            "It was recorded with a commissioner’s rights, so only a commissioner can count it."
        )
    new = (event.record for event in played.log.events[played.kit.last_event + len(kept.numbers) :])
    if recorded_elsewhere(kept, played.kit, log) or not all(map(_leaves_the_result, new)):
        return why_final(log.match, now)
    return ""


def _leaves_the_result(record: Record) -> bool:
    if record.undoes or record.place is not None:
        return False
    return record.step.moves_on if record.step else record.kind in ("confirm", "dropped")


def other_fixtures(kept: PhoneLog, league: League, was: Match) -> QuerySet[Match]:
    """Where a match can be counted whose own fixture is gone: those played on the same terms."""
    teams, is_a_tie = (kept.home_id, kept.away_id), Q(stage__in=KNOCK_OUT)
    fixtures = playable(league).filter(home__in=teams, away__in=teams, pending__isnull=True)
    fixtures = fixtures.filter(is_a_tie if was.stage in KNOCK_OUT else ~is_a_tie, counts=was.counts)
    return fixtures.select_related("home", "away", "season").order_by("round", "pk")


def is_gone(match: Match | None, kit: Kit) -> bool:
    if match is None or match.status == Status.CANCELLED:
        return True
    return {match.home_id, match.away_id} != set(kit.teams)
