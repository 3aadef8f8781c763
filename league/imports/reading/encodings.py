"""Bytes to text."""

import re

import chardet

from league.core.rules.refusal import Refusal
from league.imports.reading.findings import Findings, quoted, some

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "cp1253": "Greek (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese (GB)",
    "cp950": "Chinese (Big5)",
    "cp949": "Korean",
}
# Plain UTF-8, and those that a mark at the start of the file gives away.
CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
# A few accented names are little to go on: among all its encodings, chardet picks rare ones.
LIKELY = (*ENCODINGS, *CERTAIN, "utf-16-le", "utf-16-be", "iso8859-1", "iso8859-2", "iso8859-15")
BEYOND_ASCII = re.compile(r"(?:\b\w{1,30})?[^\x00-\x7f]\w{0,30}")


def decode(data: bytes, chosen: str, found: Findings) -> str:
    encoding = chosen or _detected(data)
    if not encoding:
        raise Refusal("The file does not look like text. Save it as UTF-8, or choose its encoding.")
    try:
        text = data.decode(encoding).lstrip("\ufeff")
    except (UnicodeError, LookupError):
        raise Refusal(f"The file cannot be read as {encoding}. Save it as UTF-8.") from None
    if not chosen and encoding not in CERTAIN and (words := BEYOND_ASCII.findall(text)):
        # A wrong guess often spoils some accents and spares others, so one word would not show it.
        examples = some([quoted(word) for word in dict.fromkeys(words)])
        found.note(
            "",
            f"The file is not UTF-8. It was read as {ENCODINGS.get(encoding, encoding)}, which "
            f"gives {examples}. If that looks wrong, choose another encoding.",
        )
    return text


def _detected(data: bytes) -> str | None:
    return chardet.detect(
        data,
        include_encodings=LIKELY,
        # XML says which encoding it has, and Windows' differs from ISO 8859-2 in some letters.
        prefer_superset=not data.startswith(b"<?xml"),
        compat_names=False,
        max_bytes=len(data) + 1,
    )["encoding"]
