"""The folded parts of the report form: what they share, the pitch, and the Chaos Gods."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from league.core.forms import MOST_GOLD
from league.core.rules.terms import term
from league.rulebooks.rules.base import TRACK_NAMES, TRACKS, UNUSABLE
from league.rulebooks.rules.happenings import Wear
from matches.queries.results.reports import ReportableLog
from matches.rules.log.marks import Mark, Tally
from matches.rules.log.state import Weather
from matches.rules.results import scoresheet

MOST = 99


class FormSection(forms.Form):
    """Some of a score sheet's marks. Its fields start as the match now stands."""

    def __init__(self, data: Any, account: ReportableLog, prefix: str | None = None) -> None:
        super().__init__(data, prefix=prefix, label_suffix="")
        self.account, self.rules, self.was = account, account.log.rules, account.so_far.sheet
        self.marks: dict[str, Mark] = {}

    def count(self, name: str, mark: Mark, label: str, most: int = MOST, **options: Any) -> None:
        was = self.was.tally[mark]
        options = {"required": False, "initial": was or None, **options}
        field = forms.IntegerField(label=label, min_value=0, max_value=max(most, was), **options)
        field.widget.attrs["inputmode"] = "numeric"
        self.fields[name], self.marks[name] = field, mark

    def box(self, name: str, label: str, ticked: bool) -> None:
        self.fields[name] = forms.BooleanField(label=label, required=False, initial=ticked)

    def tick(self, name: str, mark: Mark, label: str) -> None:
        self.box(name, label, bool(self.was.tally[mark]))
        self.marks[name] = mark

    def pick(
        self, name: str, label: str, blank: str, among: Iterable[Any], initial: object = None
    ) -> None:
        choices = [("", blank), *among]
        self.fields[name] = forms.ChoiceField(
            label=label, choices=choices, required=False, initial=initial
        )

    def tally(self) -> Tally:
        typed = self.cleaned_data
        return Counter({mark: int(typed.get(name) or 0) for name, mark in self.marks.items()})

    def happenings(self) -> list[object]:
        return [effect for row in self.rules.event_rows for effect in row.effects]


class PitchSection(FormSection):
    def __init__(self, data: Any, account: ReportableLog) -> None:
        super().__init__(data, account)
        was = self.was.ending.weather
        self.skies = {row.name: row.track for row in self.rules.weather.rows if row.has_level}
        if was.level:
            self.skies[was.name] = was.track
        rows = self.rules.weather.rows
        self.fixed_levels = {row.name: row.fixed_level for row in rows if row.fixed_level}
        names = [(name, term(name)) for name in self.skies]
        calm = next(
            (term(row.name) for row in rows if not row.has_level), pgettext("weather", "None")
        )
        self.pick("weather", _("Worst weather"), calm, names, was.name if was.level else None)
        self.fields["level"] = forms.IntegerField(
            label=_("Its level"),
            required=False,
            min_value=0,
            max_value=max(UNUSABLE, was.level),
            initial=was.level or None,
        )
        if self.skies.keys() <= self.fixed_levels.keys():
            del self.fields["level"]
        worn = {"cut", *(each.track for each in self.happenings() if isinstance(each, Wear))}
        for track in TRACKS:
            if track in worn or self.was.tally[Mark("wear", name=track)]:
                hint = _("From all the kick-offs together, with any dome’s bonus.")
                label = _("%(name)s added") % {"name": TRACK_NAMES[track]}
                self.count(track, Mark("wear", name=track), label, help_text=hint)

    def clean(self) -> None:
        name = self.cleaned_data.get("weather")
        if name in self.fixed_levels:
            self.cleaned_data["level"] = self.fixed_levels[name]
        level = self.cleaned_data.get("level")
        if name and not level and not self.errors:
            self.add_error(
                "level", _("Give the level of the %(weather)s.") % {"weather": term(name)}
            )
        elif level and not name and not self.errors:
            self.add_error("weather", _("Say which weather had that level, or empty the level."))

    def weather(self) -> Weather:
        name = self.cleaned_data["weather"]
        return Weather(name, self.cleaned_data["level"], self.skies[name]) if name else Weather()


class ChaosSection(FormSection):
    def __init__(self, data: Any, account: ReportableLog) -> None:
        super().__init__(data, account)
        made_standard = _("They made the pitch Standard (give only the Cut added after that)")
        self.tick("standard", scoresheet.STANDARD, made_standard)
        for track in TRACKS:
            label = _("They set %(track)s") % {"track": TRACK_NAMES[track]}
            self.tick(f"lent_{track}", Mark("lent", name=track), label)
        self.count("gift", scoresheet.GIFT, _("Gold that they promised the loser"), MOST_GOLD)
        self.box("declines_gift", _("The loser refused it"), self.was.ending.declines_gift)
