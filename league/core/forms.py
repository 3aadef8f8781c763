"""Form pieces with the limits that the whole product shares."""

from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.models import NAME_LENGTH, REASON_LENGTH
from league.core.rules.names import tidy, tidy_prose
from league.core.rules.words import gold

MOST_GOLD = 100_000_000


class Renderer(TemplatesSetting):
    """`{{ form }}` and `{{ field.as_field_group }}` in the product's own markup."""

    form_template_name = "core/forms/form.html"
    field_template_name = "core/forms/field.html"


class LineField(forms.CharField):
    """One line of text, without what cannot be seen."""

    def __init__(self, *, max_length: int = NAME_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        # Nobody types or pastes a NUL, so that is left for Django's validator to refuse.
        return text if "\0" in text else tidy(text)


def _how_long(most: int) -> str:
    return _("Plain text, of up to %(most)s characters.") % {"most": gold(most)}


class ProseField(forms.CharField):
    """Text of several lines."""

    def __init__(self, *, max_length: int, **options: Any) -> None:
        hint = lazy(_how_long, str)
        options.setdefault("help_text", hint(max_length))
        super().__init__(max_length=max_length, widget=forms.Textarea({"rows": 7}), **options)

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        return text if "\0" in text else tidy_prose(text)


class ReasonField(LineField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("help_text", gettext_lazy("Everyone in the league can read this."))
        options.setdefault("label", gettext_lazy("Reason"))
        super().__init__(max_length=REASON_LENGTH, **options)


class ReasonForm(forms.Form):
    reason = ReasonField()


class GoldField(forms.IntegerField):
    def __init__(self, *, min_value: int = 0, **options: Any) -> None:
        super().__init__(min_value=min_value, max_value=MOST_GOLD, **options)


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


class SettleForm(ReasonForm):
    """Whether something that a correction has undercut is taken back or stands."""

    def __init__(self, data: Any, remove: str, keep: str) -> None:
        super().__init__(data)
        choices = [("remove", remove), ("keep", keep)]
        self.fields["outcome"] = forms.ChoiceField(
            label=_("Outcome"), widget=forms.RadioSelect, choices=choices
        )
        self.order_fields(["outcome"])
