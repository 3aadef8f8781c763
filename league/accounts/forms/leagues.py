from datetime import timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.text import slugify

from league.core.forms import LineField
from league.core.models import NAME_LENGTH, League
from league.rulebooks.forms import EditionField, TablesField
from league.rulebooks.rules.editions import DEFAULT_EDITION
from league.teams.models import Team

DEMO_SLUG = "demo"
REGIONS = (
    "Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe",
    "Indian", "Pacific",
)  # fmt: skip


@cache
def _time_zones() -> list[tuple[str, str]]:
    places = sorted(zone for zone in available_timezones() if zone.split("/")[0] in REGIONS)
    return [(zone, zone.replace("_", " ")) for zone in ("UTC", *places)]


class LeagueSettingsForm(forms.Form):
    name = LineField(label="League name")
    public = forms.TypedChoiceField(
        label="Who can read it",
        choices=[(True, "Public: anyone who has the address"), (False, "Private: members only")],
        coerce=lambda value: value == "True",
        initial=True,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(
        choices=_time_zones, help_text="Dates, times and deadlines follow it."
    )


class FoundingForm(LeagueSettingsForm):
    slug = forms.SlugField(
        label="Address",
        max_length=NAME_LENGTH,
        required=False,
        help_text="The league’s part of every link, as in /leagues/mud-bowl/. It never changes. "
        "Leave it empty to have it made from the name.",
        widget=forms.TextInput({"autocapitalize": "none"}),
        error_messages={"invalid": "Use the letters a to z, digits and hyphens only."},
    )
    edition = EditionField("bb2025", if_none_is_sent=DEFAULT_EDITION)
    tables = TablesField()
    gate_money = forms.BooleanField(
        label="Pay gate money",
        required=False,
        help_text="The host of each match earns about 20,000 gold. A closed ground then costs its "
        "owner, and pays the opponents.",
    )
    worn_grounds = forms.BooleanField(
        label="Start the grounds worn",
        required=False,
        help_text="Nearly every match then meets a pitch rule, and a few grounds close in the "
        "first season. New pitches take most of a season to matter.",
    )
    field_order = ["name", "slug", "edition", "tables", "gate_money", "worn_grounds"]

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        if data is None:
            self.fields["time_zone"].widget.attrs["data-local-zone"] = True

    def clean_slug(self) -> str:
        name = self.cleaned_data.get("name", "")
        slug: str = (self.cleaned_data["slug"].lower() or slugify(name))[:NAME_LENGTH]
        if name and not slug:
            raise forms.ValidationError("Type an address: none can be made from that name.")
        if slug == DEMO_SLUG:
            raise forms.ValidationError("That address is kept for the demo. Choose another.")
        return slug


class InvitationForm(forms.Form):
    who = forms.ChoiceField(
        label="Who is it for?",
        choices=[
            ("many", "The whole group chat: anyone who has the link can join"),
            ("one", "One coach: the link works once"),
        ],
        initial="many",
        widget=forms.RadioSelect,
    )
    team = forms.ModelChoiceField(
        Team.objects.none(),
        label="A team to hand over",
        required=False,
        empty_label="None: they bring their own",
        help_text="Whoever accepts becomes its coach, so such a link works only once.",
    )
    lasts = forms.TypedChoiceField(
        label="It works for",
        choices=[(1, "A day"), (7, "A week"), (30, "30 days")],
        coerce=lambda days: timedelta(days=int(days)),
        initial=7,
    )

    def __init__(self, data: Any, league: League, team: str = "") -> None:
        super().__init__(data, initial={"team": team, "who": "one"} if team else {})
        teams: Any = self.fields["team"]
        teams.queryset = Team.objects.filter(league=league, retired=False)


class RemovalForm(forms.Form):
    close_invitations = forms.BooleanField(
        label="Also withdraw the group invitations, with which they could join again",
        required=False,
        initial=True,
    )
