"""Tags and filters that every template has without loading them."""

import secrets
from collections.abc import Iterable

import segno
from django import template
from django.template import Context
from django.template.defaultfilters import stringfilter
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from league.core.rules import terms, words
from league.core.stamps import stamp_of
from league.core.web.addresses import public_address

register = template.Library()

register.filter("gold", words.gold)
register.filter("signed", words.signed)
register.filter("percent", words.percent)
register.filter("listed", words.listed)
register.filter("term", stringfilter(terms.term))
register.filter("race_name", stringfilter(terms.race_name))


@register.filter("terms")
def each_term(names: Iterable[str]) -> list[str]:
    return [terms.term(name) for name in names]


@register.simple_tag(takes_context=True)
def once(context: Context) -> SafeString:
    """What every POST form carries: the CSRF token, a once-only key, and the page's stamp."""
    fields = {"csrfmiddlewaretoken": context["csrf_token"], "key": secrets.token_hex(16)}
    if stamp := stamp_of(context.get("request")):
        fields["stamp"] = stamp.signed
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items())


@register.simple_tag(takes_context=True)
def league_url(context: Context, route: str, *parts: int | str) -> str:
    """`{% url %}` for a route of the page's league, without its slug."""
    return str(context["league"].page(route, *parts))


@register.inclusion_tag("core/_link_preview.html", takes_context=True)
def link_preview(context: Context, title: str, words: str) -> dict[str, str]:
    """What a chat shows when the page's address is pasted into it."""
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


@register.filter
def qr_code(address: str) -> SafeString:
    """Dark on white in either colour scheme, which every scanner reads."""
    code = segno.make_qr(address)
    return SafeString(
        code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=_("QR code"))
    )
