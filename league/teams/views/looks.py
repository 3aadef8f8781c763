"""A team's colours, motto and crest."""

from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.acting import Act
from league.core.forms import LineField
from league.core.models import Role
from league.core.rules.refusal import Refusal
from league.core.stamps import stamp_fields
from league.core.web.access import FORM, LeagueRequest, league_view, refuse_demo_account
from league.core.web.submitting import form_page, posted, submit
from league.teams.actions.looks import change_crest, change_look
from league.teams.models import LONGEST_MOTTO, Crest, Team
from league.teams.rules.colours import COLOUR, Colours
from league.teams.rules.crest_pictures import crest_from, crest_limits
from league.teams.views.access import own_team

A_YEAR = 365 * 24 * 3600


class ColourField(forms.CharField):
    widget = forms.ColorInput
    default_validators = [RegexValidator(COLOUR, gettext_lazy("A colour is written like #1a5c38."))]

    def to_python(self, value: object) -> str:
        return (super().to_python(value) or "").lower()


class LookForm(forms.Form):
    colour = ColourField(label=gettext_lazy("Main colour"))
    trim = ColourField(
        label=gettext_lazy("Second colour"),
        help_text=gettext_lazy("Each pair of colours draws a crest of its own."),
    )
    motto = LineField(label=gettext_lazy("Motto"), max_length=LONGEST_MOTTO, required=False)
    crest = forms.FileField(
        label=gettext_lazy("A crest of your own"),
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
    )
    drawn = forms.BooleanField(label=gettext_lazy("Remove the uploaded crest"), required=False)

    def __init__(self, *data: Any, **options: Any) -> None:
        super().__init__(*data, **options)
        self.fields["motto"].help_text = _("Up to %(most)s characters.") % {"most": LONGEST_MOTTO}
        self.fields["crest"].help_text = crest_limits()

    def clean_crest(self) -> bytes | None:
        sent = self.cleaned_data["crest"]
        try:
            return crest_from(sent) if sent else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


def _look(team: Team) -> dict[str, str]:
    return {"colour": team.colours.main, "trim": team.colours.trim, "motto": team.motto}


@league_view(Role.COACH, FORM)
def edit_look(request: LeagueRequest, team_id: int) -> HttpResponse:
    team = own_team(request, team_id)
    if request.FILES:
        refuse_demo_account(request)
    form = LookForm(posted(request), request.FILES or None, initial=_look(team))
    if request.person and request.person.demo_league_id:
        del form.fields["crest"]
    if not team.crest_digest:
        del form.fields["drawn"]
    stamp_fields(request, team, form, _look)

    def save(act: Act) -> None:
        typed = form.cleaned_data
        with act.locked():
            change_look(act, team, Colours(typed["colour"], typed["trim"]), typed["motto"])
            if typed.get("crest") or typed.get("drawn"):
                change_crest(act, team, typed.get("crest"))

    back = request.league.page("team", team)
    if submit(request, form, save):
        return redirect(back)
    if form.errors and form.cleaned_data.get("crest"):
        form.add_error("crest", _("The picture was not kept. Choose it again."))
    title = _("Colours and crest of %(team)s") % {"team": team}
    return form_page(request, form, title, _("Save"), "teams/look.html", back=back, team=team)


@league_view()
def crest(request: LeagueRequest, team_id: int) -> HttpResponse:
    found = get_object_or_404(Crest, league=request.league, team=team_id)
    response = HttpResponse(bytes(found.picture), content_type="image/webp")
    # Pages ask for it with its digest, so a new crest has a new address.
    patch_cache_control(response, private=True, max_age=A_YEAR if "v" in request.GET else 0)
    return response
