"""What a phone fetches while it has signal."""

import json
from base64 import b64encode
from copy import copy
from importlib.resources import files
from typing import Any

from csp.constants import SELF
from csp.decorators import csp_update
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from league.core.languages import chosen_language, current_speech
from league.core.models import Role, User
from league.core.rules.translation import active_language
from league.core.snapshot import snapshot
from league.core.web.access import LeagueRequest, league_view
from league.offline import bundle, packing, runtime
from league.offline.kits import make_kit, sealed
from matches.queries.log.events import MatchLog
from matches.views.play.access import load_own_match
from matches.views.play.context import log_context, match_context

JAVASCRIPT = "text/javascript"


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """The service worker. It is at the root, since it serves only what lies below it.

    It changes whenever its parts do.
    """
    parts = [static(f"js/offline/{name}.js") for name in ("shelves", "service")]
    return HttpResponse(f"importScripts(...{json.dumps(parts)});\n", content_type=JAVASCRIPT)


@require_safe
def this_phone(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/this_phone.html")


@require_safe
@never_cache
@ensure_csrf_cookie
def packing_list(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return JsonResponse({})
    return JsonResponse(packing.packing_list(request.user, chosen_language(request)))


# A worker is held to the policy that came with its script, so no page's is loosened.
@csp_update({"script-src": [SELF, "'wasm-unsafe-eval'"]})  # type: ignore[arg-type]
@require_safe
@login_required
@never_cache
def file(request: HttpRequest, version: str, name: str) -> HttpResponseBase:
    if request.path != packing.file_address(name):
        raise Http404
    if name == packing.WORKER:
        script = settings.ASSETS / "static/js/offline" / name
        return HttpResponse(script.read_bytes(), content_type=JAVASCRIPT)
    if name == packing.BUNDLE:
        content, kind = bundle.packed(), "application/json"
    elif language := packing.LANGUAGE_FILES.get(name):
        content, kind = bundle.packed_language(language), "application/zip"
    elif name in runtime.FILES and runtime.is_installed():
        content, kind = runtime.packed(name).read_bytes(), runtime.FILES[name]
    else:
        raise Http404
    return HttpResponse(content, content_type=kind, headers={"Content-Encoding": "gzip"})


@never_cache
@league_view(Role.COACH)
def kit(request: LeagueRequest, match_id: int) -> HttpResponse:
    return JsonResponse(kit_for(request, match_id))


def kit_for(request: LeagueRequest, match_id: int) -> dict[str, Any]:
    """A match's kit, with the page that the phone shows while its rules warm up."""
    league, now = request.league, timezone.now()
    assert request.person is not None
    at_the_match = copy(request)
    at_the_match.path = league.page("match", match_id)
    with snapshot():
        log = MatchLog(league, load_own_match(request, match_id))
        made = make_kit(log, request.person, now, bundle.version())
        context = match_context(request, log) | log_context(log) | {"messages": ()}
        page = render(at_the_match, "matches/play/match.html", context)
    zones = (files("tzdata.zoneinfo").joinpath(name) for name in (league.time_zone, "UTC"))
    return {
        "path": at_the_match.path,
        "url": league.page("match_kit", match_id),
        "send": league.page("send_phone_log"),
        "title": made.title,
        "billing": log.match.billing,
        "revision": log.match.revision,
        "entries": log.match.last_event,
        "code": made.code,
        # The page is in the reader's language, and the log in the league's.
        "speech": current_speech(),
        "needs": packing.language_files([active_language(), league.language]),
        "made": int(now.timestamp() * 1000),
        "sealed": sealed(made),
        "html": page.content.decode(),
        "zones": {
            name: b64encode(zone.read_bytes()).decode()
            for name, zone in zip((league.time_zone, "UTC"), zones, strict=True)
        },
    }
