from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.core.models import Role
from league.core.web import LeagueRequest, load
from pitches.models import Ground


def keeps(request: LeagueRequest, ground: Ground) -> bool:
    """Whether this is the commissioner, or the coach whose home ground it is."""
    if request.role == Role.COACH and request.person and ground.team:
        return ground.team.coach_id == request.person.pk
    return request.role == Role.COMMISSIONER


def load_own_ground(request: LeagueRequest, ground_id: int) -> Ground:
    ground = load(request, Ground.objects.select_related("team"), ground_id)
    if not keeps(request, ground):
        raise PermissionDenied(f"Only its own coach or the commissioner can do that to {ground}.")
    return ground


def page_of(ground: Ground, route: str = "ground") -> str:
    return reverse(route, args=[ground.league.slug, ground.pk])
