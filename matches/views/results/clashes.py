"""Settling a match that no longer follows from those before it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from league.core.forms import ReasonForm
from league.core.models import Role
from league.core.stamps import Shown, stamp
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import form_page, posted, submit
from matches.actions.results.knock_on import accept_clashes
from matches.models import Match
from matches.models.log import Clash


def _clashes(match: Match) -> Shown:
    unsettled = match.clashes.filter(accepted=None).order_by("pk")
    return {_("What differs"): " ".join(clash.words for clash in unsettled)}


@league_view(Role.COMMISSIONER, FORM)
def settle_clash(request: LeagueRequest, clash_id: int) -> HttpResponse:
    match, form = load(request, Clash, clash_id).match, ReasonForm(posted(request))
    stamp(request, match, _clashes)
    back = request.league.page("dashboard")
    if submit(request, form, lambda act: accept_clashes(act, match, form.cleaned_data["reason"])):
        messages.success(request, _("%(match)s stands as it was played.") % {"match": match})
        return redirect(back)
    page = {"match": match, "clashes": match.clashes.filter(accepted=None), "back": back}
    title, template = _("Settle %(match)s") % {"match": match}, "matches/results/clashes.html"
    return form_page(request, form, title, _("Let it stand"), template, **page)
