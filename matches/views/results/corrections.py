"""Correcting or voiding a match, and taking that back. Each is shown in full before it is saved."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.forms import ReasonField, ReasonForm
from league.core.models import Cause, Role
from league.core.rules.cause_kinds import CauseKind
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.previews import Preview
from league.core.web.submitting import form_page, posted
from matches.actions.results import corrections as actions
from matches.models import Match, Status
from matches.queries.log.events import Logged, MatchLog
from matches.queries.results.reports import ReportableLog
from matches.views.play.access import load_match
from matches.views.results.report_form import ReportForm

_PAGE = 30


def _previewed(
    request: LeagueRequest,
    match: Match,
    form: forms.Form,
    change: Callable[[Act], Logged],
    title: str,
    save: str,
    **page: object,
) -> HttpResponse:
    back = request.league.page("match", match)
    preview = Preview(
        request, form, lambda act: actions.consequences_of(act, match, change), "agreed"
    )
    if preview.saved():
        messages.success(request, _("Saved. The match’s log shows it, with your name and reason."))
        return redirect(back)
    match.refresh_from_db()
    page |= {"match": match, "back": back, "save": save}
    page |= {"preview": preview.outcome, "outdated": preview.agreed}
    return form_page(
        request, form, title, _("Show what would change"), "matches/results/correct.html", **page
    )


@league_view(Role.COMMISSIONER, FORM)
def correct_match(request: LeagueRequest, match_id: int) -> HttpResponse:
    match = load_match(request, match_id)
    log = MatchLog(request.league, match)
    latest = log.correction_to_take_back
    if match.status != Status.PLAYED:
        return _other_remedy(request, match, latest)
    form = ReportForm.of(request, ReportableLog(log, timezone.now()))
    form.fields["reason"] = ReasonField()

    def change(act: Act) -> Logged:
        reason = form.cleaned_data["reason"]
        return actions.correct_match(act, match, form.report(), reason, seen=form.seen_before)

    lead = _("Enter what really happened. You will see all that it changes before you save.")
    page = {"lead": lead, "sheet": True, "latest": latest}
    return _previewed(request, match, form, change, _("Correct the result"), _("Save it"), **page)


def _other_remedy(request: LeagueRequest, match: Match, latest: Logged | None) -> HttpResponse:
    slug = request.league.slug
    if request.method == "POST":
        messages.error(request, _("Nothing was saved: the match no longer has a result."))
    elif match.status not in (Status.SCHEDULED, Status.CANCELLED):
        return redirect("void_match", slug, match.pk)
    elif latest:
        return redirect("take_back_correction", slug, match.pk, latest.number)
    else:
        messages.error(request, _("The match has no result to correct."))
    return redirect("match", slug, match.pk)


@league_view(Role.COMMISSIONER, FORM)
def void_match(request: LeagueRequest, match_id: int) -> HttpResponse:
    match, form = load_match(request, match_id), ReasonForm(posted(request))

    def change(act: Act) -> Logged:
        return actions.void(act, match, form.cleaned_data["reason"])

    lead = _(
        "All that it did to the standings, the teams and the pitch is taken back. Its log stays "
        "readable. You will see what becomes of the fixture before you save."
    )
    return _previewed(request, match, form, change, _("Void the match"), _("Void it"), lead=lead)


@league_view(Role.COMMISSIONER, FORM)
def take_back(request: LeagueRequest, match_id: int, number: int) -> HttpResponse:
    match, form = load_match(request, match_id), ReasonForm(posted(request))
    events = MatchLog(request.league, match).events
    event = next((e for e in events if e.number == number and e.record.reason), None)
    if event is None:
        raise Http404

    def change(act: Act) -> Logged:
        return actions.withdraw_correction(act, match, number, form.cleaned_data["reason"])

    title = (
        _("Take back the void") if event.record.kind == "void" else _("Take back the correction")
    )
    page = {"lead": _("The match will stand as it did before this."), "taken": event}
    return _previewed(request, match, form, change, title, _("Take it back"), **page)


@league_view()
def corrections(request: LeagueRequest) -> HttpResponse:
    causes = Cause.objects.filter(league=request.league, kind=CauseKind.CORRECTION)
    page = Paginator(causes.select_related("event").order_by("-pk"), _PAGE).get_page(
        request.GET.get("page")
    )
    return render(request, "matches/results/corrections.html", {"page": page})
