"""What a ground's coach has done to its pitch since the last match there."""

from django.db.models import Max, QuerySet

from league.core.ledger import standing
from league.core.rules.cause_kinds import CauseKind
from matches.models import Match
from pitches.models import Ground, PitchEntry


def work_since_last_match(ground: Ground) -> QuerySet[PitchEntry]:
    """Its repairs and preparations, oldest first. A match that leaves nothing is not counted."""
    played = Match.objects.filter(ground=ground, counts=True)
    work = standing(ground).filter(cause__kind__in=(CauseKind.REPAIR, CauseKind.PREPARATION))
    last = played.aggregate(at=Max("started_at"))["at"]
    return work.filter(effective_at__gt=last) if last else work


def levels_prepared(ground: Ground) -> int:
    return sum(max(row.amount, 0) for row in work_since_last_match(ground))
