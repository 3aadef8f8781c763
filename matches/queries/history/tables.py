"""The all-time tables of coaches, teams and races."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from matches.models import Season
from matches.queries.history.results import History
from matches.rules.history.ratings import START
from matches.rules.history.results import (
    Club,
    Coach,
    WinRecord,
    coach_of,
    matchup_of,
    records_by,
)


class CareerRow(NamedTuple):
    name: str
    record: WinRecord
    titles: int
    # Of the row's coach or team, where it is about one.
    coach: Coach | None = None
    rating: float | None = None
    team_id: int | None = None


def _titles(history: History, season: Season | None, key: Callable[[Club], Any]) -> Counter[Any]:
    return Counter(key(title.club) for title in history.titles if season in (None, title.season))


def coach_rows(history: History, season: Season | None = None) -> list[CareerRow]:
    """The highest rated first. A season's table has the ratings as that season left them."""

    def rating(coach: Coach) -> float:
        if season is None:
            return history.ratings.of(coach)
        career = reversed(history.ratings.careers.get(coach, []))
        return next((each.after for each in career if each.result.season_id == season.pk), START)

    titles = _titles(history, season, lambda club: club.coach)
    rows = [
        CareerRow(coach.name, record, titles[coach], coach, rating(coach))
        for coach, record in records_by(coach_of, history.in_season(season)).items()
    ]
    return sorted(rows, key=lambda row: (-(row.rating or 0), row.name))


def team_rows(history: History, season: Season | None = None) -> list[CareerRow]:
    titles = _titles(history, season, lambda club: club.team_id)
    records = records_by(lambda result: result.own.team_id, history.in_season(season))
    return [
        CareerRow(history.teams[pk].name, record, titles[pk], team_id=pk)
        for pk, record in records.items()
    ]


def race_rows(history: History, season: Season | None = None) -> list[CareerRow]:
    titles = _titles(history, season, lambda club: club.race)
    records = records_by(lambda result: result.own.race or None, history.in_season(season))
    return [CareerRow(race, record, titles[race]) for race, record in records.items()]


def matchups(history: History, season: Season | None = None) -> dict[tuple[str, str], WinRecord]:
    """A match between two teams of one race counts once for each of them."""
    return dict(sorted(records_by(matchup_of, history.in_season(season)).items()))
