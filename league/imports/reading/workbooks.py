"""XLSX workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time, timedelta
from itertools import repeat
from typing import Any

from openpyxl import load_workbook

from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.imports.reading.sheets import MOST_ROWS, Sheet, gather

MOST_UNPACKED = 60_000_000
MOST_SHEETS = 100
# Empty cells count, since a single cell far to the right makes a whole row of them.
MOST_CELLS = 5_000_000
ROW_WITH_A_VALUE = re.compile(rb"</(?:v|is)></c>(?:<c [^>]{0,80}/>)*</row>")


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        has_formulas = _inspect(data)
        with warnings.catch_warnings():
            # openpyxl warns of every feature that it would lose on saving.
            warnings.filterwarnings("ignore", module="openpyxl")
            return _sheets(data, has_formulas)
    except Refusal:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or anywhere in openpyxl.
    except Exception as error:
        raise Refusal(
            "This is not a readable XLSX workbook. Open it and save it again as XLSX or CSV."
        ) from error


def _inspect(data: bytes) -> bool:
    """Refuse what is too large before parsing any of it. True if there are formulas."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise Refusal(
                f"The workbook unpacks to more than {MOST_UNPACKED // 10**6} MB. "
                "Save the one sheet as CSV."
            )
        names = [name for name in archive.namelist() if name.startswith("xl/worksheets/")]
        parts = [archive.read(name) for name in names]
    if any(len(ROW_WITH_A_VALUE.findall(part)) > MOST_ROWS + 1 for part in parts):
        raise Refusal(f"The file has more than {MOST_ROWS:,} rows. Import it in parts.")
    return any(re.search(rb"<f[ >]", part) for part in parts)


def _sheets(data: bytes, has_formulas: bool) -> list[Sheet]:
    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        if len(values.worksheets) > MOST_SHEETS:
            raise Refusal(f"The workbook has more than {MOST_SHEETS} sheets.")
        cells = 0

        def records(name: str) -> Iterator[list[str]]:
            nonlocal cells
            written = _rows(formulas[name]) if has_formulas else repeat(())
            for row, sources in zip(_rows(values[name]), written, strict=False):
                cells += len(row) + 1
                if cells > MOST_CELLS:
                    raise Refusal(f"The workbook has more than {MOST_CELLS:,} cells.")
                yield [_text(*pair) for pair in zip(row, sources or row, strict=True)]

        sheets = [
            Sheet(tidy(sheet.title), gather(records(sheet.title)), "an XLSX workbook")
            for sheet in values.worksheets
        ]
    return [sheet for sheet in sheets if sheet.rows]


def _rows(sheet: Any) -> Any:
    # Some programs state a wrong size, and rows beyond it would be lost.
    sheet.reset_dimensions()
    return sheet.iter_rows()


def _text(cell: Any, source: Any) -> str:
    match value := cell.value:
        case None:
            never_calculated = source.data_type == "f" and cell.data_type == "n"
            return "#UNCALCULATED!" if never_calculated else ""
        case datetime():
            return value.date().isoformat()
        case time():
            return f"{value.hour}:{value.minute:02}:00"
        case timedelta():
            hours, minutes = divmod(round(value.total_seconds() / 60), 60)
            return f"{hours}:{minutes:02}:00"
        case float() if value.is_integer():
            return str(int(value))
    return str(value)
