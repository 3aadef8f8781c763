from django import template

from league.rulebooks.rules.editions import Words

register = template.Library()
register.filter("profile", Words.profile)
