"""A team's ground and fixtures, for its page."""

from typing import Any

from django import template
from django.db.models import F, Q

from league.rulebooks.rules.book import Rules
from league.teams.models import Team
from matches.models import Match, Status
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.venues import Grounds
from pitches.rules.levels import readings
from pitches.rules.works import anything_for_sale

register = template.Library()

SHOWN = 4


@register.simple_tag
def aftermaths_due(team: Team) -> list[Match]:
    """The matches whose winnings and awards are still to be rolled."""
    own = Match.objects.filter(Q(home=team) | Q(away=team), aftermath_due=True)
    return list(own.select_related("home", "away")[:SHOWN])


@register.inclusion_tag("teams/_matches.html")
def ground_and_matches(team: Team, rules: Rules, runs: bool) -> dict[str, Any]:
    grounds = Grounds(team.league)
    ground = grounds.by_team.get(team.pk)
    own = Match.objects.filter(Q(home=team) | Q(away=team)).select_related("home", "away")
    coming = own.exclude(status__in=(Status.PLAYED, Status.CANCELLED)).order_by(
        F("started_at").asc(nulls_last=True),
        "-season__started_at",
        F("round").asc(nulls_last=True),
        "pk",
    )
    played = own.filter(status=Status.PLAYED).order_by(F("played_at").desc(nulls_last=True), "-pk")
    return {
        "league": team.league,
        "team": team,
        "ground": ground,
        "forecast": ground and Forecasts(team.league, rules).of(ground),
        "sells": runs and anything_for_sale(rules.prices),
        "readings": readings(ground.levels, rules) if ground else [],
        "coming": [(match, grounds.venue(match)) for match in coming[:SHOWN]],
        "played": played[:SHOWN],
    }
