"""The word lists, which are kept as data beside this file."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def data(name: str = "vocabulary") -> dict[str, dict[str, Any]]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


def vocabulary(section: str) -> dict[str, str]:
    """The meaning of each spelling."""
    entries = data()[section].items()
    return {word: meaning for meaning, known in entries for word in known.split()}


def word_list(name: str) -> set[str]:
    return set(data()["lists"][name].split())
