"""A team's matches as an iCalendar feed."""

from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import F, Q
from django.utils.translation import gettext as _

from league.core.models import Cause
from league.teams.models import Team
from matches.models import Match, Stage, Status
from matches.queries.season.ground_forecasts import DUE_ORDER
from matches.queries.season.nights import dawn_of, evening_of, still_to_come
from matches.queries.season.playable import playable
from matches.queries.season.venues import Grounds, Venue

# So many of the matches to come, and so many of the latest.
MOST_EACH_WAY = 100
USUAL_LENGTH = timedelta(hours=2, minutes=30)
WEEK = timedelta(weeks=1)


class Booked(NamedTuple):
    match: Match
    venue: Venue
    start: date | datetime
    end: date | datetime
    # It has no deadline, so its day only marks its place in the order.
    pencilled: bool = False

    @property
    def has_a_time(self) -> bool:
        return isinstance(self.start, datetime)

    @property
    def title(self) -> str:
        match = self.match
        if match.status == Status.PLAYED:
            return f"{match.home} {match.home_td}–{match.away_td} {match.away}"
        return _("%(match)s (no date yet)") % {"match": match} if self.pencilled else str(match)

    @property
    def place(self) -> str:
        if self.venue.ground:
            return self.venue.ground.name
        if self.match.status == Status.SCHEDULED:
            return _("No ground is open")
        return _("A borrowed field") if self.venue.moved else ""

    @property
    def words(self) -> Iterator[str]:
        match = self.match
        own = [str(match.season)]
        if match.round:
            own.append(_("Round %(number)s") % {"number": match.round})
        if match.stage != Stage.LEAGUE:
            own.append(match.get_stage_display())
        yield f"{match.billing if match.competition_id else ', '.join(own)}."
        if self.pencilled:
            yield _("It has no deadline: arrange a day with your opponent.")
        elif match.status == Status.SCHEDULED:
            yield (
                _("The coaches have agreed this time.")
                if self.has_a_time
                else _("To be played by this day.")
            )
        if why := self.venue.why:
            yield _("Moved: %(reason)s.") % {"reason": why} if self.venue.moved else f"{why}."


def bookings(team: Team, now: datetime) -> list[Booked]:
    """Its latest matches, then those to come."""
    zone, grounds = team.league.zone, Grounds(team.league)
    matches = Match.objects.filter(Q(home=team) | Q(away=team))
    matches = matches.select_related("season", "home", "away", "competition")
    begun = matches.filter(started_at__isnull=False).order_by(F("started_at").desc(), "-id")
    found = []

    def all_day(match: Match, day: date, pencilled: bool = False) -> None:
        end = min(day, date.max - timedelta(1)) + timedelta(1)
        found.append(Booked(match, grounds.venue(match), day, end, pencilled))

    for match in reversed(begun[:MOST_EACH_WAY]):
        start = match.started_at or now
        if match.source == "live":
            # One that was adjourned for a week does not fill the week.
            took = match.played_at - start if match.played_at else USUAL_LENGTH
            end = start + (took if timedelta(minutes=1) < took < 3 * USUAL_LENGTH else USUAL_LENGTH)
            found.append(Booked(match, grounds.venue(match), start, end))
        else:
            all_day(match, (match.played_at or start).astimezone(zone).date())
    sunday = _monday(now.astimezone(zone).date()) + timedelta(6)
    for match in (matches & playable(team.league)).order_by(*DUE_ORDER)[:MOST_EACH_WAY]:
        if agreed := still_to_come(match.agreed_for, now, zone):
            found.append(Booked(match, grounds.venue(match), agreed, agreed + USUAL_LENGTH))
        else:
            all_day(match, match.deadline or sunday, pencilled=not match.deadline)
            if not match.deadline:
                sunday += WEEK
    return found


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


def feed(team: Team, now: datetime, address: Callable[[str], str]) -> bytes:
    # Imported here, so that a server that nobody subscribes to does not carry it.
    from icalendar import Calendar, Event, Timezone, vDuration, vText

    league = team.league
    # A venue is derived, so a match's own row does not change when it moves. Some cause does.
    causes = Cause.objects.filter(league=league).values_list("pk", "recorded_at")
    revision, changed_at = causes.latest("pk")
    # Nor when a date lapses at dawn, or a pencilled day moves on Monday. So each day counts too.
    today, evening = now.astimezone(league.zone).date(), evening_of(now, league.zone)
    revision += today.toordinal() + evening.toordinal()
    midnight = datetime.combine(today, time(), league.zone)
    changed_at = max(changed_at, midnight, dawn_of(evening, league.zone))
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Turfwar//Fixtures//EN")
    for name in ("name", "x-wr-calname"):
        # The library escapes a property that it does not know only if told that it is text.
        calendar.add(name, vText(f"{team} ({league})"))
    calendar.add("refresh-interval", vDuration(timedelta(hours=1)), {"value": "DURATION"})
    calendar.add("x-published-ttl", "PT1H")
    for booked in bookings(team, now):
        page = address(league.page("match", booked.match))
        values = {
            "uid": f"{booked.match.pk}.{league.slug}.{league.founded_at:%Y%m%d%H%M%S}@turfwar",
            "dtstamp": changed_at.astimezone(UTC),
            "sequence": revision % 2**31,
            "dtstart": booked.start,
            "dtend": booked.end,
            "summary": booked.title,
            "location": booked.place,
            "description": "\n".join([*booked.words, page]),
            "url": page,
            "status": "TENTATIVE" if booked.pencilled else "CONFIRMED",
            "transp": "TRANSPARENT",
        }
        event = Event()
        for name, value in values.items():
            if value != "":
                event.add(name, value)
        calendar.add_component(event)
    if not calendar.subcomponents:
        # RFC 5545 wants at least one component, and a time zone is the one that shows nothing.
        calendar.add_component(Timezone.from_tzid("UTC"))
    return bytes(calendar.to_ical())
