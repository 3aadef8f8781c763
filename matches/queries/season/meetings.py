"""Who has met whom in a season's league matches, and how many more its caps allow."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from django.utils.translation import ngettext

from league.teams.models import Team
from matches.models import Match, Season, Stage, Status


def counted_matches(season: Season) -> QuerySet[Match]:
    """The league matches that are played, begun or agreed.

    A challenge counts once it is accepted, and a result that is struck from the table does not.
    """
    standing = season.matches.filter(stage=Stage.LEAGUE, is_challenge=False)
    struck = season.entries.filter(struck=True).values("team")
    return standing.exclude(Q(status=Status.CANCELLED) | Q(home__in=struck) | Q(away__in=struck))


class Meetings:
    def __init__(self, season: Season, teams: tuple[int, ...] = ()) -> None:
        """Read the season's matches, or with `teams` only theirs."""
        self.season = season
        self.played: Counter[tuple[int, int]] = Counter()
        self.all: Counter[tuple[int, int]] = Counter()
        self.games: Counter[int] = Counter()
        matches = counted_matches(season).order_by()
        if teams:
            matches = matches.filter(Q(home__in=teams) | Q(away__in=teams))
        for home, away, count, played in matches.values_list("home", "away").annotate(
            Count("pk"), Count("played_at")
        ):
            for pair in ((home, away), (away, home)):
                self.all[pair] += count
                self.played[pair] += played
                self.games[pair[0]] += count

    def why_capped(self, one: Team, other: Team) -> str:
        """Why these two may not arrange another league match; empty if they may."""
        season = self.season
        for team in (one, other):
            if season.most_games and self.games[team.pk] >= season.most_games:
                return ngettext(
                    "%(season)s allows a team %(count)s league match, and %(team)s have reached "
                    "that limit.",
                    "%(season)s allows a team %(count)s league matches, and %(team)s have reached "
                    "that limit.",
                    season.most_games,
                ) % {"season": season, "count": season.most_games, "team": team}
        if season.most_meetings and self.all[one.pk, other.pk] >= season.most_meetings:
            return ngettext(
                "%(season)s allows %(count)s match against one opponent, and %(one)s and "
                "%(other)s have reached that limit.",
                "%(season)s allows %(count)s matches against one opponent, and %(one)s and "
                "%(other)s have reached that limit.",
                season.most_meetings,
            ) % {"season": season, "count": season.most_meetings, "one": one, "other": other}
        return ""


class GridCell(NamedTuple):
    opponent: Team
    played: int
    to_play: int
    capped: bool


class GridRow(NamedTuple):
    team: Team
    games: int
    cells: list[GridCell]


def grid(season: Season, teams: list[Team], shown: list[Team]) -> tuple[list[Team], list[GridRow]]:
    """The columns, and a row for each of `shown`. Other `teams` get a column if they have met."""
    met, ids = Meetings(season), {team.pk for team in shown}
    ids |= {other for one, other in met.all if one in ids}
    columns = [team for team in teams if team.pk in ids]

    def cell(team: Team, other: Team) -> GridCell:
        pair = team.pk, other.pk
        to_play = met.all[pair] - met.played[pair]
        return GridCell(other, met.played[pair], to_play, bool(met.why_capped(team, other)))

    rows = [GridRow(t, met.games[t.pk], [cell(t, other) for other in columns]) for t in shown]
    return columns, rows
