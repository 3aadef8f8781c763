"""What a season's table is worked out from, other than results."""

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.acting import Act, action
from league.core.ledger import set_standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from matches.actions.season.ending import redo_season_ends
from matches.models import Docking, Season
from matches.rules.season.terms import Terms


@action
def set_terms(act: Act, season: Season, terms: Terms) -> None:
    """The whole table follows. A forfeit already recorded keeps its score and its gifts."""
    prize = terms.forfeit_prize(current_rules(act.league))
    changed = _("%(name)s has new scoring rules.") % {"name": season}
    act.cause(CauseKind.SEASON, f"{changed} {terms.words} {prize.words}")
    season.stored_terms = msgspec.to_builtins(terms)
    season.save(update_fields=["stored_terms"])
    redo_season_ends(act, season)


@action
def dock_points(act: Act, season: Season, team: Team, points: int, reason: str) -> Docking:
    """Negative `points` are given."""
    if not points:
        raise Refusal("Deducting no points would change nothing.")
    if not season.entries.filter(team=team, struck=False).exists():
        raise Refusal("%(team)s are not in the table of %(season)s.", team=team, season=season)
    count = abs(points)
    if points > 0:
        words = ngettext(
            "%(team)s lose %(count)s point in %(season)s: %(reason)s",
            "%(team)s lose %(count)s points in %(season)s: %(reason)s",
            count,
        )
    else:
        words = ngettext(
            "%(team)s are given %(count)s point in %(season)s: %(reason)s",
            "%(team)s are given %(count)s points in %(season)s: %(reason)s",
            count,
        )
    words %= {"team": team, "count": count, "season": season, "reason": reason}
    cause = act.cause(CauseKind.DOCKING, words)
    docking = Docking.objects.create(
        league=act.league, season=season, team=team, cause=cause, points=points, reason=reason
    )
    redo_season_ends(act, season)
    return docking


@action
def lift_docking(act: Act, docking: Docking) -> None:
    if not docking.cause.stands:
        raise Refusal("That has already been taken back.")
    act.cause(CauseKind.DOCKING, _("Taken back: %(words)s") % {"words": docking.cause.words})
    set_standing([docking.cause], stands=False)
    redo_season_ends(act, docking.season)
