from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from league.core.models import Role
from league.core.rules.terms import term
from league.core.stamps import Shown
from league.core.web.access import LeagueRequest
from league.core.web.loading import load
from league.rulebooks.rules.base import TRACK_NAMES
from league.teams.views.access import runs
from pitches.models import Ground

GROUNDS = Ground.objects.select_related("team")


def keeps(request: LeagueRequest, ground: Ground) -> bool:
    """Whether this is the commissioner, or the coach whose home ground it is."""
    return runs(request, ground.team) if ground.team else request.role == Role.COMMISSIONER


def load_own_ground(request: LeagueRequest, ground_id: int) -> Ground:
    ground = load(request, GROUNDS, ground_id)
    if not keeps(request, ground):
        raise PermissionDenied(
            _("Only its own coach or the commissioner can do that to %(ground)s.")
            % {"ground": ground}
        )
    return ground


def pitch_of(ground: Ground) -> Shown:
    """What a page about work on a ground has shown of it."""
    levels = {TRACK_NAMES[track]: level for track, level in ground.levels.items()}
    return {
        **levels,
        _("Roof"): ground.get_roof_display(),
        _("Climate"): term(ground.climate.title()),
    }
