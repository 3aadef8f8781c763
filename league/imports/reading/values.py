"""What one cell says. Each reader returns None for an empty cell and refuses a wrong one."""

import re
import unicodedata
from decimal import Decimal
from typing import TypeVar

from league.core.rules.names import NAME_LENGTH
from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext_noop
from league.core.rules.words import gold as grouped_digits
from league.imports.reading.findings import quoted
from league.imports.reading.text import squash
from league.imports.reading.vocabulary import vocabulary, word_list

T = TypeVar("T")
MOST_GOLD = 100_000_000
NOTHING = {"", *word_list("nothing")}
FLAGS = {word: meaning == "yes" for word, meaning in vocabulary("flags").items()}
SPREADSHEET_ERROR = re.compile(r"#([A-Z/0]{3,12}[!?]|N/A|NV|#+)")
NUMBER = re.compile(r"[+-]?\d{1,12}([.,]\d{1,12})?(e[+-]?\d{1,2})?", re.IGNORECASE)
GROUPED = re.compile(r"(-?[1-9]\d{0,2}(?:[,.' ]\d{3})+)(?:[.,]0{1,2})?")
GOLD = re.compile(r"[$€£]? ?(.+?) ?(k)? ?(gps?|gc|gold|gm|gs|po|mo|[$€£])?\.?", re.IGNORECASE)


def plain(text: str) -> str:
    """The text, with full-width digits and the many dashes made ordinary."""
    if text.isascii():
        return text
    return re.sub("[‐-―−]", "-", unicodedata.normalize("NFKC", text))


def is_blank(text: str) -> bool:
    """Whether the text is empty, or one of the ways of writing that there is nothing yet."""
    return squash(text) in NOTHING and not SPREADSHEET_ERROR.fullmatch(text)


def refuse_error(text: str) -> None:
    if text == "#UNCALCULATED!":
        raise Refusal("A formula has no value. Open the file in a spreadsheet and save it again.")
    if SPREADSHEET_ERROR.fullmatch(text):
        raise Refusal(
            "%(text)s is a spreadsheet's error. Put the value in its place.", text=quoted(text)
        )


def _decimal(text: str) -> Decimal | None:
    text = plain(text)
    return Decimal(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def is_number(text: str) -> bool:
    return _decimal(text) is not None


def whole(text: str, most: int, least: int = 0) -> int | None:
    if is_blank(text):
        return None
    number = _decimal(text)
    if number is None or number != int(number) or not least <= number <= most:
        raise Refusal(
            "%(text)s is not a whole number from %(least)s to %(most)s.",
            text=quoted(text),
            least=least,
            most=grouped_digits(most),
        )
    return int(number)


def one_of(known: dict[str, T], refusal: str, text: str) -> T | None:
    if squash(text) not in known and not is_blank(text):
        raise Refusal(refusal, text=quoted(text))
    return known.get(squash(text))


def flag(text: str) -> bool | None:
    refusal = gettext_noop("%(text)s is neither yes nor no.")
    return text in ("✓", "✔", "✅", "☑") or one_of(FLAGS, refusal, text)


def gold(text: str) -> tuple[int, bool] | None:
    """A sum, and whether it states its unit, as "60k" and "60,000 gp" do."""
    if is_blank(text):
        return None
    parts = GOLD.fullmatch(plain(text)[:40])
    figure, thousands, unit = parts.groups() if parts else ("", "", "")
    if grouped := GROUPED.fullmatch(figure):
        figure = re.sub(r"[,.' ]", "", grouped[1])
    number = _decimal(figure)
    if number is not None and thousands:
        number *= 1000
    if number is None or number != int(number) or not 0 <= number <= MOST_GOLD:
        raise Refusal(
            "%(text)s is not a sum of gold from 0 to %(most)s.",
            text=quoted(text),
            most=grouped_digits(MOST_GOLD),
        )
    return int(number), bool(thousands or unit)


def name(text: str, longest: int = NAME_LENGTH) -> str:
    refuse_error(text)
    if len(text) > longest:
        raise Refusal(
            "%(text)s has %(length)s characters; a name can have %(most)s.",
            text=quoted(text),
            length=grouped_digits(len(text)),
            most=longest,
        )
    return text
