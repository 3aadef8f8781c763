"""Reading the fields of the match page's forms."""

from typing import Any, TypeVar, cast

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from league.core.forms import GoldField, LineField
from league.core.rules.refusal import Refusal
from matches.rules.sides import SIDES, Side

T = TypeVar("T")
_SMALL = 1_000_000


class PostedFields:
    """Reads single fields, and refuses a bad one by the name that a coach knows it by."""

    def __init__(self, data: QueryDict) -> None:
        self.data = data

    def _clean(self, field: forms.Field, value: object, label: str) -> Any:
        try:
            return field.clean(value)
        except ValidationError as error:
            if error.error_list[0].code == "required":
                raise Refusal("Pick %(field)s.", field=label) from None
            problem = error.messages[0][:120]
            raise Refusal("Check %(field)s: %(problem)s", field=label, problem=problem) from None

    def _whole(self, value: object, label: str, required: bool) -> Any:
        field = forms.IntegerField(min_value=-_SMALL, max_value=_SMALL, required=required)
        return self._clean(field, value, label)

    def number(self, name: str, label: str) -> int:
        return int(self._whole(self.data.get(name), label, True))

    def optional(self, name: str, label: str) -> int | None:
        return cast(int | None, self._whole(self.data.get(name), label, False))

    def numbers(self, name: str, label: str) -> tuple[int, ...]:
        return tuple(self._whole(value, label, True) for value in self.data.getlist(name))

    def gold(self, name: str, label: str) -> int:
        return int(self._clean(GoldField(required=False), self.data.get(name), label) or 0)

    def text(self, name: str, label: str, longest: int = 60) -> str:
        return str(
            self._clean(LineField(required=False, max_length=longest), self.data.get(name), label)
        )

    def flag(self, name: str) -> bool:
        return bool(self.data.get(name))

    def one_of(self, name: str, label: str, options: tuple[T, ...], default: T | None = None) -> T:
        value = self.data.get(name) or default
        if value not in options:
            raise Refusal("Pick %(field)s.", field=label)
        return value

    def side(self, name: str = "side") -> Side:
        return self.one_of(name, _("the team"), SIDES)

    def kicking(self) -> Side | None:
        return self.side("kicking") if self.flag("kicking") else None

    def person(self, name: str, label: str) -> tuple[Side, int]:
        """The side and serial picked from a list of both teams, whose values read "home:7"."""
        side, _, serial = self.data.get(name, "").partition(":")
        if side not in SIDES:
            raise Refusal("Pick %(field)s.", field=label)
        return side, self._whole(serial, label, True)
