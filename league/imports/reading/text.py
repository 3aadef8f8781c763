"""The forms in which text is stored and compared."""

import html
import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from league.core.rules.names import tidy

ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,30});", re.IGNORECASE)
MARKUP = re.compile(r"</?(?:a|b|i|u|em|strong|span|font)(?: [^<>]{0,300})?>")
BOLD = re.compile(r"^\*\*(.+)\*\*$")
# What a title may say beside its meaning: "Total SPP", "Player no.", "Treasury (gp)".
PADDING = re.compile(r"[(\[].*[)\]]|\b(?:players?|total|current|career|of|the)\b(?:['’]s)?", re.I)


def unescape(text: str) -> str:
    """Text as a web page would show it. Only whole entities count: "Rats&notes" stays."""
    text = BOLD.sub(r"\1", MARKUP.sub("", text))
    for _ in range(2):
        text = ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return unicodedata.normalize("NFC", tidy(text))


@lru_cache(maxsize=4096)
def same_name(name: str) -> str:
    """Equal for two spellings of one name: letter case and the form of a quote do not matter."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(plain.replace("’", "'").replace("–", "-").split())


@lru_cache(maxsize=4096)
def words(text: str) -> str:
    """The text's lower-case letters and digits, with no accents and one space between words."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", bare))


def squash(text: str) -> str:
    return words(text).replace(" ", "")


def near_miss(name: str, others: Iterable[str]) -> str:
    """The one of `others` that `name` may be a slip for. "Team 4" is no slip for "Team 41"."""
    figures = _figures(name)
    rivals = {squash(each): each for each in others if _figures(each) == figures}
    return next((rivals[key] for key in get_close_matches(squash(name), rivals, 1, 0.85)), "")


def _figures(name: str) -> list[str]:
    return [digits.lstrip("0") for digits in re.findall(r"\d+", name)]


@lru_cache(maxsize=4096)
def _ways_to_read(title: str) -> tuple[str, ...]:
    title = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", unescape(title[:200]).replace("#", " no "))
    bare = PADDING.sub("", title)
    return squash(title), squash(bare), squash(bare.partition("/")[0])


def meaning_of(title: str, known: Mapping[str, str], *, padded: bool = True) -> str:
    ways = _ways_to_read(title)
    return next((known[way] for way in ways[: None if padded else 1] if way in known), "")
