"""Putting right who coached what."""

from datetime import datetime, time, timedelta
from itertools import groupby

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.acting import Act
from league.core.forms import DayField
from league.core.models import Role, User
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import form_page, posted, submit
from league.teams.actions.coaches import correct_spell, join_coach
from league.teams.models import Team
from league.teams.views.forms import coach_fields
from matches.actions.season.awards import follow_coach
from matches.queries.history.results import History


class SpellForm(forms.Form):
    first = DayField(label=gettext_lazy("First day"))
    last = DayField(label=gettext_lazy("Last day"))

    def clean(self) -> None:
        for name in ("first", "last"):
            if (day := self.cleaned_data.get(name)) and not 1900 < day.year < 3000:
                self.add_error(name, _("Check the year."))


@league_view(Role.COMMISSIONER, FORM)
def spells(request: LeagueRequest, team_id: int) -> HttpResponse:
    league, team, form = request.league, load(request, Team, team_id), SpellForm(posted(request))
    form.fields.update(coach_fields(league))
    form.fields["coach"].help_text = ""

    def correct(act: Act) -> None:
        typed = form.cleaned_data
        since, last = (
            datetime.combine(typed[day], time(), league.zone) for day in ("first", "last")
        )
        correct_spell(
            act, team, since, last + timedelta(days=1), typed["coach"], typed["coach_name"]
        )

    if submit(request, form, correct):
        messages.success(request, _("Saved. The ratings and the tables are updated."))
        return redirect(request.path)
    runs = groupby(History(league).results_of(team), lambda result: result.own.coach)
    return form_page(
        request,
        form,
        _("Who coached %(team)s") % {"team": team},
        _("Give those matches to this coach"),
        "pages/history/spells.html",
        lead=_("This changes whose record the matches are in, and not who runs the team today."),
        back=league.page("team", team),
        spells=[(coach, list(results)) for coach, results in runs],
    )


@league_view(Role.COMMISSIONER, FORM)
def join(request: LeagueRequest) -> HttpResponse:
    league, form = request.league, forms.Form(posted(request), initial=request.GET.dict())
    names = sorted(coach.name for coach in History(league).coaches if not coach.account)
    form.fields["name"] = forms.ChoiceField(
        label=_("A name with no account"),
        choices=[("", _("Choose a name")), *((n, n) for n in names)],
    )
    members = User.objects.filter(memberships__league=league).order_by("name__alphabetical")
    form.fields["member"] = forms.ModelChoiceField(
        members, label=_("Member"), empty_label=_("Choose a member")
    )

    def join_them(act: Act) -> None:
        name, member = form.cleaned_data["name"], form.cleaned_data["member"]
        with act.locked():
            join_coach(act, name, member)
            follow_coach(act, name, str(member))

    if submit(request, form, join_them):
        return redirect(league.page("all_time"))
    lead = _("The member gets the record of that name, and runs its teams from now on.")
    back = league.page("all_time")
    return form_page(
        request, form, _("Link a name to a member"), _("Link them"), lead=lead, back=back
    )
