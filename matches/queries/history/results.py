"""A league's whole history of results, with who coached each side on the day."""

from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.db.models.functions import Coalesce

from league.core.models import League
from league.teams.models import Spell, Team
from league.teams.queries.spells import Spells
from matches.models import Match, Season, Stage, Status
from matches.queries.season.honours import Honour, honours_of
from matches.queries.season.seasons import newest_first
from matches.queries.season.standings import AS_PLAYED, tables_of
from matches.rules.history.ratings import Ratings
from matches.rules.history.results import Club, Coach, PastResult
from matches.rules.season.table import outcome_for


class Title(NamedTuple):
    season: Season
    club: Club


class History:
    """Each part is read at most once, and only if it is asked for."""

    def __init__(self, league: League) -> None:
        self.league, self.spells = league, Spells(league)
        self.teams = {team.pk: team for team in Team.objects.filter(league=league)}
        self._clubs: dict[tuple[int, Spell | None], Club] = {}

    @cached_property
    def _known(self) -> dict[int | str, Coach]:
        """Every coach by account and by name. A name that a coaching member has is that member."""
        members = set(self.league.memberships.values_list("user", flat=True))
        named: list[Team | Spell] = [*self.teams.values(), *self.spells.all]
        known: dict[int | str, Coach] = {}
        for each in named:
            if each.coach_id in members:
                coach = known.setdefault(each.coach_id, Coach(each.coach_name, each.coach_id))
                known.setdefault(each.coach_name.casefold(), coach)
        for each in named:
            if each.coach_name:
                known.setdefault(each.coach_name.casefold(), Coach(each.coach_name))
        return known

    @property
    def coaches(self) -> set[Coach]:
        return set(self._known.values())

    def coach(self, name: str, account: int | None = None) -> Coach | None:
        return self._known.get(account or 0) or self._known.get(name.casefold())

    def club(self, team_id: int, at: datetime | None = None) -> Club:
        """The team with its coach at that moment, or else today."""
        spell = self.spells.at(team_id, at) if at else None
        if (team_id, spell) not in self._clubs:
            team = self.teams[team_id]
            held_by = spell or team
            coach = self.coach(held_by.coach_name, held_by.coach_id)
            self._clubs[team_id, spell] = Club(team_id, team.name, team.race, coach)
        return self._clubs[team_id, spell]

    @cached_property
    def results(self) -> list[PastResult]:
        """Both sides of every match but the friendlies, in the order played."""
        return self._read(Q())

    def results_of(self, team: Team) -> list[PastResult]:
        both_sides = self._read(Q(home=team) | Q(away=team))
        return [result for result in both_sides if result.own.team_id == team.pk]

    def _read(self, wanted: Q) -> list[PastResult]:
        played = Match.objects.filter(wanted, league=self.league, status=Status.PLAYED)
        dated = played.exclude(stage=Stage.FRIENDLY).annotate(
            at=Coalesce("played_at", "season__started_at")
        )
        rows = dated.order_by("at", *AS_PLAYED).values_list(
            *("pk", "season", "at", "source", "home", "away", "winner", "conceded"),
            *("home_td", "away_td", "home_cas", "away_cas"),
        )
        results = []
        for pk, season, at, source, home_id, away_id, winner, conceded, *counts in rows:
            home_td, away_td, home_cas, away_cas = counts
            match = pk, season, at, source == "forfeit"
            home, away = self.club(home_id, at), self.club(away_id, at)
            for side, clubs, figures in (
                ("home", (home, away), (home_td, away_td, home_cas, away_cas)),
                ("away", (away, home), (away_td, home_td, away_cas, home_cas)),
            ):
                outcome = outcome_for(side, winner, conceded)
                results.append(PastResult(*match, *clubs, outcome, *figures))
        return results

    @cached_property
    def ratings(self) -> Ratings:
        return Ratings(self.results)

    @cached_property
    def seasons(self) -> list[Season]:
        return list(newest_first(self.league))

    @cached_property
    def honours(self) -> dict[int, list[Honour]]:
        return honours_of(tables_of(self.seasons), next(iter(self.seasons), None))

    @cached_property
    def titles(self) -> list[Title]:
        """The champions of each season, newest first, under the coach of their last match in it."""
        last = {(result.season_id, result.own.team_id): result.own for result in self.results}
        return [
            Title(season, last.get((season.pk, honour.team_id)) or self.club(honour.team_id))
            for season in self.seasons
            for honour in self.honours[season.pk]
            if honour.champions
        ]

    def in_season(self, season: Season | None) -> list[PastResult]:
        return [each for each in self.results if season is None or each.season_id == season.pk]
