from django import template
from django.template import Context

from league.rulebooks.templatetags.skills import rules_of_page
from league.teams.models import Team
from league.teams.queries.chores import league_chores
from league.teams.queries.guide import Guide, guide_of

register = template.Library()


@register.simple_tag(takes_context=True)
def guide_at(context: Context, team: Team, here: str) -> Guide | None:
    """None for a team that has no match behind it, or is in one."""
    if not team.matches or team.playing_id or team.retired:
        return None
    league = context["league"]
    chores = league_chores(league, [team], rules_of_page(context))[team.pk]
    return guide_of(league, team, chores, here)
