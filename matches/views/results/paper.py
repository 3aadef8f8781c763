from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.models import Role
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import form_page, submit
from matches.actions.results.paper import send_report
from matches.models import Status
from matches.queries.log.events import MatchLog
from matches.queries.results.overruled import left_alone, posted_by
from matches.queries.results.reports import ReportableLog
from matches.queries.season.playable import takes_late_result
from matches.views.play.access import load_own_match, own_sides
from matches.views.results.report_form import ReportForm


@league_view(Role.COACH, FORM)
def paper_result(request: LeagueRequest, match_id: int) -> HttpResponse:
    match = load_own_match(request, match_id)
    back = request.league.page("match", match)
    if match.status == Status.ABANDONED and request.role != Role.COMMISSIONER:
        raise PermissionDenied(_("Only the commissioner can end an abandoned match."))
    account = ReportableLog(MatchLog(request.league, match), timezone.now())
    is_open = account.can_be_sent or takes_late_result(request.person, match)
    if request.method != "POST" and not is_open:
        messages.error(request, account.why_not_sent)
        return redirect(back)
    form, before = ReportForm.of(request, account), posted_by(match)

    def send(act: Act) -> None:
        send_report(act, match, form.report(), own_sides(request, match), seen=form.seen_before)

    if submit(request, form, send):
        messages.success(request, _("The result is in, and counts already."))
        for note in left_alone(before, posted_by(match)):
            messages.info(request, note)
        return redirect(back)
    title, lead = _("Result from paper"), _("The score is enough. Add the rest if you have it.")
    if account.ending:
        title, lead = (
            _("Change the report"),
            _("The other coach will be asked to confirm it again."),
        )
    elif account.begun_here:
        title = _("Finish from paper")
        lead = _("The log so far is kept and filled in here. Enter the totals for the whole match.")
    page = {"match": match, "lead": lead, "back": back}
    return form_page(
        request, form, title, _("Send the result"), "matches/results/paper.html", **page
    )
