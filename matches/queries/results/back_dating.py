"""Teams and grounds as they stood at an earlier time, for a report that arrives late."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Min, Q
from msgspec.structs import replace

from league.core.models import League, LedgerOwner
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.fold import Balance
from league.rulebooks.rules.book import Rules
from league.teams.models import PlayerEntry, Team, TeamEntry
from matches.queries.play.team_sheets import person_of, team_sheet
from matches.queries.season.venues import Grounds
from matches.rules.log.team_sheets import Person, TeamSheet
from pitches.models import Ground, PitchEntry

# For how long after he left a player can still be named in a report.
_LATELY = timedelta(days=120)


def _rewind(owners: Sequence[LedgerOwner], ledger: Any, at: datetime) -> None:
    """Set the owners' values, in memory only, to what they were at that time."""
    by_id = {owner.pk: owner for owner in owners}
    later = ledger.objects.filter(owner__in=list(by_id), effective_at__gt=at, cause__stands=True)
    newest_first = later.order_by("-effective_at", "-id")
    for pk, account, before in newest_first.values_list("owner", "account", "before"):
        for name, value in by_id[pk].store(account, Balance(before)).items():
            setattr(by_id[pk], name, value)


def _founded_by(team: Team, at: datetime) -> datetime:
    """Before its first roster, a team is taken to be as that roster made it."""
    signings = PlayerEntry.objects.filter(owner__team=team, account="hired", cause__stands=True)
    return max(at, signings.aggregate(first=Min("effective_at"))["first"] or at)


def team_then(team: Team, at: datetime) -> Team:
    """A copy of the team as it was, which must not be saved."""
    then = Team.objects.get(pk=team.pk)
    _rewind([then], TeamEntry, _founded_by(team, at))
    return then


def ground_then(ground: Ground, at: datetime) -> Ground:
    """A copy that must not be saved."""
    then = Ground.objects.get(pk=ground.pk)
    _rewind([then], PitchEntry, at)
    if then.alterations.filter(cause__kind=CauseKind.DOME, cause__effective_at__gt=at).exists():
        then.roof = "open"
    return then


def grounds_then(league: League, at: datetime) -> Grounds:
    """The league's grounds with the levels that they had. None must be saved."""
    grounds = Grounds(league)
    _rewind(list(grounds.by_id.values()), PitchEntry, at)
    return grounds


def sheet_then(team: Team, rules: Rules, at: datetime) -> TeamSheet:
    players = list(team.players.all())
    _rewind(players, PlayerEntry, _founded_by(team, at))
    return team_sheet(team_then(team, at), rules, players=players)


def could_have_played(team: Team, at: datetime) -> list[Person]:
    """Today's roster and those who have lately left it: a report may name any of them."""
    left = PlayerEntry.objects.filter(
        owner__team=team, account__in=("dead", "gone"), effective_at__gt=at - _LATELY
    )
    here = Q(dead=False, gone=False) | Q(pk__in=left.values("owner"))
    return [person_of(each) for each in team.players.filter(here, hired=True, journeyman=False)]


def with_named(sheet: TeamSheet, others: Sequence[Person], named: set[int]) -> TeamSheet:
    """Whoever a report names did play, even if the records had him out or not yet signed."""
    # Journeymen are signed in order, so one brings those before him.
    last = max(
        (p.serial for p in others if p.role == "journeyman" and p.serial in named), default=0
    )
    people = {person.serial: person for person in sheet.people}
    for person in others:
        if person.serial in named or (person.role == "journeyman" and person.serial < last):
            people.setdefault(person.serial, person)
    return replace(
        sheet,
        people=tuple(sorted(people.values(), key=lambda each: (each.number, each.serial))),
        sitting_out=tuple(each for each in sheet.sitting_out if each.serial not in people),
    )
