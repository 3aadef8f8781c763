"""A level that the gods have set leaves the ground while its match is adjourned."""

from django.db.models import Sum
from django.utils.translation import gettext as _

from league.core.ledger import post, standing
from league.core.models import Cause
from league.rulebooks.rules.base import UNUSABLE, Track
from matches.queries.log.events import MatchLog
from matches.rules.log.flow import Suspended
from pitches.models import Ground


def lift_meanwhile(cause: Cause, ground: Ground, track: Track) -> None:
    """Wear that came on top of it cannot close the ground, so its last level is held back."""
    rows = standing(ground, track)
    before_the_loan = rows.filter(beneath=None).values_list("after", flat=True).last()
    if rows.values_list("beneath", flat=True).last() == UNUSABLE != before_the_loan:
        post(cause, ground, track, -1, note=_("held back, since it cannot close the ground"))
    post(cause, ground, track, 0, "lift", _("the Chaos Gods' level is paused"))


def add_what_was_held_back(cause: Cause, ground: Ground, track: Track, log: MatchLog) -> None:
    """At the whistle, add the wear that an adjournment held back from a lent track."""
    pauses = [event.cause_id for event in log.standing if event.has(Suspended)]
    rows = standing(ground, track).filter(cause__in=pauses, op="add")
    if held := rows.aggregate(levels=Sum("amount"))["levels"]:
        post(cause, ground, track, -held, note=_("held back while the match was adjourned"))
