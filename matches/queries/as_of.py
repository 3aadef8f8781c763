"""Teams, grounds and rules as they stood at a moment. Nothing that this gives may be saved."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Max, Q
from msgspec.structs import replace

from league.core.models import Cause, League, LedgerOwner
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.fold import Balance, fold_row
from league.rulebooks.models import Rulebook
from league.rulebooks.queries import rules_of_version
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, PlayerEntry, Team, TeamEntry
from matches.queries.play.team_sheets import person_of, team_sheet
from matches.queries.season.venues import Grounds
from matches.rules.log.team_sheets import Person, TeamSheet
from pitches.models import Ground, PitchEntry

# For how long after he left a player can still be named in a report.
_LATELY = timedelta(days=120)


def _rewind(
    owners: Sequence[LedgerOwner], ledger: Any, at: datetime, founding: Collection[int] = ()
) -> None:
    """Set the owners' values, in memory only, to what they were at that time.

    The causes in `founding` took effect later, and are counted as if they had come first of all.
    """
    by_id = {owner.pk: owner for owner in owners}
    rows = ledger.objects.filter(owner__in=list(by_id), cause__stands=True)
    undone = rows if founding else rows.filter(effective_at__gt=at)
    newest_first = undone.order_by("-effective_at", "-id")
    balances = {
        (pk, account): Balance(before)
        for pk, account, before in newest_first.values_list("owner", "account", "before")
    }
    if founding:
        played_since = rows.exclude(cause__in=founding).filter(effective_at__lte=at)
        for part in (rows.filter(cause__in=founding), played_since):
            for row in part.order_by("effective_at", "id"):
                key, bounds = (row.owner_id, row.account), by_id[row.owner_id].bounds(row.account)
                balances[key] = fold_row(balances[key], row.op, row.amount, bounds)
    for (pk, account), balance in balances.items():
        for name, value in by_id[pk].store(account, balance).items():
            setattr(by_id[pk], name, value)


def late_founding(team: Team, at: datetime) -> list[Cause]:
    """The causes that made the team and its first roster, if that was typed in after `at`."""
    signings = PlayerEntry.objects.filter(owner__team=team, account="hired", cause__stands=True)
    own = signings.filter(cause__event=None).select_related("cause").order_by("effective_at", "id")
    first = own.first()
    if first is None or first.effective_at <= at:
        return []
    touched = Q(pk__in=team.ledger.values("cause")) | Q(
        pk__in=PlayerEntry.objects.filter(owner__team=team).values("cause")
    )
    openings = Cause.objects.filter(touched, kind=CauseKind.OPENING, stands=True)
    return list({first.cause, *openings.filter(effective_at__gt=at)})


def team_then(team: Team, at: datetime) -> Team:
    then = Team.objects.get(pk=team.pk)
    _rewind([then], TeamEntry, at, [cause.pk for cause in late_founding(team, at)])
    return then


def squad_then(team: Team, at: datetime) -> tuple[Team, list[Player]]:
    """The team, and everyone who has ever been on its books, as they were."""
    founding = [cause.pk for cause in late_founding(team, at)]
    then, players = Team.objects.get(pk=team.pk), list(team.players.all())
    _rewind([then], TeamEntry, at, founding)
    _rewind(players, PlayerEntry, at, founding)
    return then, players


def ground_then(ground: Ground, at: datetime) -> Ground:
    then = Ground.objects.get(pk=ground.pk)
    _rewind([then], PitchEntry, at)
    if then.alterations.filter(cause__kind=CauseKind.DOME, cause__effective_at__gt=at).exists():
        then.roof = "open"
    changes = then.alterations.filter(cause__effective_at__gt=at).exclude(former_climate="")
    if first := changes.order_by("pk").first():
        then.climate = first.former_climate
    return then


def grounds_then(league: League, at: datetime) -> Grounds:
    """The league's grounds with the levels that they had. None must be saved."""
    grounds = Grounds(league)
    _rewind(list(grounds.by_id.values()), PitchEntry, at)
    return grounds


def sheet_then(team: Team, rules: Rules, at: datetime, journeymen: str = "") -> TeamSheet:
    then, players = squad_then(team, at)
    return team_sheet(then, rules, journeymen, players)


def rules_then(league: League, at: datetime) -> Rules:
    published = Rulebook.objects.filter(league=league, cause__recorded_at__lte=at)
    return rules_of_version(league, published.aggregate(last=Max("number"))["last"] or 1)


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
