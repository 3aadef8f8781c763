from django import template

from league.core.web.scripts import messages_address

register = template.Library()
register.simple_tag(messages_address)
