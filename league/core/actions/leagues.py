from datetime import datetime

from django.db import IntegrityError, transaction

from league.core.acting import Act
from league.core.models import League, Membership, Role, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import Refusal


def found_league(
    founder: User | None,
    at: datetime,
    *,
    name: str,
    slug: str,
    public: bool = True,
    time_zone: str = "UTC",
    is_demo: bool = False,
) -> League:
    """A new league, with its founder as its first commissioner."""
    name = checked_name(name)
    try:
        with transaction.atomic():
            league = League.objects.create(
                name=name,
                slug=slug,
                public=public,
                time_zone=time_zone,
                is_demo=is_demo,
                founded_at=at,
            )
            if founder:
                Membership.objects.create(league=league, user=founder, role=Role.COMMISSIONER)
            Act(league, founder, at).cause(CauseKind.LEAGUE, f"{name} is founded")
    except IntegrityError:
        raise Refusal(f"A league already has the address “{slug}”. Choose another.") from None
    return league
