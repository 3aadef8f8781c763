"""Figures as the pages and the logs write them."""

from collections.abc import Iterable


def gold(amount: int) -> str:
    return f"{amount:,}"


def signed(amount: int) -> str:
    return f"{amount:+,}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object]) -> str:
    *first, last = [str(each) for each in items] or [""]
    return f"{', '.join(first)} and {last}" if first else last


def with_note(text: str, note: str) -> str:
    """The text, with the note after it in brackets if there is one."""
    return f"{text} ({note})" if note else text


def times(text: str, count: int) -> str:
    """The text, with its count after it if it happened more than once."""
    return f"{text} × {count}" if count > 1 else text
