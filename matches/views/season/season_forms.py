"""Forms about a season's teams and settings."""

from functools import partial
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.forms import LineField, ReasonField
from league.core.languages import speaking
from league.teams.models import Team
from matches.models import Season

_Cap = partial(forms.IntegerField, min_value=1, max_value=999, required=False)


def _entered(season: Season, **state: object) -> QuerySet[Team]:
    return Team.objects.filter(pk__in=season.entries.filter(**state).values("team"))


def _outsiders(season: Season) -> QuerySet[Team]:
    teams = Team.objects.filter(league=season.league_id)
    return teams.exclude(pk__in=season.entries.values("team")).order_by(
        "retired", "name__alphabetical"
    )


def _divisions(season: Season) -> list[int]:
    return sorted(set(season.entries.values_list("division", flat=True)))


def _team(teams: QuerySet[Team], **options: Any) -> forms.Field:
    return forms.ModelChoiceField(
        teams, **{"label": _("Team"), "empty_label": _("Choose a team"), **options}
    )


class SeasonSettingsForm(forms.Form):
    name = LineField(label=gettext_lazy("Name of the season"))
    open_play = forms.BooleanField(
        label=gettext_lazy("Open play"),
        required=False,
        help_text=gettext_lazy(
            "Coaches may arrange league matches themselves. They may always arrange friendlies."
        ),
    )
    challenges = forms.BooleanField(
        label=gettext_lazy("A challenge must be accepted"),
        required=False,
        help_text=gettext_lazy(
            "In open play, a match cannot be played until the other coach has said yes."
        ),
    )
    most_games = _Cap(
        label=gettext_lazy("Most league matches for a team"),
        help_text=gettext_lazy("Empty for no limit."),
    )
    most_meetings = _Cap(
        label=gettext_lazy("Most against one opponent"),
        help_text=gettext_lazy(
            "The limits count what is played or agreed, and stop further matches being arranged."
        ),
    )

    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data, initial={name: getattr(season, name) for name in self.base_fields})
        last = max(_divisions(season), default=0)
        for number in range(1, last + 1) if last > 1 else ():
            # It is stored when the form is saved.
            with speaking(season.league.language):
                name = season.division_name(number)
            self.fields[f"division_{number}"] = LineField(
                label=_("Name of division %(number)s") % {"number": number}, initial=name
            )

    @property
    def division_names(self) -> list[str]:
        return [self.cleaned_data[name] for name in self.fields if name.startswith("division_")]


class DockingForm(forms.Form):
    points = forms.IntegerField(
        label=gettext_lazy("Points to take away"),
        min_value=-1000,
        max_value=1000,
        help_text=gettext_lazy("A negative number gives points."),
    )
    reason = ReasonField()

    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data)
        self.fields["team"] = _team(_entered(season, struck=False))
        self.order_fields(["team"])


class LateEntryForm(forms.Form):
    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data)
        self.fields["team"] = _team(
            _outsiders(season),
            help_text=_("A team that is new to the league is created under Teams."),
        )
        divisions = {number: season.division_name(number) for number in _divisions(season)}
        if len(divisions) > 1:
            self.fields["division"] = forms.TypedChoiceField(
                label=_("Division"), choices=divisions, coerce=int, initial=max(divisions)
            )
        self.fields["legs"] = forms.TypedChoiceField(
            label=_("It meets each other team"),
            choices={2: _("Twice: home and away"), 1: _("Once"), 0: _("Draw no fixtures")},
            coerce=int,
            initial=season.legs,
            help_text=_("Its fixtures fill the others' byes where they can, and then new rounds."),
        )


class WithdrawalForm(forms.Form):
    reason = ReasonField()
    results = forms.ChoiceField(
        label=gettext_lazy("Its results so far"),
        choices={
            "kept": gettext_lazy("Stay in the table"),
            "struck": gettext_lazy("Are removed from the table"),
        },
        initial="kept",
        widget=forms.RadioSelect,
        help_text=gettext_lazy("Either way, what they did to teams and pitches stays."),
    )
    fixtures = forms.ChoiceField(
        label=gettext_lazy("Its remaining fixtures"),
        choices={
            "called_off": gettext_lazy("Are called off"),
            "forfeited": gettext_lazy("Are forfeited"),
            "taken_over": gettext_lazy("Go to a substitute"),
        },
        initial="called_off",
        widget=forms.RadioSelect,
    )
    retires = forms.BooleanField(
        label=gettext_lazy("It also leaves the league"),
        required=False,
        help_text=gettext_lazy("Its ground stays behind as a neutral one."),
    )

    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data)
        self.fields["team"] = _team(_entered(season, withdrawal=None))
        self.fields["substitute"] = _team(
            _outsiders(season),
            label=_("Substitute team"),
            required=False,
            empty_label=_("No substitute"),
            help_text=_("A team of the league that is not in this season. It starts on no points."),
        )
        self.order_fields(["team", "reason", "results", "fixtures", "substitute"])

    def clean(self) -> None:
        taken_over = self.cleaned_data.get("fixtures") == "taken_over"
        if self.has_error("substitute") or taken_over == bool(self.cleaned_data["substitute"]):
            return
        advice = (
            _("Choose the substitute.") if taken_over else _("Choose “Go to a substitute” above.")
        )
        self.add_error("substitute", advice)
