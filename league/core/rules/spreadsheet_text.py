"""Keeps users' text from being run as a formula when a CSV file is opened in a spreadsheet."""

import re

# Text that already starts with apostrophes before such a character is guarded too, or taking
# the guard off again would eat one of its own.
FORMULA_START = re.compile(r"'*[=+\-@\t\r]")


def guard(text: str) -> str:
    return f"'{text}" if FORMULA_START.match(text) else text


def unguard(text: str) -> str:
    """The text that `guard` was given."""
    return text[1:] if text.startswith("'") and FORMULA_START.match(text) else text
