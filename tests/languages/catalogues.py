"""The catalogues on disk, and what must hold of a translation."""

import re
from collections import Counter
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from league.core.rules.translation import ENGLISH, LANGUAGES, LOCALE

DOMAINS = ("django", "djangojs")
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
# %(name)s is gettext's, {name} a rulebook's, and $name one of an edition's words.
_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%%|%[sd]\b|\{\w+\}|\$\w+")
_TAG = re.compile(r"<[^<>]+>")


def po_file(language, domain):
    return LOCALE / language / "LC_MESSAGES" / f"{domain}.po"


def read(language, domain):
    with po_file(language, domain).open("rb") as file:
        return read_po(file, locale=language)


def compiled(catalogue):
    write_mo(out := BytesIO(), catalogue)
    return out.getvalue()


def forms(entry):
    return entry.string if entry.pluralizable else (entry.string,)


def faults(text, plural, translations, plurals=2):
    """What is wrong with the forms of one translation."""
    if len(translations) != (plurals if plural else 1):
        yield "It has the wrong number of plural forms."
    allowed = set(_PLACEHOLDER.findall(f"{text} {plural or ''}"))
    for number, translation in enumerate(translations):
        english = plural if number else text
        used = set(_PLACEHOLDER.findall(translation))
        if not set(_PLACEHOLDER.findall(english)) <= used <= allowed:
            yield "Its placeholders differ."
        if "%(" in english + translation and "%" in _PLACEHOLDER.sub("", translation):
            yield "It has a lone %."
        if Counter(_TAG.findall(translation)) != Counter(_TAG.findall(english)):
            yield "Its HTML differs."
        # A translation is not escaped, and may stand in an attribute.
        outside_tags = _TAG.sub("", translation)
        if any(sign in outside_tags and sign not in english for sign in '"<>'):
            yield "It has a straight quote or an angle bracket."
