"""A sheet whose columns have been given their meanings."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from league.core.rules.refusal import Refusal
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.imports.reading import values
from league.imports.reading.findings import Choices, Findings, quoted, some
from league.imports.reading.sheets import SAMPLE, Sheet, SheetRow, letter
from league.imports.reading.text import meaning_of, squash, unescape, words
from league.imports.reading.vocabulary import word_list

T = TypeVar("T")

NEEDS_CLEANING = re.compile(r"[&<*\x80-\U0010ffff]")
# A unit or a remark under a title, or the rule under the header of a table in Markdown.
UNDER_A_TITLE = re.compile(r"\(.*\)|\[.*\]|:?-+:?|[^\w\s]|[a-zA-Z]{1,2}")
IGNORE = "ignore"
TOTALS = word_list("total")
# Columns that together only our own exports have. Their names are taken letter for letter.
OUR_HEADERS = (
    {"stage", "moved", "home_td"},
    {"owed", "ex_pro_coaches"},
    {"closed", "closing_chance"},
    {"team", "interceptions", "mvps", "status"},
)
_LEFT_OUT = Translated(
    {
        "title": gettext_noop("%(row)s is left out as a title."),
        "heading": gettext_noop("%(row)s is left out as a heading."),
        "total": gettext_noop("%(row)s is left out as a total."),
        "bye": gettext_noop("%(row)s is left out as a bye."),
        "one_team": gettext_noop("%(row)s is left out as a bye: it has one team and no score."),
        "undecided": gettext_noop(
            "%(row)s is left out as a fixture whose teams are not known yet."
        ),
        "purchase": gettext_noop("%(row)s is left out as something that no team keeps."),
        "no_player": gettext_noop("%(row)s is left out as a row with no player."),
        "header": gettext_noop("%(row)s is left out as a repeat of the header."),
        "subheader": gettext_noop("%(row)s is left out as a second line of the header."),
    }
)


@dataclass
class MappedSheet:
    sheet: Sheet
    header: SheetRow | None
    # Field to column.
    columns: dict[str, int]
    # Every field that a column can be, with its name for people.
    fields: Mapping[str, str]
    choices: Choices
    found: Findings

    def __post_init__(self) -> None:
        rows = self.sheet.rows
        start = rows.index(self.header) if self.header else 0
        self.above = rows[:start]
        self.body = rows[start + 1 :] if self.header else rows
        # Those that are more than a heading.
        self.records = [row for row in self.body if len(row.filled) > 1]
        self._samples: dict[int, list[str]] = {}
        self.width = max(len(row.cells) for row in rows)
        titles = set(self.header.cells if self.header else ())
        self.ours = any(ours <= titles for ours in OUR_HEADERS)

    def title(self, column: int) -> str:
        return self.header[column] if self.header else ""

    def sample(self, column: int) -> list[str]:
        """A column's first values, however far down: the newest round may be on top, unplayed."""
        if column not in self._samples:
            cells = (row[column] for row in self.records)
            self._samples[column] = list(islice(filter(None, cells), SAMPLE))
        return self._samples[column]

    def _unused(self) -> list[int]:
        return [c for c in range(self.width) if c not in self.columns.values() and self.sample(c)]

    def spare(self) -> list[int]:
        """The columns that hold something, and have no meaning yet."""
        return [column for column in self._unused() if letter(column) not in self.choices.columns]

    def choose(self) -> None:
        """Let what the person says of a column overrule its title."""
        letters = {letter(column): column for column in range(self.width)}
        for name, meaning in self.choices.columns.items():
            if name not in letters:
                raise Refusal("The file has no column %(column)s.", column=quoted(name))
            if meaning != IGNORE and meaning not in self.fields:
                known = ", ".join([*self.fields, IGNORE])
                raise Refusal(
                    "A column cannot be %(field)s. It can be: %(known)s.",
                    field=quoted(meaning),
                    known=known,
                )
            self.columns = {f: c for f, c in self.columns.items() if c != letters[name]}
        for meaning in self.fields:
            named = [name for name, chosen in self.choices.columns.items() if chosen == meaning]
            if len(named) > 1:
                problem = _("Only one can be %(field)s.") % {"field": quoted(meaning)}
                self.found.problem(columns_called(named), problem)
            if named:
                self.columns[meaning] = letters[named[0]]

    def note_unused(self, *, titled_only: bool = False) -> None:
        unused = [self.column_name(c) for c in self._unused() if self.title(c) or not titled_only]
        if unused:
            note = _("Columns that are not used: %(columns)s.") % {"columns": some(unused, 20)}
            self.found.note(self.sheet.rows[0].sheet, note)

    def column_name(self, column: int) -> str:
        title = self.title(column)
        return f"{letter(column)} {quoted(title)}" if title else letter(column)

    def clean(self, text: str) -> str:
        return text if self.ours or not NEEDS_CLEANING.search(text) else unescape(text)

    def text(self, row: SheetRow, name: str) -> str:
        return self.clean(row[self.columns[name]]) if name in self.columns else ""

    def where(self, row: SheetRow, name: str) -> str:
        return row.where(self.columns.get(name))

    def read(self, row: SheetRow, name: str, reader: Callable[[str], T | None]) -> T | None:
        """What a cell says. One that is wrong is listed as a problem, and counts as empty."""
        if text := self.text(row, name):
            try:
                values.refuse_error(text)
                return reader(text)
            except Refusal as refusal:
                self.found.problem(self.where(row, name), str(refusal))
        return None

    def name(self, row: SheetRow, column: str) -> str:
        return self.read(row, column, values.name) or ""

    def sound_rows(self, reader: Callable[[SheetRow], T | None], if_none: str) -> list[T]:
        """What the rows without a problem say, so that those can be held against the league."""
        sound = []
        for row in filter(self.is_data, self.body):
            before = len(self.found.problems)
            if (read := reader(row)) and len(self.found.problems) == before:
                sound.append(read)
        if not sound and not self.found.stops:
            raise Refusal(if_none)
        return sound

    def skip(self, row: SheetRow, kind: str, remark: str = "") -> None:
        note = _LEFT_OUT[kind] % {"row": row.text}
        self.found.note(row.where(), f"{note} {remark}".strip())

    def is_data(self, row: SheetRow) -> bool:
        """False, with the reason on record, for a second header or a row that has slipped."""
        if not self.header:
            return True
        if list(map(squash, row.filled)) == list(map(squash, self.header.filled)):
            self.skip(row, "header")
            return False
        is_wordless = all(map(UNDER_A_TITLE.fullmatch, row.filled))
        if row is self.body[0] and is_wordless and not all(map(str.isalpha, row.filled)):
            self.skip(row, "subheader")
            return False
        if self.sheet.separated and any(row.cells[len(self.header.cells) :]):
            problem = _(
                "%(row)s has more cells than the header. "
                "If a name contains the separator, put it in quotation marks."
            )
            self.found.problem(row.where(), problem % {"row": row.text})
            return False
        return True


def columns_called(names: list[str]) -> str:
    text = _("Columns %(names)s") if len(names) > 1 else _("Column %(names)s")
    return text % {"names": some(names)}


def is_total(row: SheetRow) -> bool:
    labels = [words(cell).split() for cell in row.filled if not values.is_number(cell)]
    return len(labels) == 1 and bool(TOTALS.intersection(labels[0]))


def named_columns(row: SheetRow, titles: Mapping[str, str]) -> dict[str, int]:
    """The fields that a row names as a header, each at the column that names it most plainly."""
    columns: dict[str, int] = {}
    for padded in (False, True):
        for column, cell in enumerate(row.cells):
            meaning = meaning_of(cell, titles, padded=padded)
            if meaning and column not in columns.values():
                columns.setdefault(meaning, column)
    # Beside "Team name", a bare "Team" is the squad that it belongs to.
    teams = [c for c, cell in enumerate(row.cells) if titles.get(squash(cell)) == "team"]
    if len(teams) > 1:
        columns["team"] = max(teams, key=lambda column: len(words(row[column]).split()))
    return columns
