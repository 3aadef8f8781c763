"""Bytes to text."""

import re

import chardet

from league.core.rules.refusal import Refusal
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.imports.reading.findings import Findings, quoted, some

ENCODINGS = Translated(
    {
        "utf-8": "UTF-8",
        "utf-16": "UTF-16",
        "cp1252": gettext_noop("Western European (Windows)"),
        "mac_roman": gettext_noop("Western European (Mac)"),
        "cp850": gettext_noop("Western European (DOS)"),
        "cp1250": gettext_noop("Central European (Windows)"),
        "cp1251": gettext_noop("Cyrillic (Windows)"),
        "cp1253": gettext_noop("Greek (Windows)"),
        "cp1254": gettext_noop("Turkish (Windows)"),
        "cp932": gettext_noop("Japanese (Shift JIS)"),
        "gb18030": gettext_noop("Chinese (GB)"),
        "cp950": gettext_noop("Chinese (Big5)"),
        "cp949": gettext_noop("Korean"),
    }
)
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
        raise Refusal(
            "The file cannot be read as %(encoding)s. Save it as UTF-8.", encoding=encoding
        ) from None
    if not chosen and encoding not in CERTAIN and (words := BEYOND_ASCII.findall(text)):
        # A wrong guess often spoils some accents and spares others, so one word would not show it.
        examples = some([quoted(word) for word in dict.fromkeys(words)])
        note = _(
            "The file is not UTF-8. It was read as %(encoding)s, which gives %(examples)s. "
            "If that looks wrong, choose another encoding."
        )
        found.note("", note % {"encoding": ENCODINGS.get(encoding, encoding), "examples": examples})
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
