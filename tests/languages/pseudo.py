"""A pseudo-language with no Latin letter, so that any such letter on a page has missed gettext.

It passes for Greek, in which Django's own months and errors have no Latin letters either.
"""

import re
from functools import cache
from html import unescape
from string import ascii_letters

from babel.messages import Catalog

from league.core.models import League, User
from league.core.rules.translation import LANGUAGES
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.editions import EDITIONS
from league.teams.models import Player, Team
from league.teams.rules.names import STYLES, TOWNSFOLK
from matches.models import Competition, Season
from pitches.models import Ground
from tests.languages.catalogues import compiled
from tests.languages.messages import messages

PSEUDO = "el"
_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_DISGUISE = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
_NO_WORDS = re.compile(r"(%\(\w+\)[sd]|\{\w+\}|\$\w+|<[^<>]+>|&\w+;)")
# What is the same in every language: dice, addresses, the names of files, and our own name.
_UNIVERSAL = r"\b\d*[dD]\d+\b|https?://\S+|\S+\.(csv|json|xlsx|xml|zip|ics)\b|Turfwar|UTC|UTF-\d+|CSV|XLSX|JSON"
# Those whom the pages credit or speak to.
_OTHERS = ("MadLordAnarchy", "Discord", "Slack", "NAF", "FUMBBL", "TourPlay")
# An element says that it is for programs, or in English on purpose.
_VERBATIM = re.compile(
    r"<(script|style|code|textarea)\b.*?</\1>"
    r"|<(?!html)(\w+)\b[^>]*\b(?:translate=\"no\"|lang=\"en\").*?</\2>",
    re.DOTALL,
)
_READ_OUT = re.compile(r'\b(?:title|aria-label|placeholder|data-label|alt|label)="([^"]*)"')


def disguised(text):
    parts = _NO_WORDS.split(text)
    return "".join(part if n % 2 else part.translate(_DISGUISE) for n, part in enumerate(parts))


@cache
def pseudo_catalogue():
    """Only what the catalogues are given, so a message that is never extracted shows too."""
    catalogue = Catalog(PSEUDO, fuzzy=False)
    for text, plural, context in messages("django"):
        if plural:
            catalogue.add((text, plural), (disguised(text), disguised(plural)), context=context)
        else:
            catalogue.add(text, disguised(text), context=context)
    return compiled(catalogue)


def shown(html):
    """Each piece of text, with what a screen reader or a tooltip adds."""
    html = _VERBATIM.sub(" ", html)
    return [unescape(text) for text in (*re.split(r"<[^>]*>", html), *_READ_OUT.findall(html))]


class Proofreader:
    """Knows the names in the database, and whatever else the test has typed."""

    def __init__(self, *typed):
        names = {*typed, *_OTHERS, *LANGUAGES.values(), "The first squad"}
        for model in (League, User, Team, Player, Ground, Season, Competition):
            names.update(model.objects.values_list("name", flat=True))
        names.update(User.objects.values_list("username", flat=True))
        for star in (star for edition in EDITIONS for star in default_rules(edition).stars):
            names.update((star.name, star.special_rule))
        self.names = re.compile("|".join(map(_whole, sorted(filter(None, names), key=len)[::-1])))
        self.made_up = set()
        for given, starts, ends in (TOWNSFOLK, *STYLES.values()):
            self.made_up.update(given.split())
            self.made_up.update(start + end for start in starts.split() for end in ends.split())

    def english_in(self, text):
        rest = re.sub(_UNIVERSAL, " ", self.names.sub(" ", text))
        words = re.findall(r"[A-Za-z][A-Za-zé]*", rest)
        return " ".join(word for word in words if word not in self.made_up)


def _whole(name):
    return rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])"
