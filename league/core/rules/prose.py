"""A user's text of several lines, as it is stored."""

import re

from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal


def tidy_prose(text: str) -> str:
    """Without what cannot be seen, and with at most one empty line between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip()


def checked_prose(text: str, longest: int) -> str:
    text = tidy_prose(text)
    if not 0 < len(text) <= longest:
        raise Refusal(f"The text has 1 to {longest:,} characters.")
    return text
