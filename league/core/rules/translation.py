"""gettext for `rules/`, which cannot import Django. It reads the catalogues that Django reads."""

import gettext as stdlib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

K = TypeVar("K")

LOCALE = Path(__file__).parents[2] / "locale"
ENGLISH = "en"
# Each under its own name, which is how a reader looks for it.
LANGUAGES = {ENGLISH: "English", "es": "Español", "fr": "Français", "de": "Deutsch"}

_ask: Callable[[], str | None] = lambda: ENGLISH  # noqa: E731


def follow(ask: Callable[[], str | None]) -> None:
    """Ask this for the language from now on. It is Django's, so that there is only one setting."""
    global _ask
    _ask = ask


def active_language() -> str:
    return _ask() or ENGLISH


@cache
def catalogue(language: str) -> stdlib.NullTranslations:
    return stdlib.translation("django", LOCALE, [language], fallback=True)


def gettext(message: str) -> str:
    # The empty message is the catalogue's header.
    return message and catalogue(active_language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return catalogue(active_language()).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return catalogue(active_language()).pgettext(context, message)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return catalogue(active_language()).npgettext(context, one, many, count)


def gettext_noop(message: str) -> str:
    """Marks a constant for the catalogues. It is translated where it is used."""
    return message


class Translated(Mapping[K, str], Generic[K]):
    """A constant table of messages, each of which is translated when it is read."""

    def __init__(self, english: Mapping[K, str]) -> None:
        self.english = english

    def __getitem__(self, key: K) -> str:
        return gettext(self.english[key])

    def __iter__(self) -> Iterator[K]:
        return iter(self.english)

    def __len__(self) -> int:
        return len(self.english)
