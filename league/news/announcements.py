"""The commissioner's notices."""

from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import set_standing
from league.core.models import League
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_prose
from league.core.rules.refusal import Refusal
from league.news.models import LONGEST_ANNOUNCEMENT, Announcement


def announcements_of(league: League) -> QuerySet[Announcement]:
    return Announcement.objects.filter(league=league).select_related("cause").order_by("-pk")


def current_announcements(league: League) -> QuerySet[Announcement]:
    return announcements_of(league).filter(until__gte=timezone.localdate(timezone=league.zone))


@action
def announce(act: Act, text: str, until: date) -> Announcement:
    text = checked_prose(text, LONGEST_ANNOUNCEMENT)
    if until < timezone.localdate(act.at, act.league.zone):
        raise Refusal("That day has passed, so nobody would see it on the front page.")
    if until > act.at.date() + timedelta(days=366):
        raise Refusal("An announcement stays for a year at most. Check the year.")
    cause = act.cause(CauseKind.NOTICE, _("An announcement is posted"))
    return Announcement.objects.create(league=act.league, cause=cause, text=text, until=until)


@action
def remove_announcement(act: Act, pk: int) -> None:
    """One that is gone already is no fault."""
    if announcement := Announcement.objects.filter(league=act.league, pk=pk).first():
        set_standing([announcement.cause], stands=False)
        announcement.delete()
        act.cause(CauseKind.NOTICE, _("An announcement is removed"))
