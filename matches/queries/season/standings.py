"""League tables, read from the stored results in three queries however many are asked for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.utils.translation import ngettext

from matches.models import Docking, Entry, Match, Season, Stage, Status
from matches.rules.season.table import Played, StandingsRow, ranked, tally
from matches.rules.season.terms import Terms

_PLAYED = (
    "home_id",
    "away_id",
    "home_td",
    "away_td",
    "home_cas",
    "away_cas",
    "winner",
    "conceded",
    "source",
)
# A match as the table reads it.
FIGURES = attrgetter(*_PLAYED)
# An imported result may have no date.
AS_PLAYED = (F("played_at").asc(nulls_first=True), F("round").asc(nulls_last=True), F("pk").asc())


class Division(NamedTuple):
    number: int
    # Empty in a season that has only one.
    name: str
    rows: list[StandingsRow]


class Docked(NamedTuple):
    id: int
    team: str
    points: int
    reason: str

    @property
    def words(self) -> str:
        count = abs(self.points)
        if self.points > 0:
            words = ngettext(
                "%(team)s lost %(count)s point", "%(team)s lost %(count)s points", count
            )
        else:
            words = ngettext(
                "%(team)s were given %(count)s point", "%(team)s were given %(count)s points", count
            )
        return words % {"team": self.team, "count": count}


@dataclass
class LeagueTable:
    season: Season
    terms: Terms
    divisions: list[Division] = field(default_factory=list)
    dockings: list[Docked] = field(default_factory=list)
    # The teams whose results count for nobody.
    struck: list[str] = field(default_factory=list)

    @property
    def rows(self) -> list[StandingsRow]:
        return [row for division in self.divisions for row in division.rows]


def standings(season: Season) -> list[StandingsRow]:
    """Every team's row: division by division, each ranked from 1."""
    return table_of(season).rows


def table_of(season: Season) -> LeagueTable:
    return tables_of([season])[0]


def _entries(seasons: list[int]) -> QuerySet[Entry, Any]:
    entries = Entry.objects.filter(season__in=seasons)
    return entries.values_list("season", "team", "team__name", "division", "withdrawal", "struck")


def _dockings(seasons: list[int]) -> QuerySet[Docking, Any]:
    dockings = Docking.objects.filter(season__in=seasons, cause__stands=True).order_by("pk")
    return dockings.values_list("pk", "season", "team", "points", "reason")


def _results(seasons: list[int], until: datetime | None) -> QuerySet[Match, Any]:
    played = Match.objects.filter(season__in=seasons, stage=Stage.LEAGUE, status=Status.PLAYED)
    played = played if until is None else played.filter(played_at__lt=until)
    return played.order_by(*AS_PLAYED).values_list("season", *_PLAYED)


def tables_of(seasons: Sequence[Season], until: datetime | None = None) -> list[LeagueTable]:
    """Each season's table; with `until`, by the results of before then."""
    tables = {season.pk: LeagueTable(season, season.terms) for season in seasons}
    rows: dict[int, dict[int, StandingsRow]] = defaultdict(dict)
    for season, team, name, division, withdrawal, struck in _entries(list(tables)):
        if struck:
            tables[season].struck.append(name)
        else:
            rows[season][team] = StandingsRow(team, name, division, withdrawal is not None)

    for pk, season, team, points, reason in _dockings(list(tables)):
        if row := rows[season].get(team):
            row.docked += points
            tables[season].dockings.append(Docked(pk, row.team, points, reason))

    results: dict[int, list[Played]] = defaultdict(list)
    for result in _results(list(tables), until):
        results[result[0]].append(result[1:])

    for pk, table in tables.items():
        entered = rows[pk].values()
        tally(entered, results[pk], table.terms)
        numbers = sorted({row.division for row in entered})
        for number in numbers:
            name = table.season.division_name(number) if len(numbers) > 1 else ""
            members = (row for row in entered if row.division == number)
            table.divisions.append(Division(number, name, ranked(members, table.terms)))
    return list(tables.values())
