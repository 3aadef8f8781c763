"""Trying a demo league without an account."""

from django.db.models import F, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from league.accounts.views.sessions import sign_in_as
from league.core.models import League, Role, User
from league.core.web.access import POST, LeagueRequest, league_view
from matches.models import Match, Status
from matches.queries.season.venues import Grounds

PARTS = {"coach": Role.COACH, "commissioner": Role.COMMISSIONER}
FIXTURES_TRIED = 50


@league_view(Role.VISITOR, POST)
def demo_sign_in(request: LeagueRequest, part: str) -> HttpResponse:
    league = request.league
    if not league.is_demo or part not in PARTS:
        raise Http404
    accounts = User.objects.filter(
        demo_league=league, memberships__league=league, memberships__role=PARTS[part]
    )
    match = _match_to_play(league, accounts) if part == "coach" else None
    account = match.home.coach if match else accounts.order_by("pk").first()
    if account is None:
        raise Http404
    sign_in_as(request, account)
    if match:
        return redirect("match", league.slug, match.pk)
    return redirect("league" if part == "coach" else "dashboard", league.slug)


def _match_to_play(league: League, coaches: QuerySet[User]) -> Match | None:
    """One that is ready to start, or else one that an earlier visitor left running."""
    matches = Match.objects.filter(league=league, home__coach__in=coaches).select_related(
        "home__coach"
    )
    free = matches.filter(status=Status.SCHEDULED, home__playing=None, away__playing=None)
    grounds = Grounds(league)
    for match in free.order_by("-season", F("round").asc(nulls_last=True), "pk")[:FIXTURES_TRIED]:
        ground = grounds.venue(match).ground
        if ground and ground.playing_id is None:
            return match
    return matches.filter(status=Status.LIVE).order_by("started_at").first()
