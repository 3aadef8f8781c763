"""The one cache: parts of a league's pages, kept until anything in the league changes.

Call it only from a GET. That reads the league's row and all else from one snapshot, so what is
kept under a revision is true of that revision.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from django.core.cache import cache
from django.template.loader import render_to_string

from league.core.languages import current_speech
from league.core.models import League

T = TypeVar("T")

# Some things follow the clock and no action: a fixture falls overdue, a result confirms itself.
TIMEOUT_SECONDS = 60


def cached(league: League, name: str, work: Callable[[], T]) -> T:
    """What `work` returns. `name` must hold all that it depends on but the league and language."""
    language, english_terms = current_speech()
    key = f"{league.pk}:{league.revision}:{language}:{english_terms}:{name}"
    return cast(T, cache.get_or_set(key, work, TIMEOUT_SECONDS))


def cached_fragment(
    league: League, template: str, context: Callable[[], Mapping[str, object]], vary: object = ""
) -> str:
    """`vary` tells it from others of this template, such as those for another team or reader."""
    return cached(league, f"{template}:{vary}", lambda: fragment(league, template, context()))


def fragment(league: League, template: str, context: Mapping[str, object]) -> str:
    """Rendered without the request, so that it can hold nothing of one reader's by accident."""
    return render_to_string(template, {"league": league, "page_memo": {}, **context})
