"""How far somebody's long request has come, for the page that waits for it.

Only the process that does the work knows. Asked in another, the page shows just the seconds.
"""

from django.core.cache import cache

from league.core.models import User

LASTS_SECONDS = 4


def tell(person: User | None, doing: str, done: int, of: int) -> None:
    if person:
        cache.set(f"progress:{person.pk}", f"{doing} {done:,} of {of:,}.", LASTS_SECONDS)


def told(person_id: int | None) -> str:
    return str(cache.get(f"progress:{person_id}", ""))
