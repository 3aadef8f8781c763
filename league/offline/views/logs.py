"""Logs from phones: sending one, loading one from a file, and choosing when two accounts differ."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.acting import Act
from league.core.models import Role
from league.core.rules.refusal import Refusal
from league.core.stamps import Shown, stamp
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.loading import load, whole_number
from league.core.web.submitting import act_of, attempt, form_page, posted, submit
from league.offline.actions import choosing
from league.offline.actions.receiving import receive
from league.offline.kits import unsealed
from league.offline.models import LogStatus, PhoneLog
from league.offline.queries import is_gone, other_fixtures, phone_logs_of
from league.offline.replay import Replay, replay
from league.offline.rules.logs import MOST_BYTES, read_log
from league.offline.views.keeping import kit_for
from matches.queries.log.events import MatchLog
from matches.rules.play.clock import score_line


class LogForm(forms.Form):
    log = forms.FileField(
        label=gettext_lazy("The file"),
        help_text=gettext_lazy("As the coach’s phone saved it, up to 2 MB."),
    )

    @property
    def content(self) -> bytes:
        return bytes(self.cleaned_data["log"].read(MOST_BYTES + 1))


@league_view(Role.COACH, POST)
def send(request: LeagueRequest) -> HttpResponse:
    """The phone lets go of its log unless it is refused, or waits for a choice."""
    form = LogForm(request.POST, request.FILES)
    try:
        if not form.is_valid():
            raise Refusal("No log came with the request.")
        kept = receive(act_of(request), form.content)
    except Refusal as refusal:
        return JsonResponse({"why": str(refusal)}, status=422)
    if kept.standing != LogStatus.COUNTED or kept.match_id is None:
        return JsonResponse(
            {"standing": kept.standing, "page": request.league.page("phone_log", kept)}
        )
    # The signal may go again at once, and the phone must then start from here.
    kit = kit_for(request, kept.match_id)
    return JsonResponse({"standing": kept.standing, "page": kit["path"], "kit": kit})


@league_view(Role.COMMISSIONER, FORM)
def phone_logs(request: LeagueRequest) -> HttpResponse:
    form, loaded = LogForm(posted(request), request.FILES or None), []
    if submit(request, form, lambda act: loaded.append(receive(act, form.content))):
        return _onwards(request, loaded[0]) if loaded else redirect(request.path)
    logs = PhoneLog.objects.filter(league=request.league).defer("body").select_related("recorder")
    return form_page(
        request,
        form,
        _("Logs from phones"),
        _("Load the log"),
        "offline/phone_logs.html",
        lead=_("A phone sends its match by itself. If it cannot, load the file that it saved."),
        logs=logs.order_by("-standing", "-received_at")[:100],
    )


def _onwards(request: LeagueRequest, kept: PhoneLog) -> HttpResponse:
    if kept.standing != LogStatus.COUNTED or kept.match_id is None:
        return redirect(request.league.page("phone_log", kept))
    messages.success(request, _("The phone’s log is in the match."))
    return redirect(request.league.page("match", kept.match_id))


def _facts(kept: PhoneLog) -> Shown:
    return {
        _("Steps on the phone"): len(read_log(kept.body.encode()).steps),
        _("Entries in the league’s log"): kept.match.last_event if kept.match else 0,
    }


@league_view(Role.COACH, FORM)
def phone_log(request: LeagueRequest, log_id: int) -> HttpResponse:
    kept = load(request, PhoneLog, log_id)
    if not (request.person and phone_logs_of(request.person).filter(pk=kept.pk).exists()):
        raise PermissionDenied(_("Only the two coaches and the commissioner can see this log."))
    if kept.standing == LogStatus.COUNTED and kept.match_id:
        return _onwards(request, kept)
    stamp(request, kept, _facts)
    log = read_log(kept.body.encode())
    page: dict[str, Any] = {"kept": kept, "told": [t for step in log.steps for t in step.told]}
    try:
        kit = unsealed(log.kit)
        played = replay(log, kit, request.league.language)
    except Refusal:
        played = None
    if request.method == "POST":
        attempt(request, lambda act: _choose(request, act, kept, played))
        return _onwards(request, PhoneLog.objects.get(pk=kept.pk))
    theirs = MatchLog(request.league, kept.match) if kept.match else None
    if played:
        page |= {"phone": _account(played.log, theirs), "gone": is_gone(kept.match, kit)}
        page["fixtures"] = other_fixtures(kept, request.league, played.log.match)
    if theirs:
        page["here"] = _account(theirs, played.log if played else None)
    return render(request, "offline/phone_log.html", page)


def _account(log: MatchLog, other: MatchLog | None) -> dict[str, Any]:
    """One side of the comparison, with what only it has."""
    shared = [(each.record.title, each.record.effects) for each in other.standing] if other else []
    return {
        "match": log.match,
        "score": score_line(log.state) if log.state.phase != "before" else "",
        "events": [(e, (e.record.title, e.record.effects) not in shared) for e in log.standing],
    }


def _choose(request: LeagueRequest, act: Act, kept: PhoneLog, played: Replay | None) -> None:
    choice, by_coach = request.POST.get("choice", ""), request.role != Role.COMMISSIONER
    if choice == "aside":
        choosing.set_aside(act, kept)
    elif played is None:
        raise Refusal("This log cannot be played. Enter the result from paper.")
    elif choice == "phone":
        choosing.count_in_its_fixture(act, kept, played)
    elif choice == "new" or whole_number(choice):
        choosing.count_elsewhere(act, kept, played, whole_number(choice), by_coach=by_coach)
    else:
        raise Refusal("Choose one of the two.")
