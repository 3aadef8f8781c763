"""Expensive mistakes, where they meet a team's matches."""

from collections.abc import Mapping

from django.db.models import Q

from league.core.acting import Act, action
from league.core.rules.refusal import Refusal
from league.teams.actions.checks import refuse_if_closed
from league.teams.actions.mistakes import settle_mistakes
from league.teams.models import Team
from matches.models import Match
from matches.queries.season.seasons import latest_season_id


def awaiting_winnings(team: Team) -> Match | None:
    """The team's match that still lacks its winnings, unless its season is over."""
    own = Match.objects.filter(Q(home=team) | Q(away=team), aftermath_due=True, counts=True)
    return (
        own.filter(season=latest_season_id(team.league_id)).select_related("home", "away").first()
    )


@action
def finish_hiring(act: Act, team: Team, dice: Mapping[str, int] | None = None) -> list[str]:
    """The coach's own roll. If they never make it, the team's next match does."""
    refuse_if_closed(team)
    if not team.mistakes_due:
        raise Refusal("%(team)s have already rolled for their last match.", team=team)
    if match := awaiting_winnings(team):
        raise Refusal("The winnings of %(match)s come first.", match=match)
    return settle_mistakes(act, team, dice)
