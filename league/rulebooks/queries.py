from functools import lru_cache

import msgspec
from django.db.models import QuerySet

from league.core.models import League
from league.rulebooks.models import Rulebook
from league.rulebooks.rules.book import Rules


def current_version(league: League) -> tuple[int, Rules]:
    number, digest = _versions(league).latest("number")
    return number, _parsed(digest)


def current_rules(league: League) -> Rules:
    return current_version(league)[1]


def rules_of_version(league: League, number: int) -> Rules:
    return _parsed(_versions(league).get(number=number)[1])


def _versions(league: League) -> "QuerySet[Rulebook, tuple[int, str]]":
    return Rulebook.objects.filter(league=league).values_list("number", "digest")


@lru_cache(maxsize=16)
def _parsed(digest: str) -> Rules:
    text = Rulebook.objects.filter(digest=digest).values_list("text", flat=True)[0]
    return msgspec.json.decode(text, type=Rules)
