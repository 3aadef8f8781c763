"""A correction is saved only as it was shown."""

from collections.abc import Callable
from random import Random

from django.db import transaction
from django.utils.crypto import salted_hmac

from league.core.acting import Act, action
from matches.models import Match
from matches.queries.log.events import Logged
from matches.queries.results.consequences import Consequences, consequences, picture


@action
def save_if_agreed(
    act: Act, match: Match, change: Callable[[Act], Logged], agreed: str
) -> Consequences | None:
    """Make the change, and keep it if `agreed` is the digest of all that follows from it.

    If not, it is rolled back and what would follow is returned.
    """
    # Any new dice fall the same way in every preview and when it is saved.
    act.random = Random(salted_hmac("correction", f"{match.pk}:{match.last_event}").digest())
    before = picture(act.league, match)
    with transaction.atomic():
        lines = change(act).record.lines
        found = consequences(match, before, picture(act.league, match), lines)
        if found.digest == agreed:
            return None
        transaction.set_rollback(True)
    match.refresh_from_db()
    return found
