"""The file, and then how it is to be read."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from league.core.forms import DayField, LineField
from league.core.rules.terms import race_name
from league.core.rules.translation import Translated
from league.imports.importing import KINDS, Import
from league.imports.reading.clubs import UNITS
from league.imports.reading.dates import ORDERS
from league.imports.reading.encodings import ENCODINGS
from league.imports.reading.files import MOST_BYTES, too_large
from league.imports.reading.findings import Choices
from league.imports.reading.sheets import letter
from league.imports.reading.tables import IGNORE, columns_called
from league.imports.saving.meetings import DIFFERING
from league.imports.saving.seasons import WHEN
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import Words

MOST_NAMES_TO_MATCH = 200
TEAM_INPUT = {"list": "teams", "autocomplete": "off", "placeholder": gettext_lazy("A new team")}
SEPARATOR_NAMES = Translated(
    {
        "comma": gettext_noop("Comma"),
        "semicolon": gettext_noop("Semicolon"),
        "tab": gettext_noop("Tab character"),
        "bar": gettext_noop("Vertical bar"),
    }
)
# Each choice of a fixed set: its label, and its answers unless the file's question has better.
SETS: dict[str, tuple[str, Mapping[str, str]]] = {
    "when": (gettext_noop("If the season is new"), WHEN),
    "differing": (gettext_noop("Results that differ from the league's"), DIFFERING),
    "dates": (gettext_noop("Dates such as 01/02/2026"), ORDERS),
    "scores": (gettext_noop("Scores that became dates"), ORDERS),
    "money": (gettext_noop("Sums of money are in"), UNITS),
    "encoding": (gettext_noop("Encoding"), ENCODINGS),
    "separator": (gettext_noop("Separator"), SEPARATOR_NAMES),
}
# For each kind of file: what is always shown, and what lies under "More about the file".
SHOWN = {"results": ("season", "when"), "roster": ("name", "race"), "openings": ("date",)}
FOLDED = {
    "results": ("dates", "year", "scores", "differing"),
    "roster": ("money",),
    "openings": ("money",),
}


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> list[tuple[str, bytes]]:
        files = [forms.FileField.clean(self, each) for each in data or [None]]
        if sum(file.size for file in files) > MOST_BYTES:
            raise forms.ValidationError(str(too_large()))
        return [(file.name, file.read()) for file in files]


class FileForm(forms.Form):
    file = _FilesField(
        label=gettext_lazy("The file, or several team sheets"), max_length=255, widget=_FilesInput
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        formats = _("CSV, XLSX, XLS, ODS, XML or JSON, up to %(size)s MB.")
        self.fields["file"].help_text = formats % {"size": MOST_BYTES // 10**6}


def _name_field(name: str) -> str:
    """Named after the name, so that an answer cannot slip to another when the list changes."""
    return f"team_{sha256(name.encode()).hexdigest()[:12]}"


class ReadingForm(forms.Form):
    """Built from a reading of the file, and gives the choices for the next one."""

    season = LineField(
        required=False,
        label=gettext_lazy("Season"),
        help_text=gettext_lazy("Leave it empty if a column names it."),
    )
    name = LineField(
        required=False,
        label=gettext_lazy("Team name"),
        help_text=gettext_lazy("Leave it empty to use the sheet's."),
    )
    year = LineField(
        required=False,
        label=gettext_lazy("Year of dates that have none"),
        help_text=gettext_lazy("2026, or 2025/26."),
    )
    date = DayField(
        required=False,
        label=gettext_lazy("The values apply at the end of this day"),
        help_text=gettext_lazy(
            "If it is empty, they apply now. Later matches and purchases are added to them."
        ),
    )

    def __init__(
        self, data: Any, job: Import, rules: Rules, seasons: list[str], names: dict[str, str]
    ) -> None:
        super().__init__(data, initial={**asdict(job.choices), "kind": job.kind})
        self.job, self.names = job, dict(list(names.items())[:MOST_NAMES_TO_MATCH])
        sets = SETS | {
            "race": (
                gettext_noop("Race"),
                {race.name: race_name(race.name) for race in rules.races},
            ),
            "sheet": (gettext_noop("Sheet to import"), {sheet: sheet for sheet in job.sheets}),
        }
        for option, (label, answers) in sets.items():
            question = job.found.questions.get(option)
            offered = {**answers, **(question.answers if question else {})}
            blank = _("Choose…") if question else _("As the file suggests")
            self.fields[option] = forms.ChoiceField(
                label=_(label), required=False, choices=[("", blank), *offered.items()]
            )
        self.fields["kind"] = forms.ChoiceField(
            label=_("The file contains"),
            choices=[(name, _(kind.label)) for name, kind in KINDS.items()],
        )
        self._offer_seasons(seasons)
        self._add_columns(rules.words)
        for name, meant in self.names.items():
            self.fields[_name_field(name)] = LineField(
                label=name, required=False, initial=meant, widget=forms.TextInput(TEAM_INPUT)
            )

    def _offer_seasons(self, seasons: list[str]) -> None:
        if not seasons:
            return
        self.fields["held_season"] = forms.ChoiceField(
            label=_("Into a season of the league"),
            required=False,
            choices=[
                ("", _("No: a new one, or the file's own")),
                *((name, name) for name in seasons),
            ],
        )
        self.fields["season"].label = _("Or a new season")
        if self.initial["season"] in seasons:
            self.initial.update(held_season=self.initial["season"], season="")

    def _fields_of(self, option: str) -> list[forms.BoundField]:
        names = ("held_season", "season") if option == "season" else (option,)
        return [self[name] for name in names if name in self.fields]

    def _add_columns(self, words: Words) -> None:
        table = self.job.table
        self.meanings: dict[int, str] = {}
        if not table:
            return
        meant = {column: name for name, column in reversed(table.columns.items())}
        offered = [name for name in table.fields if words.uses(name) or name in table.columns]
        fields = [(name, words.fill(table.fields[name])) for name in offered]
        for column in range(table.width):
            if table.title(column) or table.sample(column) or column in meant:
                self.meanings[column] = meant.get(column, IGNORE)
                self.fields[f"column_{letter(column)}"] = forms.ChoiceField(
                    label=columns_called([letter(column)]),
                    required=False,
                    initial=self.meanings[column],
                    choices=[(IGNORE, _("Not used")), *fields],
                )

    def questions(self) -> list[tuple[str, list[forms.BoundField]]]:
        asked = self.job.found.questions.items()
        return [(each.text, self._fields_of(option)) for option, each in asked]

    def _unasked(self, *options: str) -> list[forms.BoundField]:
        unasked = (option for option in options if option not in self.job.found.questions)
        return [field for option in unasked for field in self._fields_of(option)]

    def shown(self) -> list[forms.BoundField]:
        if not self.job.sheets:
            return []
        if self.job.rows and not self.job.table:
            return self._unasked("sheet", *filter(self.initial.get, SHOWN[self.job.kind]))
        if len(self.job.sheets) > 1:
            return self._unasked(*SHOWN[self.job.kind], "sheet")
        return self._unasked(*SHOWN[self.job.kind])

    def folded(self) -> list[forms.BoundField]:
        if not self.job.sheets:
            return self._unasked("encoding", "separator", "kind", *SHOWN[self.job.kind])
        return self._unasked("kind", *FOLDED[self.job.kind], "encoding", "separator")

    def columns(self) -> Iterator[tuple[str, str, list[str], forms.BoundField]]:
        """Each one's letter, title, first values and field."""
        if table := self.job.table:
            for column in self.meanings:
                values = [table.clean(value)[:40] for value in table.sample(column)[:3]]
                name = letter(column)
                yield name, table.title(column)[:60], values, self[f"column_{name}"]

    def matches(self) -> list[forms.BoundField]:
        return [self[_name_field(name)] for name in self.names]

    def chosen(self) -> tuple[str, Choices]:
        """The kind of file and the choices, from a valid form."""
        data, before = self.cleaned_data, self.job.choices
        answers = {name: str(data[name] or "") for name in asdict(before) if name in data}
        # Of a season that is picked and one that is typed, the one that has just changed is meant.
        if data.get("held_season") and answers["season"] in ("", self.initial["season"]):
            answers["season"] = data["held_season"]
        columns, teams = dict(before.columns), dict(before.teams)
        picked = {letter(c): data[f"column_{letter(c)}"] or was for c, was in self.meanings.items()}
        changed = list(picked.values()) != list(self.meanings.values())
        # The page's table of columns is then the whole truth. An untouched one says nothing.
        if changed or self.data.get("columns_are_right"):
            columns = picked
        for name, meant in self.names.items():
            if _name_field(name) in self.data and data[_name_field(name)] != meant:
                teams[name] = data[_name_field(name)]
        is_another_table = data["kind"] != self.job.kind or any(
            answers[option] != getattr(before, option) for option in ("sheet", "separator")
        )
        columns = {} if is_another_table else columns
        return data["kind"], Choices(**answers, columns=columns, teams=teams)
