"""The tables, each defined once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, get_args, get_type_hints

from django.db.models import F, QuerySet
from django.utils.translation import gettext_noop

from league.core.models import League
from league.exports import columns
from league.rulebooks.queries import current_rules
from league.teams.models import Player, Team
from league.teams.queries.value import team_values
from matches.models import Competition, Match, Season, Status
from matches.queries.history.results import History
from matches.queries.history.tables import coach_rows, matchups
from matches.queries.season.competitions import contest_of
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.seasons import latest_season
from matches.queries.season.standings import table_of
from matches.queries.season.venues import PLACED_BY, Grounds
from pitches.models import Ground, PitchEntry


@dataclass(frozen=True)
class Scope:
    """What a table is asked about. It ignores any part for which it has no use."""

    league: League
    season: Season | None = None
    ground: Ground | None = None
    competition: Competition | None = None


@dataclass(frozen=True)
class Rows:
    """Rows that are worked out only as they are read, so that a page costs no more than a page."""

    source: QuerySet[Any, Any] | Sequence[Any]
    make: Callable[[Any], Any]

    def count(self) -> int:
        return self.source.count() if isinstance(self.source, QuerySet) else len(self.source)

    def __iter__(self) -> Iterator[Any]:
        source = self.source.iterator() if isinstance(self.source, QuerySet) else self.source
        return map(self.make, source)

    def __getitem__(self, part: slice) -> list[Any]:
        return [self.make(each) for each in self.source[part]]


@dataclass(frozen=True)
class ExportTable:
    name: str
    # In English, as the API has them. The page translates them.
    title: str
    about: str
    row: Any
    rows: Callable[[Scope], Rows]
    # The parts of a scope that narrow it.
    filters: tuple[str, ...]

    @property
    def columns(self) -> dict[str, tuple[Any, str]]:
        """Each column's type and meaning."""
        hints = get_type_hints(self.row, include_extras=True)
        return {name: (get_args(hint)[0], get_args(hint)[1]) for name, hint in hints.items()}


# In the order in which they are offered.
TABLES: dict[str, ExportTable] = {}


def _table(name: str, title: str, about: str, row: Any, *filters: str) -> Callable[[Any], Any]:
    return lambda rows: TABLES.setdefault(name, ExportTable(name, title, about, row, rows, filters))


def _row(kind: Any, source: object, **given: Any) -> Any:
    """A column that is not given is the attribute of the same name."""
    return kind(*(given[name] if name in given else getattr(source, name) for name in kind._fields))


@_table(
    "standings",
    gettext_noop("Standings"),
    gettext_noop("The latest season’s league table."),
    columns.StandingRow,
    "season",
    "competition",
)
def _standings(scope: Scope) -> Rows:
    if scope.competition:
        divisions = contest_of(scope.competition).table.divisions
    else:
        season = scope.season or latest_season(scope.league)
        divisions = table_of(season).divisions if season else []
    return Rows(
        [(division.name, row) for division in divisions for row in division.rows],
        lambda placed: _row(columns.StandingRow, placed[1], division=placed[0] or None),
    )


@_table(
    "fixtures",
    gettext_noop("Fixtures"),
    gettext_noop("Every season’s fixtures and results."),
    columns.FixtureRow,
    "season",
    "competition",
)
def _fixtures(scope: Scope) -> Rows:
    grounds = Grounds(scope.league)
    matches = Match.objects.filter(league=scope.league)
    if scope.competition:
        matches = matches.filter(competition=scope.competition)
    if scope.season:
        matches = matches.filter(season=scope.season)

    score = ("home_td", "away_td", "home_cas", "away_cas")

    def row(match: Any) -> Any:
        venue = grounds.venue(match)
        played = match.status == Status.PLAYED
        ended = match.played_at and match.played_at.astimezone(scope.league.zone).date()
        return _row(
            columns.FixtureRow,
            match,
            season=match.season__name,
            home=match.home__name,
            away=match.away__name,
            ground=venue.ground and venue.ground.name,
            moved=venue.moved,
            date=ended or match.deadline,
            competition=match.competition__name,
            winner=match.winner or None,
            conceded=match.conceded or None,
            **({} if played else dict.fromkeys(score)),
        )

    in_season = (F("competition").asc(nulls_first=True), F("round").asc(nulls_last=True), "id")
    ordered = matches.order_by("season__started_at", "season_id", *in_season)
    names = (f"{each}__name" for each in ("season", "home", "away", "competition"))
    facts = ("id", "round", "stage", "deadline", "played_at", "winner", "conceded", *score)
    return Rows(ordered.values_list(*names, *facts, *PLACED_BY, named=True), row)


