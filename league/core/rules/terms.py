"""The game's terms in each language. Code, rulebooks and tables know each by its English name."""

import csv
from collections.abc import Mapping
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from league.core.rules.translation import ENGLISH, LOCALE, active_language, pgettext

# A reader's wish to see the game's terms as the English books have them.
english_terms = ContextVar("english_terms", default=False)


class Term(NamedTuple):
    kind: str
    english: str
    # By language. One whose players use the English name is left out.
    names: Mapping[str, str]
    # Spellings that are understood and never shown.
    also: tuple[str, ...]

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.english, *self.names.values(), *self.also)


@cache
def all_terms() -> tuple[Term, ...]:
    rows = csv.DictReader((LOCALE / "terms.csv").read_text("utf-8-sig").splitlines())
    return tuple(
        Term(
            kind=row.pop("kind"),
            english=row.pop(ENGLISH),
            also=tuple(filter(None, row.pop("also").split(";"))),
            names={language: name for language, name in row.items() if name},
        )
        for row in rows
    )


@cache
def _races() -> dict[str, Term]:
    return {each.english: each for each in all_terms() if each.kind == "race"}


@cache
def _by_name() -> dict[str, Term]:
    """Where a race shares its name with a position or a keyword, this is not the race."""
    return _races() | {each.english: each for each in all_terms() if each.kind != "race"}


def _shown(known: Term) -> str:
    return (
        known.english if english_terms.get() else known.names.get(active_language(), known.english)
    )


def term(text: str) -> str:
    """A rulebook's name or text as it is shown. What a league typed itself stays as typed."""
    if known := _by_name().get(text):
        return _shown(known)
    name, _, parameter = text.partition(" (")
    if (known := _by_name().get(name)) and known.kind == "skill" and parameter.endswith(")"):
        return f"{_shown(known)} ({term(parameter.removesuffix(')'))})"
    return pgettext("rulebook", text)


def race_name(name: str) -> str:
    return _shown(_races()[name]) if name in _races() else name


def is_term(text: str) -> bool:
    return text in _by_name()
