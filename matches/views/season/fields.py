"""Form fields that several of a season's forms have."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from league.core.forms import DayField

LAST_ROUND = 9999


class DeadlineField(DayField):
    """Within bounds that catch a mistyped year, and leave room to count rounds from it."""

    default_validators = [MinValueValidator(date(1980, 1, 1)), MaxValueValidator(date(2200, 1, 1))]


class RoundField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=LAST_ROUND, **options)


class DaysField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=180, **options)


class Grouped(forms.Form):
    """A form with one field for each team, which its template sets apart from the others."""

    @property
    def general(self) -> list[forms.BoundField]:
        return [field for field in self if not field.name.startswith("team_")]

    @property
    def teams(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("team_")]
