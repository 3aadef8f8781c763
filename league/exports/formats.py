"""A table as CSV, as a workbook and as JSON."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, NamedTuple

import msgspec

from league.core.rules.spreadsheet_text import guard
from league.exports.tables import ExportTable

# Characters that XML, and so a workbook, has no way to hold.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_WIDE_COLUMNS = {"skills": 50, "cause": 60, "note": 30, "match": 40}


class _Echo:
    def write(self, line: str) -> str:
        return line


def csv_lines(table: ExportTable, rows: Iterable[Any]) -> Iterator[str]:
    writer = csv.writer(_Echo())
    yield writer.writerow(table.columns)
    for row in rows:
        yield writer.writerow(map(_csv_cell, row))


def _csv_cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    value = _flat(value)
    return guard(value) if isinstance(value, str) else value


def _flat(value: Any) -> Any:
    return ", ".join(value) if isinstance(value, list) else value


def json_lines(table: ExportTable, rows: Iterable[Any]) -> Iterator[str]:
    """A list of objects, one to a line."""
    line = "["
    for number, row in enumerate(rows):
        yield f"{line},\n" if number else "[\n"
        line = msgspec.json.encode(row._asdict()).decode()
    yield "[]\n" if line == "[" else f"{line}\n]\n"


def _write_csv(table: ExportTable, rows: Iterable[Any], file: IO[bytes]) -> None:
    # Without the byte order mark Excel takes UTF-8 for the local code page.
    file.write("\N{BYTE ORDER MARK}".encode())
    file.writelines(line.encode() for line in csv_lines(table, rows))


def _write_json(table: ExportTable, rows: Iterable[Any], file: IO[bytes]) -> None:
    file.writelines(line.encode() for line in json_lines(table, rows))


def _write_xlsx(table: ExportTable, rows: Iterable[Any], file: IO[bytes]) -> None:
    # Imported here, so that a server that is never asked for a workbook does not carry it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(table.name)
    sheet.freeze_panes = "A2"
    for place, (name, (kind, _)) in enumerate(table.columns.items(), 1):
        usual = 24 if kind in (str, str | None) else max(len(name) + 3, 11)
        sheet.column_dimensions[get_column_letter(place)].width = _WIDE_COLUMNS.get(name, usual)

    def text(words: str) -> Any:
        cell = WriteOnlyCell(sheet, _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", words))
        # Left to itself openpyxl takes "=..." for a formula and "#N/A" for an error.
        cell.data_type = "s"
        if guard(words) != words:
            cell.quotePrefix = True  # So that it is still text after someone has edited the cell.
        return cell

    headings = [text(name) for name in table.columns]
    for heading in headings:
        heading.font = Font(bold=True)
    sheet.append(headings)
    for row in rows:
        sheet.append([text(each) if isinstance(each, str) else each for each in map(_flat, row)])
    book.save(file)


class FileFormat(NamedTuple):
    content_type: str
    write: Callable[[ExportTable, Iterable[Any], IO[bytes]], None]


FORMATS = {
    "csv": FileFormat("text/csv; charset=utf-8", _write_csv),
    "xlsx": FileFormat(
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _write_xlsx
    ),
    "json": FileFormat("application/json", _write_json),
}
