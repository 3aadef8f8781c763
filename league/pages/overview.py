"""What several parts of a page need, each read at most once and only if a part is made anew."""

from functools import cached_property
from typing import NamedTuple

from django.db.models import Count

from league.core.models import Cause, League
from league.core.rules.cause_kinds import CauseKind
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Team
from league.teams.queries.value import rosters
from matches.models import Match, Season, Status
from matches.models.fixtures import OF_THE_SEASON
from matches.queries.season.competitions import Contest, contests_of
from matches.queries.season.fixtures import (
    FixtureLine,
    fixture_lines,
    in_due_order,
)
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.playable import playable
from matches.queries.season.playoffs import Bracket, bracket_of, brackets_of
from matches.queries.season.seasons import latest_season
from matches.queries.season.venues import Grounds
from pitches.models import Ground
from pitches.rules.forecast import HORIZON, Forecast
from pitches.rules.levels import TrackReading, readings

# A ground is close to closing from this level, or from this chance within five matches.
HIGH_LEVEL = 15
LIKELY = 0.5
# Below both of these, the dashboard has nothing to say of it.
QUIET_LEVEL = 10
UNLIKELY = 0.05


class Survey(NamedTuple):
    ground: Ground
    readings: list[TrackReading]
    forecast: Forecast

    @property
    def worst(self) -> TrackReading:
        return max(self.readings, key=lambda reading: reading.level)

    @property
    def life(self) -> tuple[int, float, int]:
        """Sorts the soonest to close first."""
        left, chance = self.forecast.matches_left, self.forecast.closing_chance
        return HORIZON + 1 if left is None else left, -chance, -self.worst.level

    @property
    def quiet(self) -> bool:
        return self.worst.level < QUIET_LEVEL and self.forecast.closing_chance < UNLIKELY

    @property
    def in_danger(self) -> bool:
        high = max(self.ground.pitch.levels.values()) >= HIGH_LEVEL
        return not self.ground.closed and (high or self.forecast.closing_chance >= LIKELY)


class SeasonProgress(NamedTuple):
    played: int
    total: int


class LeagueOverview:
    def __init__(self, league: League) -> None:
        self.league = league

    @cached_property
    def rules(self) -> Rules:
        return current_rules(self.league)

    @cached_property
    def season(self) -> Season | None:
        return latest_season(self.league)

    @cached_property
    def teams(self) -> list[Team]:
        return list(Team.objects.filter(league=self.league, retired=False))

    @cached_property
    def rosters(self) -> dict[int, list[Player]]:
        return rosters(self.teams)

    @cached_property
    def grounds(self) -> Grounds:
        return Grounds(self.league)

    @cached_property
    def forecasts(self) -> Forecasts:
        return Forecasts(self.league, self.rules)

    @cached_property
    def surveys(self) -> list[Survey]:
        """Every ground, the worst first."""
        found = [
            Survey(ground, readings(ground.levels, self.rules), self.forecasts.of(ground))
            for ground in self.grounds.of_the_league
        ]
        return sorted(found, key=lambda survey: (not survey.ground.closed, survey.life))

    @cached_property
    def unplayed(self) -> list[FixtureLine]:
        return in_due_order(fixture_lines(self.league, playable(self.league), self.grounds))

    @cached_property
    def contests(self) -> list[Contest]:
        """The latest season's cups and Swiss events."""
        return contests_of(self.season.competitions.all()) if self.season else []

    @cached_property
    def progress(self) -> SeasonProgress:
        """How many of the latest season's league matches and play-offs have been played."""
        matches = Match.objects.filter(season=self.season, stage__in=OF_THE_SEASON)
        statuses = matches.exclude(status=Status.CANCELLED).values_list("status")
        counts = dict(statuses.annotate(Count("pk")))
        return SeasonProgress(counts.get(Status.PLAYED, 0), sum(counts.values()))

    @cached_property
    def bracket(self) -> Bracket | None:
        return bracket_of(self.season.pk) if self.season else None

    @property
    def brackets_in_doubt(self) -> list[tuple[Season, Bracket]]:
        """The latest season's, and that of any earlier season in which a result was corrected."""
        corrections = Cause.objects.filter(league=self.league, kind=CauseKind.CORRECTION)
        corrected = Season.objects.filter(
            pk__in=corrections.values("event__match__season"), playoff__isnull=False
        )
        earlier = [season for season in corrected if season != self.season]
        brackets = brackets_of([season.pk for season in earlier])
        latest = [(self.season, self.bracket)] if self.season and self.bracket else []
        return latest + [(season, brackets[season.pk]) for season in earlier]

    @property
    def champions(self) -> Team | None:
        return self.bracket.placings.get(1) if self.bracket else None

    @property
    def begun(self) -> bool:
        """Whether the league is past its first steps."""
        return bool(self.season and (self.progress.total or self.season.open_play))
