from functools import lru_cache
from typing import NamedTuple

import msgspec

from league.core.models import League
from league.rulebooks.models import Draft, Rulebook
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.renaming import later_name


def current_version(league: League) -> tuple[int, Rules]:
    versions = Rulebook.objects.filter(league=league).values_list("number", "digest")
    number, digest = versions.latest("number")
    return number, rules_of_digest(digest)


def current_rules(league: League) -> Rules:
    return current_version(league)[1]


def words_of(league: League) -> Words:
    return current_rules(league).words


def rules_of_version(league: League, number: int) -> Rules:
    digests = Rulebook.objects.values_list("digest", flat=True)
    return rules_of_digest(digests.get(league=league, number=number))


def position_renamed(league_id: int, race: str, name: str) -> str:
    """What the league's rules now call a position of an earlier version. One query."""
    books = Rulebook.objects.filter(league=league_id).order_by("number")
    return _renamed(tuple(books.values_list("digest", flat=True)), race, name)


@lru_cache(maxsize=256)
def _renamed(digests: tuple[str, ...], race: str, name: str) -> str:
    versions = (rules_of_digest(digest).race(race) for digest in digests)
    return later_name(name, filter(None, versions))


class EditedRules(NamedTuple):
    """What the editor shows: the league's draft, or its current rules if it has none."""

    rules: Rules
    draft: Draft | None
    version: int
    current: Rules

    @property
    def stale(self) -> bool:
        return self.draft is not None and self.draft.based_on != self.version


def work_in_hand(league: League) -> EditedRules:
    version, current = current_version(league)
    draft = Draft.objects.filter(league=league).first()
    rules = msgspec.json.decode(draft.text, type=Rules) if draft else current
    return EditedRules(rules, draft, version, current)


@lru_cache(maxsize=64)
def rules_of_digest(digest: str) -> Rules:
    text = Rulebook.objects.filter(digest=digest).values_list("text", flat=True)[0]
    return msgspec.json.decode(text, type=Rules)
