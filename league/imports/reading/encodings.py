"""Bytes to text."""

import codecs
import re

import charset_normalizer

from league.core.rules.refusal import Refusal
from league.imports.reading.findings import Findings, quoted

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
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
WESTERN = "a-zàáâãäåæçèéêëìíîïñòóôõöøùúûüßœ"
# A few accented names are too little for a statistical detector, which is the last resort.
ALPHABETS = {
    "cp1252": WESTERN,
    "mac_roman": WESTERN,
    "cp850": WESTERN,
    "cp1250": "a-ząćęłńóśźżáčďéěíňřšťúůýžőűöüäôľ",
    "cp1251": "а-яёіїєґ",
}
PUNCTUATION = re.compile(
    r"(?<=\w)[’´](?=\w)|(?<!\w)[‘“„«¡¿]|[’”“»…®™°ºª](?!\w)|[–—€£\xa0](?![^\W\d])"
)


def decode(data: bytes, chosen: str, found: Findings) -> str:
    encoding = chosen or _unicode_encoding(data)
    if encoding:
        try:
            return data.decode(encoding).lstrip("\ufeff")
        except (UnicodeError, LookupError):
            raise Refusal(f"The file cannot be read as {encoding}. Save it as UTF-8.") from None
    # Line by line, since a file that was edited on two systems can be UTF-8 in part.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    legacy = b"".join(line for line in lines if not _is_utf8(line))[:50_000]
    encoding = _legacy_encoding(legacy)
    example = re.search(r"\w{0,30}[^\x00-\x7f]\w{0,30}", legacy.decode(encoding, "replace"))
    found.note(
        "",
        f"The file is not UTF-8. It was read as {ENCODINGS.get(encoding, encoding)}, which gives "
        f"{quoted(example[0] if example else '')}. If that looks wrong, choose another encoding.",
    )
    return "".join(ln.decode("utf-8" if _is_utf8(ln) else encoding, "replace") for ln in lines)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:2000]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(start) / 4:
            return encoding
    return "utf-8" if _is_utf8(data) else ""


def _legacy_encoding(sample: bytes) -> str:
    shares = {name: _share_of_words(sample, name) for name in ALPHABETS}
    best = max(shares, key=shares.__getitem__)
    if shares[best] >= 0.7:
        return best
    guess = charset_normalizer.from_bytes(sample, cp_isolation=list(ENCODINGS)[2:]).best()
    return guess.encoding if guess else "cp1252"


def _share_of_words(sample: bytes, encoding: str) -> float:
    """How many of the words beyond ASCII look like words when read in this encoding."""
    text = PUNCTUATION.sub(" ", sample.decode(encoding, "replace"))
    words = [word for word in re.findall(r"[A-Za-z\x80-\uffff]+", text) if not word.isascii()]
    spelt = re.compile(f"[{ALPHABETS[encoding]}]+")
    likely = [
        word
        for word in words
        if spelt.fullmatch(word.lower())
        and (word.isupper() or word[1:] == word[1:].lower())
        and not re.search(r"[\xc0-\u017f]{4}", word)
    ]
    return len(likely) / len(words) if words else 1
