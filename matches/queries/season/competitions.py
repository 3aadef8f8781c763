"""A cup or a Swiss event as it stands: its table, what it waits for, and who has won it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from league.teams.models import Team
from matches.models import Competition, Entrant, Match, Status
from matches.queries.season.playoffs import Bracket
from matches.queries.season.standings import FIGURES, Division, LeagueTable
from matches.rules.season.bracket import FINAL, THIRD_PLACE, name_of, round_of
from matches.rules.season.swiss import SwissTeam
from matches.rules.season.table import StandingsRow, ranked, tally

ON_THE_PODIUM = 3


def _any_begun(matches: Iterable[Match]) -> bool:
    return any(match.status not in (Status.SCHEDULED, Status.CANCELLED) for match in matches)


@dataclass
class Contest:
    competition: Competition
    # By team, in the order of their seeds.
    entrants: dict[int, Entrant]
    # Every match that has a place in it, those called off too.
    matches: list[Match]

    @cached_property
    def bracket(self) -> Bracket | None:
        """A cup's bracket; None for a Swiss event."""
        if self.competition.is_swiss:
            return None
        seeded = {entrant.seed: entrant for entrant in self.entrants.values()}
        return Bracket(self.competition, seeded, self.matches)

    @cached_property
    def rows(self) -> list[StandingsRow]:
        """The table, best first. A bye in a Swiss event earns the points of a win."""
        terms = self.competition.terms
        rows = [
            StandingsRow(
                team,
                entrant.team.name,
                withdrawn=entrant.withdrawal_id is not None,
                byes=len(entrant.byes),
                earned=terms.win * len(entrant.byes),
            )
            for team, entrant in self.entrants.items()
        ]
        played = (match for match in self.matches if match.status == Status.PLAYED)
        tally(rows, map(FIGURES, played), terms)
        rows = ranked(rows, terms)
        return self._by_progress(rows, self.bracket) if self.bracket else rows

    def _by_progress(self, rows: list[StandingsRow], bracket: Bracket) -> list[StandingsRow]:
        reached: dict[int, int] = defaultdict(int)
        for tie in bracket.ties.values():
            for seed in filter(None, tie.seeds if tie.number != THIRD_PLACE else ()):
                team = bracket.team(seed).pk
                reached[team] = max(reached[team], round_of(tie.number, len(rows)))
        places = {team.pk: place for place, team in bracket.placings.items()}
        rows.sort(key=lambda row: (-reached[row.team_id], places.get(row.team_id, len(rows))))
        for rank, row in enumerate(rows, 1):
            row.rank, row.parted = rank, ""
        return rows

    @property
    def table(self) -> LeagueTable:
        competition = self.competition
        return LeagueTable(competition.season, competition.terms, [Division(1, "", self.rows)])

    @cached_property
    def waiting(self) -> list[Match]:
        """The matches that lack a result. One that was called off needs none if a team has gone."""
        return [
            match
            for match in self.matches
            if match.status != Status.PLAYED
            and (match.status != Status.CANCELLED or (not self.bracket and self.both_in(match)))
        ]

    def both_in(self, match: Match) -> bool:
        return self.entrants[match.home_id].is_in and self.entrants[match.away_id].is_in

    @property
    def finished(self) -> bool:
        if self.bracket:
            return all(tie.winner is not None for tie in self.bracket.ties.values())
        return self.competition.paired >= self.competition.rounds and not self.waiting

    @property
    def can_pair(self) -> bool:
        return self.competition.is_swiss and not (self.waiting or self.finished)

    @property
    def can_unpair(self) -> bool:
        return bool(self.competition.paired) and not _any_begun(self.latest_round)

    @property
    def can_take_a_team(self) -> bool:
        dropped = any(entrant.withdrawal_id for entrant in self.entrants.values())
        return dropped or (self.competition.is_swiss and not self.finished)

    @property
    def begun(self) -> bool:
        return _any_begun(self.matches)

    @property
    def placings(self) -> dict[int, Team]:
        """The teams whose places are decided, by place from 1."""
        if self.bracket:
            return self.bracket.placings
        final = self.rows if self.finished else []
        stayed = [row for row in final if row.played and not row.withdrawn]
        podium = enumerate(stayed[:ON_THE_PODIUM], 1)
        return {place: self.entrants[row.team_id].team for place, row in podium}

    @property
    def progress(self) -> str:
        competition = self.competition
        if self.finished:
            winners = self.placings.get(1)
            return _("Won by %(team)s") % {"team": winners} if winners else _("Nobody won it")
        if self.bracket:
            return name_of(max((match.tie or FINAL for match in self.waiting), default=FINAL))
        if not competition.paired:
            return _("Not yet paired")
        return _("Round %(round)s of %(rounds)s") % {
            "round": competition.paired,
            "rounds": competition.rounds,
        }

    @property
    def latest_round(self) -> list[Match]:
        """The matches of a Swiss event's latest round, by table."""
        paired = (match for match in self.matches if match.round == self.competition.paired)
        return sorted(paired, key=lambda match: match.table or 0)

    def byes_in(self, round: int) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if round in entrant.byes]

    @cached_property
    def opponents(self) -> dict[int, list[int]]:
        """Each team's opponents, once for each time that they were paired."""
        met: dict[int, list[int]] = {team: [] for team in self.entrants}
        for match in self.matches:
            if match.status != Status.CANCELLED:
                met[match.home_id].append(match.away_id)
                met[match.away_id].append(match.home_id)
        return met

    def to_pair(self) -> list[SwissTeam]:
        """The teams still in a Swiss event: by the table, or before it starts by their seeds."""
        points = {row.team_id: row.points for row in self.rows}
        hosts = Counter(m.home_id for m in self.matches if m.status != Status.CANCELLED)
        return [
            SwissTeam(team, points[team], self.opponents[team], len(entrant.byes), hosts[team])
            for team in (points if self.competition.paired else self.entrants)
            if (entrant := self.entrants[team]).is_in
        ]


def contests_of(competitions: Iterable[Competition]) -> list[Contest]:
    """The state of each competition, in two queries."""
    found = {each.pk: Contest(each, {}, []) for each in competitions}
    if not found:
        return []
    for entrant in Entrant.objects.filter(competition__in=found).select_related("team"):
        found[entrant.competition_id].entrants[entrant.team_id] = entrant
    placed = Match.objects.filter(competition__in=found).exclude(tie=None, table=None)
    for match in placed.order_by("pk"):
        contest = found[match.competition_id or 0]
        match.home, match.away = (contest.entrants[t].team for t in (match.home_id, match.away_id))
        contest.matches.append(match)
    return list(found.values())


def contest_of(competition: Competition) -> Contest:
    return contests_of([competition])[0]
