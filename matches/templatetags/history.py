from urllib.parse import urlencode

from django import template
from django.template import Context

from matches.rules.history.results import Coach

register = template.Library()


@register.simple_tag(takes_context=True)
def coach_url(context: Context, coach: Coach) -> str:
    league = context["league"]
    if coach.account:
        return str(league.page("coach", coach.account))
    return f"{league.page('coach_by_name')}?{urlencode({'name': coach.name})}"
