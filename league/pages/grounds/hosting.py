"""The matches that a ground has hosted, lost and taken in, and those still due there."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from league.rulebooks.rules.base import TRACKS, Track
from league.rulebooks.rules.book import Rules
from league.teams.models import PlayerEntry
from matches.models import Match, Status
from matches.queries.play.team_sheets import team_sheet
from matches.queries.season.ground_forecasts import DUE_ORDER
from matches.queries.season.playable import playable
from matches.queries.season.venues import Grounds, Venue
from matches.rules.history.results import versus
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.season.bracket import FINAL
from matches.rules.season.table import outcome_for
from matches.rules.sides import SIDES, BySide, Side, other
from pitches.models import Ground, PitchEntry
from pitches.rules.forecast import Forecast


def record(ground: Ground) -> dict[str, int]:
    """How many matches it has hosted, taken in from other grounds, and lost to them."""
    played = _concerning(ground)
    here = Q(ground=ground)
    return played.aggregate(
        hosted=Count("pk", filter=here),
        taken_in=Count("pk", filter=here & Q(moved=True)),
        moved_away=Count("pk", filter=moved_from(ground)),
    )


def _concerning(ground: Ground) -> QuerySet[Match]:
    concerned = Q(ground=ground) | Q(set_ground=ground) | Q(home_id=_keepers(ground))
    return Match.objects.filter(concerned, status=Status.PLAYED).exclude(source="forfeit")


def _keepers(ground: Ground) -> int:
    return ground.team_id or ground.left_by_id or 0


def moved_from(ground: Ground) -> Q:
    due_here = Q(set_ground=ground) | Q(set_ground=None, home_id=_keepers(ground))
    return due_here & Q(moved=True) & ~Q(ground=ground)


class Form(NamedTuple):
    where: str
    won: int
    drawn: int
    lost: int

    @property
    def share_won(self) -> int:
        return round(100 * self.won / (self.won + self.drawn + self.lost))


def home_and_away(ground: Ground) -> list[Form]:
    """How its team has done here and on other pitches, in matches that were played on one."""
    team = _keepers(ground)
    played = Match.objects.filter(
        Q(home_id=team) | Q(away_id=team), status=Status.PLAYED, source__in=("live", "paper")
    )
    here, elsewhere = Counter[str](), Counter[str]()
    kinds = played.values_list("ground_id", "home_id", "winner", "conceded").annotate(Count("pk"))
    for venue, home, winner, conceded, count in kinds:
        outcome = outcome_for("home" if home == team else "away", winner, conceded)
        (here if venue == ground.pk else elsewhere)[outcome] += count
    counts = ((_("Here"), here), (_("Elsewhere"), elsewhere))
    return [Form(where, n["W"], n["D"], n["L"]) for where, n in counts if n]


def deaths(ground: Ground) -> QuerySet[PlayerEntry]:
    """Those who died here, the latest first."""
    rows = PlayerEntry.objects.filter(
        account="dead", amount=1, cause__stands=True, cause__event__match__ground=ground
    )
    return rows.select_related("owner__team", "cause__event").order_by("-effective_at", "-pk")


def finals(ground: Ground) -> QuerySet[Match]:
    """The finals of play-offs and cups that were won here, the latest first."""
    won = Match.objects.filter(ground=ground, status=Status.PLAYED, tie=FINAL).exclude(winner="")
    return won.select_related("home", "away", "season", "competition").order_by("-played_at")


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
    return WorstDay(match_id, versus(home, away), at, {t: n for t, n in added.items() if n})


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
        name, venue = versus(home, away), grounds.venue(match)
        if competition:
            name += f" ({competition})"
        if venue.ground == ground:
            here.append(Booking(match, name, venue, wearing, forecast.chance_within(wearing)))
            wearing += match.counts or ground.reserved
        elif grounds.due_at(match) == ground:
            moved.append(Booking(match, name, venue))
    return here, moved


class Visit(NamedTuple):
    """The next match that a ground's own team is to play there."""

    match: Match
    teams: BySide[TeamSheet]
    host: Side

    @property
    def guests(self) -> str:
        return self.teams[other(self.host)].name


def next_visit(ground: Ground, rules: Rules) -> Visit | None:
    """A closed ground's is the one that would come back to it."""
    grounds = Grounds(ground.league)
    own = playable(ground.league_id).filter(Q(home=ground.team_id) | Q(away=ground.team_id))
    for match in own.select_related("home", "away").order_by(*DUE_ORDER):
        if ground == (grounds.due_at(match) if ground.closed else grounds.venue(match).ground):
            teams = BySide(*(team_sheet(match.team(side), rules) for side in SIDES))
            return Visit(match, teams, "home" if match.home_id == ground.team_id else "away")
    return None
