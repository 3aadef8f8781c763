from django import template
from django.utils.safestring import SafeString

from matches.rules.season.table import Row

register = template.Library()


@register.filter
def figures(row: Row) -> SafeString:
    """A row's cells. They are all integers, which a template would spend long on localising."""
    td, cas = (f"{n:+}" if n else "0" for n in (row.td_difference, row.cas_difference))
    return SafeString(
        f"<td>{row.played}</td><td>{row.won}</td><td>{row.drawn}</td><td>{row.lost}</td>"
        f'<td class="more">{row.td_for}–{row.td_against}</td><td>{td}</td>'
        f'<td class="more">{row.cas_for}–{row.cas_against}</td><td class="more">{cas}</td>'
        f"<td><b>{row.points}</b></td>"
    )
