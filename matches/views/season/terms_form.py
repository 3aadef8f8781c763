"""A season's points, tie-breaks and forfeits, as one form."""

from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from league.core.forms import GoldField
from league.rulebooks.rules.book import Rules
from matches.rules.editions import match_procedures
from matches.rules.season.terms import TIE_BREAKS, Terms

BONUSES = {
    "touchdowns": gettext_lazy("Touchdowns needed"),
    "casualties": gettext_lazy("Casualties needed"),
}
# As they stand alone in a list. `TIE_BREAKS` has them as they stand in a sentence.
TIE_BREAK_LABELS = {
    "td_difference": gettext_lazy("Touchdown difference"),
    "cas_difference": gettext_lazy("Casualty difference"),
    "td_for": gettext_lazy("Touchdowns scored"),
    "cas_for": gettext_lazy("Casualties caused"),
    "td_against": gettext_lazy("Fewest touchdowns let in"),
    "cas_against": gettext_lazy("Fewest casualties suffered"),
    "won": gettext_lazy("Most wins"),
    "opponents_points": gettext_lazy("Opponents' points"),
    "head_to_head": gettext_lazy("Head-to-head"),
}


def _points(**options: Any) -> forms.IntegerField:
    return forms.IntegerField(min_value=-1000, max_value=1000, **options)


def _count(least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(min_value=least, max_value=most, **options)


class TermsForm(forms.Form):
    win = _points(label=pgettext_lazy("result", "Win"))
    draw = _points(label=pgettext_lazy("result", "Draw"))
    loss = _points(label=pgettext_lazy("result", "Loss"))
    concession = _points(label=gettext_lazy("Concession"), help_text=gettext_lazy("Or a forfeit."))
    narrow_loss = _points(
        label=gettext_lazy("Narrow loss"),
        required=False,
        help_text=gettext_lazy("Empty: the same as any loss."),
    )
    narrow_margin = _count(
        1, 20, label=gettext_lazy("Narrow margin"), help_text=gettext_lazy("In touchdowns.")
    )
    shutout = _points(label=gettext_lazy("Points"), required=False)
    forfeit_touchdowns = _count(0, 20, label=gettext_lazy("Touchdowns"))
    forfeit_winnings = GoldField(label=gettext_lazy("Gold"))
    forfeit_mvps = _count(0, 16, label=gettext_lazy("MVP awards"))

    def __init__(self, data: Any, terms: Terms, rules: Rules) -> None:
        super().__init__(data, initial=msgspec.structs.asdict(terms))
        if match_procedures(rules).forfeit:
            for field in self._named("forfeit"):
                del self.fields[field.name]
        for kind, needed in BONUSES.items():
            self.fields[f"{kind}_points"] = _points(label=_("Points"))
            self.fields[f"{kind}_needs"] = _count(1, 50, label=needed)
            self.fields[f"{kind}_repeats"] = forms.BooleanField(
                label=_("Each time, not once a match"), required=False
            )
            for part, value in msgspec.structs.asdict(getattr(terms, kind)).items():
                self.initial[f"{kind}_{part}"] = value
        choices = {
            "": pgettext("tie-break", "None"),
            **{key: TIE_BREAK_LABELS[key] for key in TIE_BREAKS},
        }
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
            _("Points for a result"): self._named("win", "draw", "loss", "concession", "narrow"),
            _("Bonus for touchdowns"): self._named("touchdowns"),
            _("Bonus for casualties"): self._named("casualties"),
            _("Bonus for letting in no touchdown"): self._named("shutout"),
            _("What a forfeit gives the other team"): self._named("forfeit"),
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
                self.add_error(field.name, _("That is already higher in the list."))
            seen.add(key)

    @property
    def terms(self) -> Terms:
        typed = dict(self.cleaned_data, shutout=self.cleaned_data["shutout"] or 0)
        for kind in BONUSES:
            typed[kind] = {part: typed[f"{kind}_{part}"] for part in ("points", "needs", "repeats")}
        typed["tie_breaks"] = [key for field in self.tie_breaks if (key := typed[field.name])]
        return msgspec.convert(typed, Terms)
