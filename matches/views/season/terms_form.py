"""A season's points, tie-breaks and forfeits, as one form."""

from typing import Any

import msgspec
from django import forms

from league.core.forms import GoldField
from league.rulebooks.rules.book import Rules
from matches.rules.editions import match_procedures
from matches.rules.season.terms import TIE_BREAKS, Terms

BONUSES = ("touchdowns", "casualties")


def _points(label: str, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=-1000, max_value=1000, **options)


def _count(label: str, least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


class TermsForm(forms.Form):
    win = _points("Win")
    draw = _points("Draw")
    loss = _points("Loss")
    concession = _points("Concession", help_text="Or a forfeit.")
    narrow_loss = _points("Narrow loss", required=False, help_text="Empty: a loss like any.")
    narrow_margin = _count("Narrow margin", 1, 20, help_text="In touchdowns.")
    shutout = _points("Points", required=False)
    forfeit_touchdowns = _count("Touchdowns", 0, 20)
    forfeit_winnings = GoldField(label="Gold")
    forfeit_mvps = _count("MVP awards", 0, 16)

    def __init__(self, data: Any, terms: Terms, rules: Rules) -> None:
        super().__init__(data, initial=msgspec.structs.asdict(terms))
        if match_procedures(rules).forfeit:
            for field in self._named("forfeit"):
                del self.fields[field.name]
        for kind in BONUSES:
            self.fields[f"{kind}_points"] = _points("Points")
            self.fields[f"{kind}_needs"] = _count(f"For {kind}", 1, 50)
            self.fields[f"{kind}_repeats"] = forms.BooleanField(
                label="Each time, not once a match", required=False
            )
            for part, value in msgspec.structs.asdict(getattr(terms, kind)).items():
                self.initial[f"{kind}_{part}"] = value
        choices = {"": "None"} | {key: name.capitalize() for key, name in TIE_BREAKS.items()}
        for place in range(len(TIE_BREAKS)):
            self.fields[f"tie_break_{place + 1}"] = forms.ChoiceField(
                label=f"{place + 1}.",
                choices=choices,
                required=False,
                initial="".join(terms.tie_breaks[place : place + 1]),
            )

    def _named(self, *starts: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(starts)]

    @property
    def sections(self) -> dict[str, list[forms.BoundField]]:
        sections = {
            "Points for a result": self._named("win", "draw", "loss", "concession", "narrow"),
            "Bonus for touchdowns": self._named("touchdowns"),
            "Bonus for casualties": self._named("casualties"),
            "Bonus for letting in no touchdown": self._named("shutout"),
            "What a forfeit gives the other team": self._named("forfeit"),
        }
        return {title: fields for title, fields in sections.items() if fields}

    @property
    def tie_breaks(self) -> list[forms.BoundField]:
        return self._named("tie_break")

    def clean(self) -> None:
        seen = set()
        for field in self.tie_breaks:
            key = self.cleaned_data.get(field.name)
            if key and key in seen:
                self.add_error(field.name, "That is already higher in the list.")
            seen.add(key)

    @property
    def terms(self) -> Terms:
        typed = dict(self.cleaned_data, shutout=self.cleaned_data["shutout"] or 0)
        for kind in BONUSES:
            typed[kind] = {part: typed[f"{kind}_{part}"] for part in ("points", "needs", "repeats")}
        typed["tie_breaks"] = [key for field in self.tie_breaks if (key := typed[field.name])]
        return msgspec.convert(typed, Terms)
