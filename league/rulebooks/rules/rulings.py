"""The rulings that go with a rulebook."""

import tomllib
from functools import cache
from typing import NamedTuple

import msgspec

from league.core.rules.terms import term
from league.rulebooks.rules.base import Part
from league.rulebooks.rules.book import Rules, default_rules
from league.rulebooks.rules.editions import DATA, EditionName
from league.rulebooks.rules.outline import tag_of, walk


class _Written(Part, frozen=True):
    about: str
    text: str
    with_effects: tuple[str, ...] = ()
    option: str = ""
    instead: str = ""
    at_table: bool = False


class Ruling(NamedTuple):
    about: str
    text: str
    # The league has overruled it by an option.
    own: bool
    # Needed during play, so printed on the match sheet.
    at_table: bool


@cache
def _written(edition: EditionName) -> dict[str, list[_Written]]:
    """An edition's own ruling takes the place of the shared one about the same thing."""
    sections: dict[str, dict[str, _Written]] = {}
    for folder in ("house", edition):
        raw = tomllib.loads((DATA / "rulings" / f"{folder}.toml").read_text("utf-8"))
        for section, written in msgspec.convert(raw, dict[str, list[_Written]]).items():
            sections.setdefault(section, {}).update((each.about, each) for each in written)
    return {section: list(written.values()) for section, written in sections.items()}


def rulings_for(rules: Rules) -> dict[str, list[Ruling]]:
    """The rulings by the part that they concern, less those about effects that the rules lack."""
    tables = (*rules.event_rows, rules.weather, rules.pitch)
    kinds = {tag_of(type(part)) for table in tables for _, part in walk(table)}
    return {
        section: [
            _as_played(each, rules)
            for each in written
            if not each.with_effects or kinds.intersection(each.with_effects)
        ]
        for section, written in _written(rules.edition).items()
    }


def _as_played(written: _Written, rules: Rules) -> Ruling:
    option, usual = written.option, default_rules(rules.edition).options
    own = bool(option) and getattr(rules.options, option) != getattr(usual, option)
    text = written.instead if own else written.text
    return Ruling(term(written.about), term(text), own, written.at_table)
