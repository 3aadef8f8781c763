"""Form fields that several of a season's forms have."""

from datetime import UTC, date, datetime
from functools import partial

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy

from league.core.forms import DayField


class DeadlineField(DayField):
    """Within bounds that catch a mistyped year, and leave room to count rounds from it."""

    default_validators = [MinValueValidator(date(1980, 1, 1)), MaxValueValidator(date(2200, 1, 1))]


class MomentField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
    default_validators = [
        MinValueValidator(datetime(1980, 1, 1, tzinfo=UTC), gettext_lazy("Check the year.")),
        MaxValueValidator(datetime(2200, 1, 1, tzinfo=UTC), gettext_lazy("Check the year.")),
    ]


RoundField = partial(forms.IntegerField, min_value=1, max_value=9999)
DaysField = partial(forms.IntegerField, min_value=1, max_value=180)


class Grouped(forms.Form):
    """A form with one field for each team, which its template sets apart from the others."""

    @property
    def general(self) -> list[forms.BoundField]:
        return [field for field in self if not field.name.startswith("team_")]

    @property
    def teams(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("team_")]
