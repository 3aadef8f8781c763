from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from matches.rules.season.table import Outcome, StandingsRow

register = template.Library()

_CLASSES = {"W": "won", "D": "drew", "L": "lost"}


@register.filter
def figures(row: StandingsRow) -> SafeString:
    """A row's cells. They are all integers, which a template would spend long on localising."""
    td, cas = (f"{n:+}" if n else "0" for n in (row.td_difference, row.cas_difference))
    return SafeString(
        f"<td>{row.played}</td><td>{row.won}</td><td>{row.drawn}</td><td>{row.lost}</td>"
        f'<td class="more">{row.td_for}–{row.td_against}</td><td>{td}</td>'
        f'<td class="more">{row.cas_for}–{row.cas_against}</td><td class="more">{cas}</td>'
        f"<td><b>{row.points}</b></td>"
    )


@register.filter
def form(outcomes: list[Outcome]) -> SafeString:
    if not outcomes:
        return SafeString()
    spoken = {
        "W": pgettext("form", "won"),
        "D": pgettext("form", "drew"),
        "L": pgettext("form", "lost"),
    }
    letters = {"W": pgettext("won", "W"), "D": pgettext("drawn", "D"), "L": pgettext("lost", "L")}
    label = _("Form: %(results)s") % {"results": ", ".join(spoken[each] for each in outcomes)}
    marks = format_html_join(
        "", '<i class="{}">{}</i>', ((_CLASSES[each], letters[each]) for each in outcomes)
    )
    return format_html('<span class="form" role="img" aria-label="{}">{}</span>', label, marks)
