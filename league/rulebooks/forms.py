from django import forms

from league.rulebooks.rules.editions import DEFAULT_EDITION, EDITIONS


class EditionField(forms.TypedChoiceField):
    def __init__(self, initial: str = DEFAULT_EDITION) -> None:
        super().__init__(
            label="Which Blood Bowl do your teams play?",
            choices=[(name, f"{words.title}. {words.pitch}") for name, words in EDITIONS.items()],
            initial=initial,
            required=False,
            empty_value=initial,
            help_text="The house rules are the same on either. It is fixed once there is a team.",
            widget=forms.RadioSelect,
        )
