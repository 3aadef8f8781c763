"""Agreeing a date for a fixture, and answering a challenge."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from league.core.acting import Act
from league.core.models import Role
from league.core.stamps import Shown, stamp
from league.core.web.access import FORM, POST, LeagueRequest, View, league_view
from league.core.web.submitting import act_of, attempt, form_page, posted, submit
from matches.actions.season import dates
from matches.models import Match, Status
from matches.queries.season.fixtures import fixture_lines
from matches.queries.season.nights import usual_time
from matches.views.play.access import load_own_match
from matches.views.season.fields import MomentField


class DateForm(forms.Form):
    when = MomentField(label=gettext_lazy("Day and time"))


def _shown(match: Match) -> Shown:
    moments = {_("Agreed date"): match.agreed_for, _("Proposed date"): match.proposed_for}
    return {
        label: moment and date_format(timezone.localtime(moment), "DATETIME_FORMAT")
        for label, moment in moments.items()
    }


@league_view(Role.COACH, FORM)
def match_date(request: LeagueRequest, match_id: int) -> HttpResponse:
    match, league = load_own_match(request, match_id), request.league
    if request.method != "POST" and match.status != Status.SCHEDULED:
        return redirect(league.page("match", match))
    stamp(request, match, _shown)
    form = DateForm(posted(request), initial={"when": usual_time(league, timezone.now())})
    if submit(request, form, lambda act: dates.propose_date(act, match, **form.cleaned_data)):
        messages.success(
            request, _("The date is proposed.") if match.proposer_id else _("The date is set.")
        )
        return redirect(league.page("match_date", match))
    team = dates.own_team(act_of(request), match)
    return form_page(
        request,
        form,
        _("A challenge") if match.is_challenge else _("Agree a date"),
        _("Propose the date") if team else _("Set the date"),
        "matches/season/date.html",
        match=match,
        line=fixture_lines(league, Match.objects.filter(pk=match.pk))[0],
        own_proposal=team is not None and team.pk == match.proposer_id,
    )


def _button(action: Callable[[Act, Match], None], done: str) -> View:
    @league_view(Role.COACH, POST)
    def view(request: LeagueRequest, match_id: int) -> HttpResponse:
        match = load_own_match(request, match_id)
        stamp(request, match, _shown)
        attempt(request, lambda act: action(act, match), _(done))
        return redirect(request.league.page("match_date", match))

    return view


accept = _button(dates.accept_proposal, gettext_noop("It is agreed."))
decline = _button(dates.decline_proposal, gettext_noop("The proposal is cancelled."))
drop = _button(dates.drop_date, gettext_noop("The match has no date now."))
