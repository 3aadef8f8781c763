"""Skills that can be tapped for their reminders. `site.js` shows those."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.template import Context
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString

from league.core.rules.terms import term
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import TRACK_NAMES, Track
from league.rulebooks.rules.book import Rules

register = template.Library()

# Not a <button>, which inside a <label> would take the label for itself.
_TAPPABLE = '<span class="skill" role="button" tabindex="0" data-skill="{}" title="{}">{}</span>'


def rules_of_page(context: Context) -> Rules:
    """The rules that the page is about, or else the league's current ones."""
    kept: Any = context["page_memo"]
    if "rules" not in kept:
        kept["rules"] = context.get("rules") or current_rules(context["league"])
    rules: Rules = kept["rules"]
    return rules


@register.simple_tag(takes_context=True)
def skill(context: Context, name: str, words: str = "") -> SafeString:
    """`words` stand in place of its name."""
    reminder = rules_of_page(context).reminder(name) if name else ""
    if not reminder:
        return conditional_escape(words or term(name))
    return format_html(_TAPPABLE, term(name), reminder, words or term(name))


@register.simple_tag(takes_context=True)
def skill_list(context: Context, names: Iterable[str]) -> SafeString:
    return format_html_join(", ", "{}", ((skill(context, name),) for name in names))


@register.simple_tag(takes_context=True)
def skill_hint(context: Context, name: str) -> SafeString:
    """A question mark, for beside a button that chooses the skill."""
    return skill(context, name, "?") if rules_of_page(context).reminder(name) else SafeString()


@register.filter
def track_name(track: Track) -> str:
    return TRACK_NAMES[track]
