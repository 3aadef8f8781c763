"""The reply to a tap: the page as it now stands, a question, or why the entry is not saved."""

import json
from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import retarget

from league.core.acting import Act, AlreadyDone
from league.core.rules.refusal import Refusal
from league.core.web.access import LeagueRequest
from league.core.web.submitting import act_of
from matches.actions.play.placing import DoneByAnother, Late, LooksRepeated, Stale
from matches.actions.play.steps import QuestionOpen
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.views.play.access import load_match, log_as_loaded
from matches.views.play.page import live_fragment

# The phone keeps an entry whose reply has this header, until the coach adds it or drops it.
UNSAVED = "Turfwar-Unsaved"


def respond(request: LeagueRequest, match: Match, do: Callable[[Act], MatchLog]) -> HttpResponse:
    log, refusal = None, None
    try:
        log = do(act_of(request))
    except AlreadyDone:
        pass
    except Refusal as refused:
        refusal = refused
    if not request.htmx:
        if refusal:
            messages.error(request, str(refusal))
        return redirect("match", request.league.slug, match.pk)
    # After a refusal the match in memory may hold what was rolled back.
    log = log or log_as_loaded(request, load_match(request, match.pk))
    if refusal is None:
        return live_fragment(request, log)
    if isinstance(refusal, DoneByAnother):
        return live_fragment(request, log, str(refusal), 422)
    response = _refuse(request, log, refusal)
    hopeless = type(refusal) is Stale
    response[UNSAVED] = json.dumps({"why": str(refusal), "hopeless": hopeless})
    return response


def _refuse(request: LeagueRequest, log: MatchLog, refusal: Refusal) -> HttpResponse:
    if isinstance(refusal, Late | LooksRepeated):
        return _ask(request, refusal)
    # A phone that names its entry will show the refusal beside that name.
    named = "entry" in request.POST
    form_is_at_fault = not isinstance(refusal, Stale | QuestionOpen)
    if request.POST.get("keep") and (form_is_at_fault or not named):
        # Only the notice is replaced, so the form keeps what was typed.
        page = {"notice": str(refusal), "match": log.match}
        response = render(request, "matches/play/forms/_notice.html", page, status=422)
        return retarget(response, "#form-notice")
    return live_fragment(request, log, "" if named else str(refusal), 422)


def _ask(request: LeagueRequest, doubt: Late | LooksRepeated) -> HttpResponse:
    """The entry comes back as a form, whose one button adds it after all."""
    fields = request.POST.copy()
    for name in ("csrfmiddlewaretoken", "key", "have", "keep", "another"):
        fields.pop(name, None)
    if isinstance(doubt, Late):
        fields["seen"] = str(doubt.seen)
    page = {
        "doubt": doubt,
        "entry": fields.get("entry"),
        "action": request.get_full_path(),
        "fields": [(name, value) for name, values in fields.lists() for value in values],
    }
    response = render(request, "matches/play/forms/_doubt.html", page, status=409)
    return retarget(response, "#sheet-body")
