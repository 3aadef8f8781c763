"""What a chat shows when a page's address is pasted into it."""

from typing import Any

from django import template
from django.templatetags.static import static

from league.core.web import public_address

register = template.Library()


@register.inclusion_tag("core/_link_preview.html", takes_context=True)
def link_preview(context: template.Context, title: str, words: str) -> dict[str, Any]:
    request, league = context["request"], context["league"]
    if not league.public:
        return {}
    return {
        "title": title,
        "words": words,
        "site": league.name,
        "address": public_address(request, request.path),
        "image": public_address(request, static("preview.png")),
    }
