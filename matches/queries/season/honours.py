"""Who won what."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from matches.models import Award, Competition, Match, Season, Stage, Status
from matches.queries.season.competitions import Contest, contests_of
from matches.queries.season.playable import HAS_WITHDRAWN_TEAM
from matches.queries.season.playoffs import Bracket, brackets_of
from matches.queries.season.standings import LeagueTable
from matches.rules.season.bracket import PLACE_NAMES


class Honour(NamedTuple):
    title: str
    team_id: int
    team: str
    champions: bool = False
    # If it is a player's own.
    player: str = ""


def placed(bracket: Bracket) -> list[Honour]:
    placings = bracket.placings.items()
    return [Honour(PLACE_NAMES[at], team.pk, team.name, at == 1) for at, team in placings]


def podium(contest: Contest) -> list[Honour]:
    """The podium of a cup or a Swiss event. It has winners: only the league has champions."""
    titles, placings = {**PLACE_NAMES, 1: _("Winners")}, contest.placings.items()
    return [Honour(titles[at], team.pk, team.name, at == 1) for at, team in placings]


def podiums_of(seasons: Sequence[Season]) -> dict[int, list[tuple[Competition, list[Honour]]]]:
    """Each season's competitions that have been won."""
    found = defaultdict(list)
    for contest in contests_of(Competition.objects.filter(season__in=seasons)):
        if honours := podium(contest):
            found[contest.competition.season_id].append((contest.competition, honours))
    return dict(found)


class _Tally(NamedTuple):
    """Counts of one season's matches."""

    played: int = 0
    waiting: int = 0
    # Other than by a team's withdrawal.
    called_off: int = 0
    # In a bracket or, as an import brings them, outside one.
    playoffs: int = 0


def honours_of(tables: Sequence[LeagueTable], latest: Season | None) -> dict[int, list[Honour]]:
    """Each season's honours: its play-off places, the top of each final table, and awards.

    The latest season's table is final once play-offs are drawn or its whole schedule is played.
    It makes champions only when the season is over, since until then play-offs may follow.
    """
    seasons = [table.season.pk for table in tables]
    brackets, tallies = brackets_of(seasons), _tallies(seasons)
    found = {}
    for table in tables:
        season = table.season
        bracket, tally = brackets.get(season.pk), tallies.get(season.pk, _Tally())
        honours = placed(bracket) if bracket else []
        unfinished = tally.waiting or season.open_play or not season.legs
        crowns = season != latest and not bracket and _decides(table, tally)
        for division in () if season == latest and unfinished and not bracket else table.divisions:
            champions = crowns and not division.name
            if division.name:
                title = _("Top of %(division)s") % {"division": division.name}
            else:
                title = PLACE_NAMES[1] if champions else _("Top of the table")
            stayed = (row for row in division.rows if row.played and not row.withdrawn)
            if best := next(stayed, None):
                honours.append(Honour(title, best.team_id, best.team, champions))
        found[season.pk] = honours
    awards = Award.objects.filter(season__in=seasons)
    for pk, title, team, name, player in awards.values_list(
        "season", "title", "team", "team__name", "player__name"
    ):
        found[pk].append(Honour(title, team, name, player=player or ""))
    return found


def _decides(table: LeagueTable, tally: _Tally) -> bool:
    """Most of its fixtures were played, and no fewer than a knock-out of its teams would take."""
    teams = sum(not row.withdrawn for row in table.rows)
    enough = tally.played > tally.waiting + tally.called_off and tally.played >= teams - 1
    return enough and not tally.playoffs


def _tallies(seasons: Sequence[int]) -> dict[int, _Tally]:
    league, played, off = Q(stage=Stage.LEAGUE), Q(status=Status.PLAYED), Q(status=Status.CANCELLED)
    kinds = (league & played, league & ~played & ~off, league & off & ~HAS_WITHDRAWN_TEAM)
    counts = [Count("pk", filter=kind) for kind in (*kinds, Q(stage=Stage.PLAYOFF) & played)]
    rows = Match.objects.filter(season__in=seasons).values_list("season")
    named = dict(zip(_Tally._fields, counts, strict=True))
    return {season: _Tally(*figures) for season, *figures in rows.annotate(**named)}
