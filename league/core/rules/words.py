"""Figures as the pages and the logs write them."""

import re
from collections.abc import Iterable

from league.core.rules.translation import gettext as _
from league.core.rules.translation import pgettext


def gold(amount: int) -> str:
    """Any whole number, with its thousands apart."""
    return f"{amount:,}".replace(",", pgettext("between thousands", ","))


def signed(amount: int) -> str:
    return gold(amount) if amount < 0 else f"+{gold(amount)}"


def decimal(number: float, places: int = 1) -> str:
    return f"{number:.{places}f}".replace(".", pgettext("decimal point", "."))


def percent(number: int | str) -> str:
    return _("%(number)s%%") % {"number": number}


def listed(items: Iterable[object]) -> str:
    *first, last = [str(each) for each in items] or [""]
    if not first:
        return last
    joined = _("%(first)s and %(last)s")
    # Spanish has "e" for "y" here.
    if re.match("h?[ií](?![aeou])", last, re.IGNORECASE):
        joined = pgettext("before the sound i", "%(first)s and %(last)s")
    return joined % {"first": ", ".join(first), "last": last}


def with_note(text: str, note: str) -> str:
    """The text, with the note after it in brackets if there is one."""
    return f"{text} ({note})" if note else text


def times(text: str, count: int) -> str:
    """The text, with its count after it if it happened more than once."""
    return f"{text} × {count}" if count > 1 else text
