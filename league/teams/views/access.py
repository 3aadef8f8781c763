"""Loaders that fetch a team or a player and check the right to it in one step."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from league.core.models import Role
from league.core.web.access import LeagueRequest
from league.core.web.loading import load
from league.teams.models import Player, Team

_PLAYERS = Player.objects.select_related("team")


def runs(request: LeagueRequest, team: Team) -> bool:
    """A coach runs their own teams, and a commissioner every team."""
    own = request.person is not None and team.coach_id == request.person.pk
    return request.role == Role.COMMISSIONER or (own and request.role == Role.COACH)


def _require(request: LeagueRequest, team: Team) -> None:
    if not runs(request, team):
        raise PermissionDenied(
            _("Only the coach of %(team)s or a commissioner can do that.") % {"team": team}
        )


def own_team(request: LeagueRequest, team_id: int) -> Team:
    team = load(request, Team, team_id)
    _require(request, team)
    return team


def any_player(request: LeagueRequest, player_id: int) -> Player:
    return load(request, _PLAYERS, player_id)


def own_player(request: LeagueRequest, player_id: int) -> Player:
    player = any_player(request, player_id)
    _require(request, player.team)
    return player
