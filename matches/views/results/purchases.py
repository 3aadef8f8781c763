from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.forms import SettleForm
from league.core.models import Cause, Role
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import form_page, posted, submit
from league.rulebooks.queries import current_rules
from matches.actions.results import purchases
from matches.queries.results.loose_ends import groundless_purchases


@league_view(Role.COMMISSIONER, FORM)
def settle_purchase(request: LeagueRequest, cause_id: int) -> HttpResponse:
    league, purchase = request.league, load(request, Cause, cause_id)
    form = SettleForm(
        posted(request), _("Take it back, and refund what it cost"), _("Let it stand")
    )
    back = league.page("dashboard")

    def decide(act: Act) -> None:
        typed = form.cleaned_data
        purchases.settle_purchase(act, purchase, typed["reason"], stands=typed["outcome"] == "keep")

    if submit(request, form, decide):
        messages.success(request, _("Settled."))
        return redirect(back)
    lead = dict(groundless_purchases(league, current_rules(league))).get(purchase.pk)
    if lead is None:
        level = messages.ERROR if form.errors else messages.INFO
        messages.add_message(request, level, _("There is nothing left to settle about that."))
        return redirect(back)
    return form_page(request, form, _("Settle a purchase"), _("Settle"), lead=lead, back=back)
