"""What a finished match has left each team with."""

from datetime import datetime

from django.db.models import F, Sum

from league.core.ledger import standing
from league.core.todo import TodoItem
from league.rulebooks.queries import current_rules
from league.teams.models import Team, TeamEntry
from league.teams.queries.chores import league_chores
from matches.queries.log.events import MatchLog
from matches.rules.sides import SIDES, BySide, Side, by_side


def _has_played_since(team: Team, moment: datetime | None) -> bool:
    return standing(team, "matches").filter(effective_at__gt=moment).exists()


def fans_gained(log: MatchLog) -> BySide[int]:
    """The fans that each team gained, by the ledger, in which a loss at the floor is no loss."""
    causes = [event.cause_id for event in log.standing]
    rows = TeamEntry.objects.filter(cause__in=causes, account="fan_factor")
    gained = dict(rows.values_list("owner").annotate(by=Sum(F("after") - F("before"))))
    return by_side(lambda side: gained.get(log.match.team(side).pk, 0))


def chores_left(log: MatchLog) -> dict[Side, list[TodoItem]]:
    """The to-do list of each team whose latest match this is, once its rolls are made."""
    match = log.match
    if log.state.aftermath_due or not match.counts or match.source not in ("live", "paper"):
        return {}
    teams = {
        side: team
        for side in SIDES
        if not (team := match.team(side)).retired
        and not team.playing_id
        and not _has_played_since(team, match.played_at)
    }
    if not teams:
        return {}
    chores = league_chores(log.league, list(teams.values()), current_rules(log.league))
    return {side: chores[team.pk] for side, team in teams.items()}
