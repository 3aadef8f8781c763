from django.utils.translation import gettext as _

from league.rulebooks.rules.book import Rules
from matches.models import Match, Status
from matches.queries.season.playable import why_unplayable
from matches.rules.sides import SIDES


def why_cannot_start(match: Match, rules: Rules) -> str:
    """What rules out a start, whatever is ordered and wherever it is played; empty if nothing."""
    if match.status == Status.CANCELLED:
        return (
            _("This challenge is off.") if match.is_challenge else _("This match was called off.")
        )
    if why := why_unplayable(match):
        return why
    for team in map(match.team, SIDES):
        if rules.race(team.race) is None:
            return _("%(team)s have no race yet. Give them one on their page first.") % {
                "team": team
            }
        if team.redrafting and match.counts:
            return _(
                "%(team)s have yet to redraft for this season. They can do it from their page."
            ) % {"team": team}
    return ""
