from django.db.models import Exists, F, OuterRef, Q, QuerySet

from league.core.ledger import standing
from league.core.models import Cause
from league.core.rules.cause_kinds import REVOCABLE
from league.rulebooks.rules.base import STATS
from league.teams.models import PlayerEntry, Players, Team, TeamEntry


def milestones(team: Team) -> QuerySet[TeamEntry]:
    """The starts of its matches, and the rolls that went by its gold or its staff."""
    rolled = Q(account__in=("mistakes_due", "recovering"), after__lt=F("before"))
    return standing(team).filter(Q(account="matches") | rolled)


def revocable(team: Team) -> QuerySet[Cause]:
    """What the coach has done since the team's last milestone, newest first."""
    later = Q()
    if start := milestones(team).values_list("effective_at", "cause_id").last():
        later = Q(effective_at__gt=start[0]) | Q(effective_at=start[0], cause_id__gt=start[1])
    touched = Q(pk__in=TeamEntry.objects.filter(later, owner=team).values("cause")) | Q(
        pk__in=PlayerEntry.objects.filter(later, owner__team=team).values("cause")
    )
    # A late report can field players who were signed after its day.
    rows = PlayerEntry.objects.filter(cause__stands=True)
    played = rows.filter(owner=OuterRef("owner"), account="matches", cause__gt=OuterRef("cause"))
    fielded = rows.filter(Exists(played), owner__team=team, account="hired").values("cause")
    recent = Cause.objects.filter(touched, stands=True, kind__in=REVOCABLE)
    return recent.exclude(pk__in=fielded).order_by("-pk")


def needs_roster(team: Team) -> bool:
    """Whether it has never had a player of its own, and so is still to buy its first."""
    return not team.players.filter(hired=True, journeyman=False).exists()


def untouched(team: Team) -> Players:
    """The players to whom nothing has happened yet, whose opening values can still be typed in."""
    rookies = team.players.signed().filter(matches=0, spp=0, improvements=0, niggles=0)
    lamed = PlayerEntry.objects.filter(owner=OuterRef("pk"), account__in=STATS, cause__stands=True)
    return rookies.filter(~Exists(lamed), missing=False)
