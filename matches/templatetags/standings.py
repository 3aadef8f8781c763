from django import template
from django.utils.safestring import SafeString

from matches.rules.season.table import Outcome, StandingsRow

register = template.Library()

_SPOKEN = {"W": "won", "D": "drew", "L": "lost"}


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
    spoken = ", ".join(_SPOKEN[each] for each in outcomes)
    marks = "".join(f'<i class="{_SPOKEN[each]}">{each}</i>' for each in outcomes)
    return SafeString(f'<span class="form" role="img" aria-label="Form: {spoken}">{marks}</span>')
