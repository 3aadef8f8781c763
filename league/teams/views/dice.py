"""A roll between matches, made by the product or typed from real dice."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from league.core.rules.cup import Cup, Need, Question, typed
from league.core.rules.dice import parse_dice
from league.core.rules.refusal import Refusal
from league.core.web.loading import whole_number


class DieField(forms.IntegerField):
    def __init__(self, question: Question, *, required: bool) -> None:
        self.dice = parse_dice(question.dice)
        super().__init__(
            min_value=self.dice.totals[0],
            max_value=self.dice.totals[-1],
            label=question.label,
            required=required,
            help_text=_("Roll two d6 and type them in order: a 3 and then a 5 is 35.")
            if question.dice == "d66"
            else "",
            error_messages={"required": _("Roll this, and type it in.")},
        )

    def clean(self, value: Any) -> int | None:
        total = super().clean(value)
        try:
            return None if total is None else self.dice.check(total)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class DiceForm(forms.Form):
    """A field for each of `dice`, and for any more that the rule asks for on those typed.

    With the button `roll` none is needed: the product rolls those left empty.
    """

    def __init__(
        self, data: Any, dice: Iterable[Question], rule: Callable[[Cup], object] = lambda cup: None
    ) -> None:
        super().__init__(data, use_required_attribute=False)
        asked, given = {die.key: die for die in dice}, dict[str, int]()
        while self.is_bound and (question := self._next_question(rule, given)):
            total = whole_number(self.data.get(question.key))
            asked.setdefault(question.key, question)
            if total is None:
                break
            given[question.key] = total
        for key, question in asked.items():
            self.fields[key] = DieField(question, required="roll" not in self.data)

    @staticmethod
    def _next_question(rule: Callable[[Cup], object], given: dict[str, int]) -> Question | None:
        try:
            # A total that cannot be rolled is its field's to refuse.
            with suppress(Refusal):
                rule(Cup(typed(given)))
        except Need as need:
            return need.question
        return None

    def dice(self) -> dict[str, int]:
        return {key: total for key, total in self.cleaned_data.items() if total is not None}
