"""A club's evenings: which one a moment belongs to, and what is on in it."""

from datetime import date, datetime, time, timedelta, tzinfo

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from league.core.models import League
from matches.models import Match, Stage, Status
from matches.queries.season.playable import playable

# A match that ends after midnight belongs to the evening before.
NIGHT_ENDS = timedelta(hours=5)


def evening_of(moment: datetime, zone: tzinfo) -> date:
    return (moment.astimezone(zone) - NIGHT_ENDS).date()


def dawn_of(day: date, zone: tzinfo) -> datetime:
    """The first moment that belongs to this day's evening."""
    return datetime.combine(day, time(), zone) + NIGHT_ENDS


def span_of(day: date, zone: tzinfo) -> tuple[datetime, datetime]:
    return dawn_of(day, zone), dawn_of(day + timedelta(1), zone)


def day_and_time(moment: datetime) -> str:
    day, hour = date_format(moment, "WEEKDAY_FORMAT"), date_format(moment, "TIME_FORMAT")
    return _("%(day)s at %(time)s") % {"day": day, "time": hour}


def still_to_come(moment: datetime | None, now: datetime, zone: tzinfo) -> datetime | None:
    """A date holds all evening, since matches start late. After that it is forgotten."""
    return moment if moment and evening_of(moment, zone) >= evening_of(now, zone) else None


def matches_of_evening(league: League, day: date, now: datetime) -> QuerySet[Match]:
    """The matches agreed for that evening, begun or played in it; and tonight, all that are live.

    A Swiss day needs no dates agreed, and each of its rounds makes way for the next.
    """
    is_tonight = day == evening_of(now, league.zone)
    dawn, next_dawn = span_of(day, league.zone)

    def within(field: str) -> Q:
        return Q(**{f"{field}__gte": dawn, f"{field}__lt": next_dawn})

    own = Match.objects.filter(league=league)
    swiss_day = Q(stage=Stage.SWISS, competition__round_days=0)
    due = Q(deadline=day) | Q(deadline=None) if is_tonight else Q(deadline=day)
    # A subquery for each, so that each can use its index.
    parts = [
        playable(league).filter(within("agreed_for") | swiss_day & due & Q(agreed_for=None)),
        own.filter(within("played_at"), status=Status.PLAYED, source__in=("live", "paper")),
        own.filter(within("started_at"), status__in=(Status.ADJOURNED, Status.ABANDONED)),
        own.filter(Q() if is_tonight else within("started_at"), status=Status.LIVE),
    ]
    first, *others = (part.values("pk") for part in parts)
    gone_by = swiss_day & Q(status=Status.PLAYED, round__lt=F("competition__paired"))
    by_time = Coalesce("agreed_for", "started_at").asc(nulls_last=True)
    shown = Match.objects.filter(pk__in=first.union(*others)).exclude(gone_by)
    return shown.order_by(F("table").asc(nulls_first=True), by_time, "pk")


def next_evening(league: League, after: date) -> date | None:
    later = playable(league).filter(agreed_for__gte=dawn_of(after + timedelta(1), league.zone))
    first = later.order_by("agreed_for").values_list("agreed_for", flat=True).first()
    return evening_of(first, league.zone) if first else None


def usual_time(league: League, now: datetime) -> datetime | None:
    """The next of the weekday and time that was agreed last: most clubs have one night."""
    agreed = Match.objects.filter(league=league, agreed_for__isnull=False)
    last = agreed.order_by("-agreed_for").values_list("agreed_for", flat=True).first()
    if last is None:
        return None
    last, today = last.astimezone(league.zone), now.astimezone(league.zone).date()
    day = today + timedelta((last.weekday() - today.weekday()) % 7)
    usual = datetime.combine(day, last.time(), league.zone)
    return usual if usual > now else usual + timedelta(weeks=1)
