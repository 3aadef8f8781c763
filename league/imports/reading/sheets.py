"""A file as rows of text, whatever it was saved as."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from sys import intern

from openpyxl.utils import get_column_letter

from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.core.rules.spreadsheet_text import unguard
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from league.imports.reading.findings import Choices, Findings, quoted, some

MOST_ROWS = 50_000
MOST_COLUMNS = 200
MOST_SHEETS = 100
# How far down a header is looked for, and how many rows show what a column holds.
SAMPLE = 200
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
_CSV_FORMS = Translated(
    {
        ",": gettext_noop("CSV with commas"),
        ";": gettext_noop("CSV with semicolons"),
        "\t": gettext_noop("CSV with tabs"),
        "|": gettext_noop("CSV with bars"),
    }
)
_UNITS = Translated(
    {
        "": gettext_noop("Row %(number)s"),
        "game": gettext_noop("Game %(number)s"),
        "player": gettext_noop("Player %(number)s"),
        "detail": gettext_noop("Team detail %(number)s"),
    }
)


@dataclass(frozen=True, slots=True)
class SheetRow:
    number: int
    cells: list[str]
    # What a row is where the file has no cells to point at: "game", "player" or "detail".
    unit: str = ""
    # Its sheet's name, where several are read.
    sheet: str = ""

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return quoted(", ".join(self.filled))

    def where(self, column: int | None = None) -> str:
        if self.unit or column is None:
            place = _UNITS[self.unit] % {"number": self.number}
        else:
            place = _("Row %(number)s, cell %(cell)s") % {
                "number": self.number,
                "cell": f"{letter(column)}{self.number}",
            }
        if not self.sheet:
            return place
        return _("%(place)s of %(sheet)s") % {"place": place, "sheet": self.sheet}


@dataclass(frozen=True)
class Sheet:
    """The rows that are not empty, each with its number in the file."""

    name: str
    rows: list[SheetRow]
    # How it was read, for the person who brought it: "CSV with semicolons".
    form: str
    # In a text file, a separator inside a name makes a row longer than the header.
    separated: bool = False


def letter(column: int) -> str:
    return get_column_letter(column + 1)


def too_long() -> Refusal:
    return Refusal(
        "The file has more than %(most)s rows. Import it in parts.", most=gold(MOST_ROWS)
    )


def gather(records: Iterable[list[str]], unit: str = "") -> list[SheetRow]:
    rows: list[SheetRow] = []
    for number, record in enumerate(records, 1):
        if not any(record):
            continue
        if any(record[MOST_COLUMNS:]):
            raise Refusal(
                "Row %(number)s has more than %(most)s columns, which is the limit.",
                number=number,
                most=MOST_COLUMNS,
            )
        cells = [cell and intern(tidy(cell)) for cell in record[:MOST_COLUMNS]]
        if any(cells):
            rows.append(SheetRow(number, cells, unit))
        # Headers and titles do not count against the limit.
        if len(rows) > MOST_ROWS + 1:
            raise too_long()
    return rows


def read_csv(text: str, chosen: str) -> Sheet:
    text = text.replace("\x00", "").replace("\x1a", "")
    # Emptied, not removed, so that rows keep their numbers.
    text = re.sub(r"(?m)^```\w*(?=\r?$)", "", text)
    separator = SEPARATORS.get(chosen)
    if hint := re.match(r'"?sep=([,;\t|])"?[,;\t]*(?=[\r\n])', text, re.IGNORECASE):
        text, separator = text[hint.end() :], separator or hint[1]
    separator = separator or max(SEPARATORS.values(), key=lambda each: _fit(text, each))
    return Sheet("", gather(_records(text, separator)), _CSV_FORMS[separator], separated=True)


def _reader(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _fit(text: str, separator: str) -> float:
    """High where many rows have the same number of cells. `csv.Sniffer` trips over title rows."""
    try:
        records = islice(filter(any, _reader(text[:100_000], separator)), SAMPLE)
        widths = Counter(len(record) - 1 for record in records)
    except csv.Error:
        return 0
    return max((float(count * width**0.5) for width, count in widths.items()), default=0)


def _records(text: str, separator: str) -> Iterable[list[str]]:
    number = 0
    try:
        for number, record in enumerate(_reader(text, separator), 1):
            for cell in record:
                if "\n" in cell and _holds_rows(cell, separator, len(record)):
                    raise Refusal(
                        "Row %(number)s: A quotation mark is opened and not closed, "
                        "so the rows after it run together. Close it or remove it.",
                        number=number,
                    )
            yield [unguard(cell) for cell in record]
    except csv.Error:
        raise Refusal(
            "Row %(number)s: A cell is far too long. Look for an unclosed quotation mark.",
            number=number + 1,
        ) from None


def _holds_rows(cell: str, separator: str, width: int) -> bool:
    return any(line.count(separator) >= max(width - 1, 2) for line in cell.split("\n")[1:])


def pick_sheets(
    sheets: list[Sheet], fitting: list[Sheet], several: bool, choices: Choices, found: Findings
) -> list[Sheet]:
    """The chosen sheet, or else those that have the right header."""
    names = [sheet.name for sheet in sheets]
    if len(sheets) == 1:
        return sheets
    if choices.sheet and not (fitting := [s for s in sheets if s.name == choices.sheet]):
        raise Refusal(
            "There is no sheet %(name)s. The sheets are %(sheets)s.",
            name=quoted(choices.sheet),
            sheets=some(names),
        )
    if not fitting or (len(fitting) > 1 and not several):
        text = _("The sheets are %(sheets)s. Which one do you want to import?") % {
            "sheets": some(names)
        }
        found.ask("sheet", "", text, {name: name for name in names})
        fitting = (fitting or sheets)[:1]
    if others := [sheet.name for sheet in sheets if sheet not in fitting]:
        read = some([quoted(sheet.name) for sheet in fitting])
        note = _("Sheets that were read: %(read)s. Not read: %(others)s.")
        found.note("", note % {"read": read, "others": some(others)})
    if len(fitting) == 1:
        return fitting
    return [replace(s, rows=[replace(row, sheet=s.name) for row in s.rows]) for s in fitting]
