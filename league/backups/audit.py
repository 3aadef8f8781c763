from collections.abc import Iterator

from league.core.ledger import audit_ledgers
from league.core.models import League
from matches.queries.log.events import audit_matches


def differences(league: League) -> Iterator[str]:
    """Each stored value of the league that is not the fold of its log or ledger."""
    yield from audit_ledgers(league)
    yield from audit_matches(league)
