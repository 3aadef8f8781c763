"""What one match did to a pitch, a treasury or a Fan Factor, and whether that still shows today."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from typing import TypeAlias, cast

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from league.core.ledger import standing
from league.core.models import LedgerOwner
from league.core.rules.names import alphabetical
from league.core.rules.words import listed
from league.rulebooks.rules.base import TRACK_NAMES, TRACKS, Track
from league.teams.models import Team, TeamEntry
from matches.models import Match
from pitches.models import Ground, PitchEntry

_ACCOUNTS = (*TRACKS, "treasury", "fan_factor")

# By owner and account: each row's time, operation and amount, oldest first.
PostedRows: TypeAlias = dict[tuple[LedgerOwner, str], list[tuple[datetime, str, int]]]


def posted_by(match: Match) -> PostedRows:
    posted: PostedRows = defaultdict(list)
    for ledger in (PitchEntry, TeamEntry):
        rows = ledger.objects.filter(cause__event__match=match, cause__stands=True)
        named = rows.filter(account__in=_ACCOUNTS).select_related("owner")
        for row in named.order_by("effective_at", "pk"):
            posted[row.owner, row.account].append((row.effective_at, row.op, row.amount))
    return dict(posted)


def _name(owner: LedgerOwner, account: str) -> str:
    if not isinstance(owner, Team):
        return TRACK_NAMES[cast(Track, account)]
    return owner.words.fans if account == "fan_factor" else _("Treasury")


def left_alone(before: PostedRows, after: PostedRows) -> Iterator[str]:
    """Say so wherever the match's part changes in a value that has been set anew since."""
    names: dict[tuple[LedgerOwner, date, str], list[str]] = defaultdict(list)
    for owner, account in sorted(
        before | after, key=lambda key: (alphabetical(str(key[0])), key[1])
    ):
        old, new = before.get((owner, account), []), after.get((owner, account), [])
        if old == new:
            continue
        since = standing(owner, account).filter(effective_at__gt=max(old + new)[0])
        if reset := since.filter(op__in=("set", "settle")).select_related("cause").first():
            day = timezone.localdate(reset.effective_at)
            names[owner, day, str(reset.cause)].append(_name(owner, account))
    for (owner, day, cause), values in names.items():
        if isinstance(owner, Ground):
            words = _(
                "This does not change today’s %(values)s at %(name)s: the pitch was reset after "
                "the match, on %(date)s (%(cause)s)."
            )
        else:
            words = _(
                "This does not change today’s %(values)s of %(name)s: that was reset after "
                "the match, on %(date)s (%(cause)s)."
            )
        yield words % {
            "values": listed(values),
            "name": owner,
            "date": date_format(day),
            "cause": cause,
        }
