"""What a finished match has left each team with."""

from datetime import datetime
from typing import Any

from django.db.models import F, QuerySet, Sum

from league.core.prepared import Prepared
from league.core.todo import TodoItem
from league.rulebooks.queries import current_rules
from league.teams.models import Team, TeamEntry
from league.teams.queries.chores import league_chores
from matches.queries.log.events import MatchLog
from matches.rules.sides import SIDES, BySide, Side, by_side


@Prepared
def _fans_by_team(cause_ids: list[int]) -> QuerySet[TeamEntry, tuple[int, int]]:
    rows = TeamEntry.objects.filter(cause__in=cause_ids, account="fan_factor").order_by()
    return rows.values_list("owner").annotate(by=Sum(F("after") - F("before")))


@Prepared
def _played_since(team: Team, moment: datetime | None) -> QuerySet[TeamEntry, Any]:
    rows = TeamEntry.objects.filter(owner=team, account="matches", cause__stands=True)
    return rows.filter(effective_at__gt=moment).values_list("pk")[:1]


def fans_gained(log: MatchLog) -> BySide[int]:
    """By the ledger, in which a loss at the floor is no loss."""
    gained = dict(_fans_by_team([event.cause_id for event in log.standing]))
    return by_side(lambda side: gained.get(log.match.team(side).pk, 0))


def chores_left(log: MatchLog) -> dict[Side, list[TodoItem]]:
    """Of each team for which this is the latest match, once the rolls after it are made."""
    match = log.match
    if log.state.aftermath_due or not match.counts or match.source not in ("live", "paper"):
        return {}
    teams = {
        side: team
        for side in SIDES
        if not (team := match.team(side)).retired
        and not team.playing_id
        and not _played_since(team, match.played_at)
    }
    if not teams:
        return {}
    chores = league_chores(log.league, list(teams.values()), current_rules(log.league))
    return {side: chores[team.pk] for side, team in teams.items()}
