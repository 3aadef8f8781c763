"""Loading a match together with the right to it."""

from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.utils.translation import gettext as _

from league.core.models import Role
from league.core.web.access import LeagueRequest
from league.core.web.loading import load
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.rules.sides import SIDES, Side

# All that a match in play needs of its teams and season; the rest is in its log.
_MATCHES = Match.objects.annotate(
    home_coach=F("home__coach"), away_coach=F("away__coach"), season_name=F("season__name")
)


def load_match(request: LeagueRequest, match_id: int) -> Match:
    return load(request, _MATCHES, match_id)


def log_as_loaded(request: LeagueRequest, match: Match) -> MatchLog:
    """The log, without any event that came after the match was read: the next poll brings it."""
    log = MatchLog(request.league, match)
    if len(log.events) > match.last_event:
        return MatchLog(request.league, match, log.events[: match.last_event])
    return log


def own_sides(request: LeagueRequest, match: Match) -> tuple[Side, ...]:
    """The sides that this person speaks for. The commissioner speaks for both."""
    if request.role == Role.COMMISSIONER:
        return SIDES
    if request.role == Role.VISITOR or request.person is None:
        return ()
    return tuple(side for side in SIDES if getattr(match, f"{side}_coach") == request.person.pk)


def load_own_match(request: LeagueRequest, match_id: int) -> Match:
    match = load_match(request, match_id)
    if not own_sides(request, match):
        raise PermissionDenied(
            _("Only the two coaches and the commissioner can record this match.")
        )
    return match
