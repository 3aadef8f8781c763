"""The rulings that go with a rulebook."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

from league.rulebooks.rules.base import Part
from league.rulebooks.rules.book import Rules, default_rules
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
def _written() -> dict[str, list[_Written]]:
    text = (files("league.rulebooks") / "data" / "notes" / "rulings.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), dict[str, list[_Written]])


def rulings_for(rules: Rules) -> dict[str, list[Ruling]]:
    """By the part of the rules that they concern, less those about effects that it lacks."""
    tables = (rules.kickoff, rules.chaos, rules.weather, rules.pitch)
    kinds = {tag_of(type(part)) for table in tables for _, part in walk(table)}
    return {
        section: [
            _as_played(each, rules)
            for each in written
            if not each.with_effects or kinds.intersection(each.with_effects)
        ]
        for section, written in _written().items()
    }


def _as_played(written: _Written, rules: Rules) -> Ruling:
    option, usual = written.option, default_rules().options
    own = bool(option) and getattr(rules.options, option) != getattr(usual, option)
    return Ruling(written.about, written.instead if own else written.text, own, written.at_table)
