"""Who won what."""

from collections.abc import Sequence
from typing import NamedTuple

from matches.models import Match, Season, Stage, Status
from matches.queries.season.playoffs import Bracket, brackets_of
from matches.queries.season.standings import LeagueTable
from matches.rules.season.bracket import PLACES


class Honour(NamedTuple):
    title: str
    team_id: int
    team: str
    champions: bool = False


def placed(bracket: Bracket) -> list[Honour]:
    placings = bracket.placings.items()
    return [Honour(PLACES[at - 1], team.pk, team.name, at == 1) for at, team in placings]


def honours_of(tables: Sequence[LeagueTable], latest: Season | None) -> dict[int, list[Honour]]:
    """By season: the places of its play-offs, then the top of each table that is final.

    The latest season's table is final once play-offs are drawn or its whole schedule is played.
    """
    brackets = brackets_of([table.season.pk for table in tables])
    running = latest is not None and _is_running(latest) and latest.pk not in brackets
    found = {}
    for table in tables:
        bracket = brackets.get(table.season.pk)
        honours = placed(bracket) if bracket else []
        for division in () if running and table.season == latest else table.divisions:
            title = "Top of the table" if bracket else PLACES[0]
            title = f"Top of {division.name}" if division.name else title
            stayed = (row for row in division.rows if row.played and not row.withdrawn)
            if best := next(stayed, None):
                honours.append(
                    Honour(title, best.team_id, best.team, not (bracket or division.name))
                )
        found[table.season.pk] = honours
    return found


def _is_running(season: Season) -> bool:
    fixtures = Match.objects.filter(season=season, stage=Stage.LEAGUE)
    left = fixtures.exclude(status__in=(Status.PLAYED, Status.CANCELLED))
    return left.exists() or season.open_play or not season.legs
