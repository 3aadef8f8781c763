"""The site's first page, and the one that a monitor asks for."""

import shutil

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from league.core.models import League, Membership, User
from matches.models import Match, Status

MOST_LISTED = 200

# With less than this, a write may fail at any moment.
LEAST_FREE_BYTES = 10 * 2**20


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    person = request.user if isinstance(request.user, User) else None
    held = Membership.objects.filter(user_id=person.pk if person else 0)
    memberships = list(held.select_related("league").order_by("league__name__alphabetical"))
    own = [membership.league_id for membership in memberships]
    public = (
        League.objects.filter(public=True)
        .exclude(pk__in=own)
        .order_by("is_demo", "name__alphabetical")
    )
    live = Match.objects.filter(
        Q(home__coach=person) | Q(away__coach=person), league__in=own, status=Status.LIVE
    )
    page = {
        "live_matches": live.select_related("league", "home", "away").order_by("-started_at"),
        "memberships": memberships,
        "public_leagues": public[:MOST_LISTED],
        "has_owner": User.objects.filter(is_owner=True).exists(),
    }
    return render(request, "accounts/home.html", page)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    League.objects.exists()
    if shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES:
        return HttpResponse("The disk is full.\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
