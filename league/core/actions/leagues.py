from datetime import datetime

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.languages import speaking
from league.core.models import League, Membership, Role, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import Refusal
from league.core.rules.translation import ENGLISH


def found_league(
    founder: User | None,
    at: datetime,
    *,
    name: str,
    slug: str,
    public: bool = True,
    time_zone: str = "UTC",
    language: str = ENGLISH,
    is_demo: bool = False,
) -> League:
    """A new league, with its founder as its first commissioner."""
    name = checked_name(name)
    try:
        with transaction.atomic(), speaking(language):
            league = League.objects.create(
                name=name,
                slug=slug,
                public=public,
                time_zone=time_zone,
                language=language,
                is_demo=is_demo,
                founded_at=at,
            )
            if founder:
                Membership.objects.create(league=league, user=founder, role=Role.COMMISSIONER)
            words = _("%(league)s is founded") % {"league": name}
            Act(league, founder, at).cause(CauseKind.LEAGUE, words)
    except IntegrityError:
        raise Refusal(
            "A league already has the address “%(address)s”. Choose another.", address=slug
        ) from None
    return league
