from django import forms

from league.rulebooks.rules.editions import EDITIONS


class EditionField(forms.TypedChoiceField):
    def __init__(self, initial: str, if_none_is_sent: str = "") -> None:
        newest_first = reversed(EDITIONS.items())
        super().__init__(
            label="Which Blood Bowl do your teams play?",
            choices=[(name, f"{words.title}. {words.pitch}") for name, words in newest_first],
            initial=initial,
            required=False,
            empty_value=if_none_is_sent or initial,
            help_text="It is fixed once there is a team.",
            widget=forms.RadioSelect,
        )


class TablesField(forms.TypedChoiceField):
    def __init__(self, initial: str = "house") -> None:
        super().__init__(
            label="Which kick-off and weather tables?",
            choices={
                "house": "The house rules: a d66 table with riots and Chaos Gods, and climates.",
                "book": "The book’s own, for the Third Season only. They wear the pitches too.",
            },
            initial=initial,
            required=False,
            empty_value=initial,
            widget=forms.RadioSelect,
        )
