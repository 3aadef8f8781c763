"""Users' names and prose as they are stored, and the order in which names are listed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain
from string import printable

from league.core.rules.refusal import Refusal
from league.core.rules.words import gold

NAME_LENGTH = 60
# A terminal's colours, control characters, marks that turn text round, and what XML cannot hold.
INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069"
    r"\ufeff\ufffe\uffff\ud800-\udfff]"
)


def tidy(text: str) -> str:
    """One line, without what cannot be seen."""
    return " ".join(INVISIBLE.sub("", text).split())


def can_be_shown(text: str) -> bool:
    """Whether it is one line with nothing hidden in it.

    `str.isprintable` would refuse joined emoji, and those that are newer than this Python.
    """
    breaks = any(unicodedata.category(each) in ("Cc", "Zl", "Zp") for each in text)
    return not (breaks or INVISIBLE.search(text))


def checked_name(name: str, longest: int = NAME_LENGTH) -> str:
    name = tidy(name)
    if not 0 < len(name) <= longest:
        raise Refusal("A name has 1 to %(most)s characters.", most=longest)
    return name


def _letters() -> Iterator[tuple[str, str]]:
    """Latin, Greek and Cyrillic letters, each with the plain letter that it is filed under."""
    undivided = dict(zip("ßæœøðđħıłþς", "saooddhiltσ", strict=True))
    for letter in map(chr, chain(range(0x20, 0x250), range(0x370, 0x500), range(0x1E00, 0x1F00))):
        plain = unicodedata.normalize("NFD", letter.lower())[0]
        plain = undivided.get(plain, plain)
        # PostgreSQL searches the list from its start, so the commonest are on it even unchanged.
        if letter not in PASSED_OVER and (plain != letter or letter in printable):
            yield letter, plain


# Apostrophes, curly quotes and loose accents: 'Ard Boyz are under A.
PASSED_OVER = "'‘’“”" + "".join(map(chr, range(0x300, 0x370)))
LETTERS, FILED_UNDER = map("".join, zip(*_letters(), strict=True))
_FILING = str.maketrans(LETTERS, FILED_UNDER, PASSED_OVER)


def plain_letters(name: str) -> str:
    """The name without capitals or accents."""
    return name.translate(_FILING)


def alphabetical(name: str) -> str:
    """A key to sort by: da Boyz, Écorchés, Zealots. In a query, order by `name__alphabetical`."""
    return f"{plain_letters(name)}\x01{name}"


def tidy_prose(text: str) -> str:
    """The text without invisible characters, and with single empty lines between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip()


def checked_prose(text: str, longest: int) -> str:
    text = tidy_prose(text)
    if not 0 < len(text) <= longest:
        raise Refusal("The text must have 1 to %(most)s characters.", most=gold(longest))
    return text
