from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.forms import ProseField
from league.core.models import Role
from league.core.stamps import stamp
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.submitting import attempt, form_page, posted, submit
from matches.actions.results import write_ups as actions
from matches.models import Match
from matches.models.write_ups import LONGEST_WRITE_UP
from matches.queries.results.write_ups import write_ups
from matches.rules.sides import SIDES, Side
from matches.views.play.access import load_match, own_sides


class WriteUpForm(forms.Form):
    text = ProseField(label=gettext_lazy("Your write-up"), max_length=LONGEST_WRITE_UP)


def _own_match(request: LeagueRequest, match_id: int, side: Side) -> Match:
    match = load_match(request, match_id)
    if side not in SIDES:
        raise Http404
    if side not in own_sides(request, match):
        raise PermissionDenied(_("Only that team’s coach and the commissioner can do that."))
    return match


@league_view(Role.COACH, FORM)
def write_up(request: LeagueRequest, match_id: int, side: Side) -> HttpResponse:
    match = _own_match(request, match_id, side)
    written = write_ups().filter(match=match, side=side).values_list("text", flat=True)
    stamp(request, match, lambda match: {_("The write-up"): written.first()})
    form = WriteUpForm(posted(request), initial={"text": written.first()})
    back = request.league.page("match", match)
    if submit(request, form, lambda act: actions.write_up(act, match, side, **form.cleaned_data)):
        messages.success(request, _("The write-up is saved."))
        return redirect(back)
    lead = _("%(match)s, as %(team)s saw it.") % {"match": match, "team": match.team(side)}
    return form_page(request, form, _("Write about the match"), _("Save"), lead=lead, back=back)


@league_view(Role.COACH, POST)
def remove_write_up(request: LeagueRequest, match_id: int, side: Side) -> HttpResponse:
    match = _own_match(request, match_id, side)
    attempt(request, lambda act: actions.remove_write_up(act, match, side), _("Removed."))
    return redirect("match", request.league.slug, match.pk)
