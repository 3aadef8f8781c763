"""What a season's table is worked out from, other than results."""

import msgspec

from league.core.acting import Act, action
from league.core.ledger import set_standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.words import counted
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from matches.actions.season.ending import redo_season_ends
from matches.models import Docking, Season
from matches.rules.season.terms import Terms


@action
def set_terms(act: Act, season: Season, terms: Terms) -> None:
    """The whole table follows. A forfeit already recorded keeps its score and its gifts."""
    prize = terms.forfeit_prize(current_rules(act.league))
    act.cause(CauseKind.SEASON, f"{season} has new terms. {terms.words} {prize.words}")
    season.stored_terms = msgspec.to_builtins(terms)
    season.save(update_fields=["stored_terms"])
    redo_season_ends(act, season)


@action
def dock_points(act: Act, season: Season, team: Team, points: int, reason: str) -> Docking:
    """Negative `points` are given."""
    if not points:
        raise Refusal("Docking no points would change nothing.")
    if not season.entries.filter(team=team, struck=False).exists():
        raise Refusal(f"{team} are not in the table of {season}.")
    verb, amount = "docked" if points > 0 else "given", counted(abs(points), "point")
    cause = act.cause(CauseKind.DOCKING, f"{team} are {verb} {amount} in {season}: {reason}")
    docking = Docking.objects.create(
        league=act.league, season=season, team=team, cause=cause, points=points, reason=reason
    )
    redo_season_ends(act, season)
    return docking


@action
def lift_docking(act: Act, docking: Docking) -> None:
    if not docking.cause.stands:
        raise Refusal("That has already been taken back.")
    act.cause(CauseKind.DOCKING, f"Taken back: {docking.cause.words}")
    set_standing([docking.cause], stands=False)
    redo_season_ends(act, docking.season)
