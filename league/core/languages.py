"""Which language is spoken: a league's in what is stored, and a reader's own on the pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from league.core.rules.terms import english_terms
from league.core.rules.translation import LANGUAGES, active_language

TERMS_COOKIE = "english_terms"


class Speech(NamedTuple):
    language: str
    english_terms: bool = False


def current_speech() -> Speech:
    return Speech(active_language(), english_terms.get())


@contextmanager
def speaking(language: str, terms_in_english: bool = False) -> Iterator[None]:
    before = english_terms.set(terms_in_english)
    try:
        with translation.override(language):
            yield
    finally:
        english_terms.reset(before)


def chosen_language(request: HttpRequest) -> str | None:
    """The language that the reader has chosen on this device, if any."""
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    return chosen if chosen in LANGUAGES else None


def wants_english_terms(request: HttpRequest) -> bool:
    return bool(request.COOKIES.get(TERMS_COOKIE))
