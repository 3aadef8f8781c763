from datetime import timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.forms import LineField
from league.core.models import NAME_LENGTH, League
from league.core.rules.translation import LANGUAGES, active_language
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
    name = LineField(label=gettext_lazy("League name"))
    language = forms.ChoiceField(
        label=gettext_lazy("Language"),
        choices=list(LANGUAGES.items()),
        required=False,
        help_text=gettext_lazy(
            "Match logs and chat posts are written in it, and what is already written stays. "
            "Each reader can choose another language for the pages."
        ),
    )
    public = forms.TypedChoiceField(
        label=gettext_lazy("Who can read it"),
        choices=[
            (True, gettext_lazy("Public: anyone who has the address")),
            (False, gettext_lazy("Private: members only")),
        ],
        coerce=lambda value: value == "True",
        initial=True,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        choices=_time_zones,
        widget=forms.Select({"translate": "no"}),
        help_text=gettext_lazy("Dates, times and deadlines follow it."),
    )


class FoundingForm(LeagueSettingsForm):
    slug = forms.SlugField(
        label=gettext_lazy("Address"),
        max_length=NAME_LENGTH,
        required=False,
        help_text=gettext_lazy(
            "The league’s part of every link, as in /leagues/mud-bowl/. It never changes. "
            "Leave it empty to have it made from the name."
        ),
        widget=forms.TextInput({"autocapitalize": "none"}),
        error_messages={
            "invalid": gettext_lazy("Use the letters a to z, digits and hyphens only.")
        },
    )
    edition = EditionField("bb2025", if_none_is_sent=DEFAULT_EDITION)
    tables = TablesField()
    gate_money = forms.BooleanField(
        label=gettext_lazy("Pay gate money"),
        required=False,
        help_text=gettext_lazy(
            "The host of each match earns about 20,000 gold. If a ground is closed, its "
            "owner loses that money and the opponents earn it."
        ),
    )
    worn_grounds = forms.BooleanField(
        label=gettext_lazy("Start the grounds worn"),
        required=False,
        help_text=gettext_lazy(
            "Nearly every match then has a pitch rule, and a few grounds close in the "
            "first season. A new pitch needs most of a season before it has a rule."
        ),
    )
    field_order = ["name", "slug", "language", "edition", "tables", "gate_money", "worn_grounds"]

    def __init__(self, data: Any) -> None:
        super().__init__(data, initial={"language": active_language()})
        if data is None:
            self.fields["time_zone"].widget.attrs["data-local-zone"] = True

    def clean_language(self) -> str:
        return str(self.cleaned_data["language"] or active_language())

    def clean_slug(self) -> str:
        name = self.cleaned_data.get("name", "")
        slug: str = (self.cleaned_data["slug"].lower() or slugify(name))[:NAME_LENGTH]
        if name and not slug:
            raise forms.ValidationError(_("Type an address: none can be made from that name."))
        if slug == DEMO_SLUG:
            raise forms.ValidationError(_("That address is kept for the demo. Choose another."))
        return slug


class InvitationForm(forms.Form):
    who = forms.ChoiceField(
        label=gettext_lazy("Who is it for?"),
        choices=[
            ("many", gettext_lazy("The whole group chat: anyone who has the link can join")),
            ("one", gettext_lazy("One coach: the link works once")),
        ],
        initial="many",
        widget=forms.RadioSelect,
    )
    team = forms.ModelChoiceField(
        Team.objects.none(),
        label=gettext_lazy("A team to hand over"),
        required=False,
        empty_label=gettext_lazy("None: they bring their own"),
        help_text=gettext_lazy(
            "Whoever accepts becomes its coach, so such a link works only once."
        ),
    )
    lasts = forms.TypedChoiceField(
        label=gettext_lazy("It works for"),
        choices=[
            (1, gettext_lazy("A day")),
            (7, gettext_lazy("A week")),
            (30, gettext_lazy("30 days")),
        ],
        coerce=lambda days: timedelta(days=int(days)),
        initial=7,
    )

    def __init__(self, data: Any, league: League, team: str = "") -> None:
        super().__init__(data, initial={"team": team, "who": "one"} if team else {})
        teams: Any = self.fields["team"]
        teams.queryset = Team.objects.filter(league=league, retired=False)


class RemovalForm(forms.Form):
    close_invitations = forms.BooleanField(
        label=gettext_lazy("Also withdraw the group invitations, with which they could join again"),
        required=False,
        initial=True,
    )