@_table(
    "teams",
    gettext_noop("Teams"),
    gettext_noop("Every team, with its gold, staff and value."),
    columns.TeamRow,
)
def _teams(scope: Scope) -> Rows:
    teams = list(Team.objects.filter(league=scope.league).select_related("ground"))
    values = team_values(teams, current_rules(scope.league))

    def row(team: Team) -> Any:
        ground = getattr(team, "ground", None)
        return _row(
            columns.TeamRow,
            team,
            team=team.name,
            race=team.race or None,
            coach=team.coach_name or None,
            ground=ground and ground.name,
            team_value=values[team.pk],
        )

    return Rows(teams, row)


@_table(
    "players",
    gettext_noop("Players"),
    gettext_noop("Everyone who was ever signed, journeymen too."),
    columns.PlayerRow,
)
def _players(scope: Scope) -> Rows:
    players = Player.objects.filter(league=scope.league, hired=True)
    return Rows(
        players.annotate(team_name=F("team__name")).order_by("team_id", "number", "serial"),
        lambda p: _row(columns.PlayerRow, p, team=p.team_name, niggling_injuries=p.niggles),
    )


@_table(
    "grounds",
    gettext_noop("Grounds"),
    gettext_noop("Every ground’s four tracks and forecast."),
    columns.GroundRow,
)
def _grounds(scope: Scope) -> Rows:
    forecasts = Forecasts(scope.league)
    return Rows(
        list(Ground.objects.filter(league=scope.league).select_related("team")),
        lambda ground: _row(
            columns.GroundRow,
            ground,
            ground=ground.name,
            team=ground.team and ground.team.name,
            kickoffs_per_match=forecasts.kickoffs_per_match,
            closing_chance=each.closing_chance if (each := forecasts.of(ground)).known else None,
        ),
    )


@_table(
    "pitch-history",
    gettext_noop("Pitch history"),
    gettext_noop("Every change to a pitch that has not been undone."),
    columns.PitchChangeRow,
    "ground",
)
def _pitch_history(scope: Scope) -> Rows:
    entries = PitchEntry.objects.filter(league=scope.league, cause__stands=True)
    if scope.ground:
        entries = entries.filter(owner=scope.ground)
    teams = ("cause__event__match__home__name", "cause__event__match__away__name")
    change = ("account", "before", "after", "cause__words", "note")

    def row(values: tuple[Any, ...]) -> Any:
        ground, at, track, before, after, words, note, home, away = values
        day, match = at.astimezone(scope.league.zone).date(), home and f"{home} v {away}"
        return columns.PitchChangeRow(ground, day, track, before, after, words, note or None, match)

    ordered = entries.order_by("effective_at", "id")
    return Rows(ordered.values_list("owner__name", "effective_at", *change, *teams), row)


@_table(
    "coaches",
    gettext_noop("Coaches"),
    gettext_noop("Every coach’s rating and record."),
    columns.CoachRow,
    "season",
)
def _coaches(scope: Scope) -> Rows:
    def row(each: Any) -> Any:
        given = {"coach": each.name, "rating": round(each.rating), "titles": each.titles}
        return _row(columns.CoachRow, each.record, **given)

    return Rows(coach_rows(History(scope.league), scope.season), row)


@_table(
    "matchups",
    gettext_noop("Matchups"),
    gettext_noop("Each race’s results against each other race."),
    columns.MatchupRow,
    "season",
)
def _matchups(scope: Scope) -> Rows:
    def row(met: Any) -> Any:
        (race, against), record = met
        return _row(columns.MatchupRow, record, race=race, against=against)

    return Rows(list(matchups(History(scope.league), scope.season).items()), row)
