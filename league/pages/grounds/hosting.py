"""The matches that a ground has hosted, lost and taken in, and those still due there."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, F, Q, Sum

from league.rulebooks.rules.base import TRACKS, Track
from matches.models import Match, Status
from matches.queries.season.ground_forecasts import DUE_ORDER
from matches.queries.season.playable import playable
from matches.queries.season.venues import Grounds, Venue
from pitches.models import Ground, PitchEntry
from pitches.rules.forecast import Forecast


def record(ground: Ground) -> dict[str, int]:
    """Matches hosted, moved_away and taken_in; and its team's won, drawn and lost at home."""
    team_id = ground.team_id or ground.left_by_id or 0
    concerned = Q(ground=ground) | Q(set_ground=ground) | Q(home_id=team_id)
    played = Match.objects.filter(concerned, status=Status.PLAYED).exclude(source="forfeit")
    kinds = played.values_list("ground_id", "set_ground_id", "home_id", "moved", "winner")
    counts: Counter[str] = Counter()
    for venue, set_venue, home, moved, winner, count in kinds.annotate(Count("pk")):
        if venue == ground.pk:
            counts["hosted"] += count
            counts["taken_in"] += count * moved
            if home == team_id:
                counts[{"home": "won", "away": "lost"}.get(winner, "drawn")] += count
        elif moved and set_venue in (None, ground.pk):
            counts["moved_away"] += count
    return {
        name: counts[name] for name in ("hosted", "moved_away", "taken_in", "won", "drawn", "lost")
    }


class WorstDay(NamedTuple):
    match_id: int
    match: str
    at: datetime | None
    wear: dict[Track, int]

    @property
    def levels(self) -> int:
        return sum(self.wear.values())


def worst_day(ground: Ground) -> WorstDay | None:
    """The match that added the most levels; the earliest of equals."""
    wear = PitchEntry.objects.filter(owner=ground, cause__stands=True, op="add", amount__gt=0)
    rise = F("after") - F("before")
    by_match = wear.filter(cause__event__isnull=False).values("cause__event__match")
    worst = by_match.annotate(total=Sum(rise)).order_by("-total", "cause__event__match")
    rows = wear.filter(cause__event__match__in=worst.values("cause__event__match")[:1])
    fields = ("id", "home__name", "away__name", "started_at")
    found = rows.values_list("account", rise, *(f"cause__event__match__{f}" for f in fields))
    added = {track: sum(row[1] for row in found if row[0] == track) for track in TRACKS}
    if not any(added.values()):
        return None
    match_id, home, away, at = found[0][2:]
    return WorstDay(match_id, f"{home} v {away}", at, {t: n for t, n in added.items() if n})


class Booking(NamedTuple):
    match: Match
    name: str
    venue: Venue
    # For one to be played here: the matches due before it, and the chance that they close it.
    after: int = 0
    risk: float = 0


def bookings(
    ground: Ground, grounds: Grounds, forecast: Forecast
) -> tuple[list[Booking], list[Booking]]:
    """The fixtures to be played here, and those that were due here and have moved."""
    hosts = [each.team_id for each in grounds.by_team.values() if not each.closed]
    displaced = ~Q(home__in=hosts) | Q(set_ground__isnull=False)
    if ground.team_id:
        displaced = Q(home_id=ground.team_id) | Q(away_id=ground.team_id) & displaced
    fixtures = playable(ground.league_id).filter(displaced | Q(set_ground=ground))
    fields = ("id", "round", "home_id", "away_id", "set_ground_id", "counts")
    here: list[Booking] = []
    moved: list[Booking] = []
    wearing = 0
    for home, away, competition, *values in fixtures.order_by(*DUE_ORDER).values_list(
        "home__name", "away__name", "competition__name", *fields
    ):
        match = Match(**dict(zip(fields, values, strict=True)))
        name, venue = f"{home} v {away}", grounds.venue(match)
        if competition:
            name += f" ({competition})"
        if venue.ground == ground:
            here.append(Booking(match, name, venue, wearing, forecast.chance_within(wearing)))
            wearing += match.counts or ground.reserved
        elif grounds.due_at(match) == ground:
            moved.append(Booking(match, name, venue))
    return here, moved
