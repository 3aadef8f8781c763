"""Starting a league's grounds worn."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from league.core.keys import key_of, saved_by
from league.core.models import Cause, Role
from league.core.stamps import stamp
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import form_page, posted, submit
from league.rulebooks.queries import current_rules
from pitches.actions.first_wear import start_grounds_worn, unworn_grounds
from pitches.rules.first_wear import CLIMATE_DICE, CUT_DICE, WEATHER_DICE


@league_view(Role.COMMISSIONER, FORM)
def start_worn(request: LeagueRequest) -> HttpResponse:
    league, form, rolled = request.league, forms.Form(posted(request)), list[Cause]()
    stamp(request, league, lambda league: {_("New pitches"): unworn_grounds(league).count()})
    if submit(request, form, lambda act: rolled.append(start_grounds_worn(act))):
        cause = rolled[0] if rolled else saved_by(key_of(request))
        return redirect(league.page("cause", cause) if cause else league.page("grounds"))
    return form_page(
        request,
        form,
        _("Start the grounds worn"),
        _("Roll for every new pitch"),
        "pages/grounds/first_wear.html",
        lead=_("A new pitch takes most of a season to affect play. A worn one does so at once."),
        back=league.page("grounds"),
        grounds=list(unworn_grounds(league)),
        cut_dice=CUT_DICE,
        climate_dice=CLIMATE_DICE if current_rules(league).climates else "",
        weather_dice=WEATHER_DICE,
    )
