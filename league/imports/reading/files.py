"""The one way in for a file: its limits, and what it is by its content, whatever its name."""

import io
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath
from zipfile import ZipFile

from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.core.rules.words import decimal
from league.imports.reading.encodings import decode
from league.imports.reading.findings import Choices, Findings
from league.imports.reading.sheets import (
    MOST_ROWS,
    MOST_SHEETS,
    Sheet,
    read_csv,
    too_long,
)
from league.imports.reading.trees import read_json, read_xml
from league.imports.reading.workbooks import UNREADABLE, read_workbook, with_errors_as_text

MOST_BYTES = 10_000_000
MOST_UNPACKED = 60_000_000
OTHER_FORMATS = {
    rb"%PDF": gettext_noop("This is a PDF. Save the table as XLSX or CSV."),
    rb"\x89PNG|\xff\xd8\xff|GIF8": gettext_noop(
        "This is a picture. Save the table as XLSX or CSV."
    ),
    rb"\x1f\x8b": gettext_noop("This is a compressed file. Save the table as XLSX or CSV."),
}
# An object that starts a line or follows a comment, so that what stands round it can be named.
JSON = re.compile(r"""(?:^|\*/)[ \t\[]*\{\s*(?:"[^"]|'|/[/*]|\w+: *["'])""", re.MULTILINE)
# The part by which a ZIP file is known to be a workbook.
WORKBOOKS = Translated(
    {
        "[Content_Types].xml": gettext_noop("an XLSX workbook"),
        "content.xml": gettext_noop("an ODS workbook"),
    }
)


def too_large() -> Refusal:
    return Refusal(
        "The file is larger than %(size)s MB. Import it in parts.", size=MOST_BYTES // 10**6
    )


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    with ZipFile(out := io.BytesIO(), "w") as archive:
        for name, data in files:
            archive.writestr(name, data)
    return out.getvalue()


def as_one(files: list[tuple[str, bytes]]) -> bytes:
    """Several files travel as a ZIP file, each in a folder of its own in case two share a name."""
    apart = ((f"{number}/{name}", data) for number, (name, data) in enumerate(files))
    return zipped(apart) if len(files) > 1 else files[0][1]


def open_file(data: bytes, choices: Choices, found: Findings) -> list[Sheet]:
    """The sheets that hold anything, at least one. XML and JSON are laid out as sheets too."""
    if len(data) > MOST_BYTES:
        raise too_large()
    sheets = _sheets(data, choices, found, MOST_UNPACKED)
    if not sheets:
        raise Refusal("The file is empty.")
    return sheets


def _sheets(data: bytes, choices: Choices, found: Findings, room: int) -> list[Sheet]:
    for start, message in OTHER_FORMATS.items():
        if re.match(start, data):
            raise Refusal(message)
    parts = _unzipped(data, room) if data.startswith(b"PK\x03\x04") else {}
    if form := next((WORKBOOKS[name] for name in parts if name in WORKBOOKS), ""):
        book = zipped(zip(parts, map(with_errors_as_text, parts.values()), strict=True))
        sheets = read_workbook(book, form)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        sheets = read_workbook(
            data, _("an XLS workbook, in which an error counts as an empty cell")
        )
    elif parts and room == MOST_UNPACKED:
        sheets = _sheets_of_each(parts, choices, found)
    elif re.match(r"\s*<[?!a-zA-Z]", text := decode(data, choices.encoding, found)):
        sheets = read_xml(text)
    elif JSON.search(text[:5000]):
        sheets = read_json(text)
    else:
        sheets = [read_csv(text, choices.separator)]
    if len(sheets) > MOST_SHEETS:
        raise Refusal("The file has more than %(most)s sheets.", most=MOST_SHEETS)
    return [sheet for sheet in sheets if sheet.rows]


def _unzipped(data: bytes, room: int) -> dict[str, bytes]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) <= room:
                return {name: archive.read(name) for name in archive.namelist()}
    # A damaged one fails in zipfile, or in whichever library unpacks it.
    except Exception as error:
        raise Refusal(UNREADABLE) from error
    size = f"{room / 10**6:.0f}" if room >= 10**7 else decimal(room / 10**6)
    raise Refusal(
        "The file unpacks to more than %(size)s MB. Save the one sheet that you need as CSV.",
        size=size,
    )


def _sheets_of_each(parts: dict[str, bytes], choices: Choices, found: Findings) -> list[Sheet]:
    """The sheets of a ZIP's files, skipping folders and a Mac's hidden files.

    They share the limits of one file.
    """
    files = {name: data for name, data in parts.items() if data and "/." not in f"/{name}"}
    if len(files) > MOST_SHEETS or sum(map(len, files.values())) > MOST_BYTES:
        raise Refusal(
            "Send at most %(most)s files and %(size)s MB at once.",
            most=MOST_SHEETS,
            size=MOST_BYTES // 10**6,
        )
    sheets: list[Sheet] = []
    for name, data in files.items():
        path = PurePosixPath(tidy(name))
        try:
            own = _sheets(data, choices, found, MOST_UNPACKED // max(len(files), 2))
        except Refusal as refusal:
            raise Refusal(f"{path.name}: {refusal}") from refusal
        for sheet in own:
            title = f"{path.stem} {sheet.name}" if len(own) > 1 else path.stem
            sheets.append(replace(sheet, name=title.strip()))
        if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS + 1:
            raise too_long()
    return sheets
