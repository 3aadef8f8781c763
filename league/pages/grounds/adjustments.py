"""Adding, renaming and adjusting grounds."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.acting import Act
from league.core.forms import LineField, ReasonForm
from league.core.models import League, Role
from league.core.stamps import stamp, stamp_fields
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import form_page, posted, posted_changes, submit
from league.pages.climates import ClimateField
from league.pages.grounds.access import load_own_ground, pitch_of
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import TRACK_NAMES, TRACKS, UNUSABLE
from league.teams.models import Team
from pitches.actions.grounds import create_ground
from pitches.actions.groundskeeping import adjust_ground, lay_new_pitch, rename_ground
from pitches.models import GROUND_NAME_LENGTH, ROOF_CHOICES, Ground
from pitches.rules.levels import levels_in_words

TEMPLATE = "pages/grounds/ground_form.html"


class GroundNameForm(forms.Form):
    name = LineField(label=gettext_lazy("Name"), max_length=GROUND_NAME_LENGTH)


class PitchForm(forms.Form):
    """Each field remembers what it showed, so that one left alone overwrites no newer value."""

    roof = forms.ChoiceField(
        label=gettext_lazy("Roof"),
        choices=ROOF_CHOICES,
        show_hidden_initial=True,
        help_text=gettext_lazy(
            "Any roof keeps out the weather. Crowd trouble adds more Cut under a dome."
        ),
    )

    def __init__(self, data: Any, league: League, **options: Any) -> None:
        super().__init__(data, **options)
        if (rules := current_rules(league)).climates:
            self.fields["climate"] = ClimateField(league, rules, show_hidden_initial=True)
        for track in TRACKS:
            self.fields[track] = forms.IntegerField(
                label=TRACK_NAMES[track],
                min_value=0,
                max_value=UNUSABLE,
                initial=0,
                show_hidden_initial=True,
            )

    def level_fields(self) -> list[forms.BoundField]:
        return [self[track] for track in TRACKS]


class AdjustGroundForm(PitchForm, ReasonForm):
    pass


class NewGroundForm(PitchForm, GroundNameForm):
    team = forms.ModelChoiceField(
        Team.objects.none(),
        required=False,
        label=gettext_lazy("Home of"),
        empty_label=gettext_lazy("Nobody: a neutral ground"),
    )

    def __init__(self, request: LeagueRequest) -> None:
        super().__init__(posted(request), request.league)
        homeless = Team.objects.filter(league=request.league, retired=False, ground=None)
        field: Any = self.fields["team"]
        field.queryset = homeless
        self.offers_teams = bool(homeless.exists() or self.data.get("team"))


@league_view(Role.COMMISSIONER, FORM)
def new_ground(request: LeagueRequest) -> HttpResponse:
    form = NewGroundForm(request)
    back = request.league.page("grounds")
    if submit(request, form, lambda act: create_ground(act, **form.cleaned_data)):
        messages.success(request, _("%(ground)s is added.") % {"ground": form.cleaned_data["name"]})
        return redirect(back)
    lead = _(
        "A neutral ground hosts a match when both teams' grounds are closed, and can host a "
        "final. Leave the levels at 0 for a new pitch."
    )
    return form_page(request, form, _("Add a ground"), _("Add it"), TEMPLATE, lead=lead, back=back)


@league_view(Role.COACH, FORM)
def rename(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground = load_own_ground(request, ground_id)
    back = request.league.page("ground", ground)
    form = GroundNameForm(posted(request), initial={"name": ground.name})
    stamp_fields(request, ground, form)
    if submit(request, form, lambda act: rename_ground(act, ground, form.cleaned_data["name"])):
        return redirect(back)
    title, lead = (
        _("Rename %(ground)s") % {"ground": ground},
        _("It keeps its pitch and its history."),
    )
    return form_page(request, form, title, _("Rename"), lead=lead, back=back)


@league_view(Role.COMMISSIONER, FORM)
def adjust(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground = load(request, Ground, ground_id)
    back = request.league.page("ground", ground)
    initial = {name: getattr(ground, name) for name in ("roof", "climate", *TRACKS)}
    form = AdjustGroundForm(posted_changes(request), request.league, initial=initial)
    stamp_fields(request, ground, form)

    def save(act: Act) -> None:
        adjust_ground(act, ground, **{name: form.cleaned_data[name] for name in form.changed_data})

    if submit(request, form, save):
        messages.success(request, _("%(ground)s is adjusted.") % {"ground": ground})
        return redirect(back)
    lead = _(
        "A track at 20 closes the ground. Lowering it reopens the ground, and its fixtures return."
    )
    title = _("Adjust %(ground)s") % {"ground": ground}
    return form_page(request, form, title, _("Save"), TEMPLATE, lead=lead, back=back)


@league_view(Role.COMMISSIONER, FORM)
def relay(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground = load(request, Ground, ground_id)
    back = request.league.page("ground", ground)
    form = ReasonForm(posted(request))
    stamp(request, ground, pitch_of)
    if submit(request, form, lambda act: lay_new_pitch(act, ground, form.cleaned_data["reason"])):
        messages.success(request, _("%(ground)s has a new pitch.") % {"ground": ground})
        return redirect(back)
    lead = _("It stands at %(levels)s. All four go to 0, at no cost to any team.") % {
        "levels": levels_in_words(ground.levels)
    }
    if ground.closed:
        lead += " " + _("The ground reopens, and its unplayed fixtures come back.")
    title = _("Lay a new pitch at %(ground)s") % {"ground": ground}
    return form_page(request, form, title, _("Lay a new pitch"), lead=lead, back=back)
