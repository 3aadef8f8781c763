from django import forms
from django.utils.translation import gettext_lazy as _

from league.rulebooks.rules.editions import EDITIONS


def _editions() -> list[tuple[str, str]]:
    newest_first = reversed(EDITIONS.items())
    return [(name, f"{words.title}. {words.pitch}") for name, words in newest_first]


class EditionField(forms.TypedChoiceField):
    def __init__(self, initial: str, if_none_is_sent: str = "") -> None:
        super().__init__(
            label=_("Which Blood Bowl do your teams play?"),
            choices=_editions,
            initial=initial,
            required=False,
            empty_value=if_none_is_sent or initial,
            help_text=_("It cannot be changed once there is a team."),
            widget=forms.RadioSelect,
        )


class TablesField(forms.TypedChoiceField):
    def __init__(self, initial: str = "house") -> None:
        super().__init__(
            label=_("Which kick-off and weather tables?"),
            choices={
                "house": _("The house rules: a d66 table with riots and Chaos Gods, and climates."),
                "book": _("The book’s own, for the Third Season only. They wear the pitches too."),
            },
            initial=initial,
            required=False,
            empty_value=initial,
            widget=forms.RadioSelect,
        )
