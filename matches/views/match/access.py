"""Loading a match together with the right to it."""

from django.core.exceptions import PermissionDenied

from league.core.models import Role
from league.core.web import LeagueRequest, load
from matches.models import Match
from matches.rules.sides import SIDES, Side


def load_match(request: LeagueRequest, match_id: int) -> Match:
    return load(request, Match.objects.select_related("season", "home", "away"), match_id)


def own_sides(request: LeagueRequest, match: Match) -> tuple[Side, ...]:
    """The sides that this person speaks for. The commissioner speaks for both."""
    if request.role == Role.COMMISSIONER:
        return SIDES
    if request.role == Role.VISITOR or request.person is None:
        return ()
    return tuple(side for side in SIDES if match.team(side).coach_id == request.person.pk)


def load_own_match(request: LeagueRequest, match_id: int) -> Match:
    match = load_match(request, match_id)
    if not own_sides(request, match):
        raise PermissionDenied("Only the two coaches and the commissioner can record this match.")
    return match
