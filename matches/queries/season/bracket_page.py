"""A bracket as its page shows it. It holds nothing lazy, so a preview can show one too."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.core.models import League
from matches.models import Match, Season, Status
from matches.queries.season.fixtures import FixtureLine, fixture_lines
from matches.queries.season.honours import Honour, placed
from matches.queries.season.playoffs import Bracket, Trouble, bracket_of
from matches.rules.season.bracket import (
    FINAL,
    NOBODY,
    PLACES,
    THIRD_PLACE,
    Tie,
    round_name,
    round_of,
)


class TieSide(NamedTuple):
    """One side of a tie."""

    name: str
    seed: int | None = None
    score: int | None = None
    through: bool = False
    team_id: int | None = None


class Box(NamedTuple):
    number: int
    # Of the round that it is in.
    name: str
    places: list[TieSide]
    line: FixtureLine | None


@dataclass
class BracketPage:
    rounds: list[list[Box]]
    honours: list[Honour]
    prizes: list[tuple[str, int]]
    final_ground: str
    troubles: list[Trouble]
    is_begun: bool


def sheet_of(league: League, season: Season) -> BracketPage | None:
    if (bracket := bracket_of(season.pk)) is None:
        return None
    return sheet_from(league, bracket, bracket.troubles(season))


def sheet_from(league: League, bracket: Bracket, troubles: Iterable[Trouble]) -> BracketPage:
    matches = Match.objects.filter(pk__in=[match.pk for match in bracket.matches.values()])
    lines = {line.match.tie: line for line in fixture_lines(league, matches)}
    rounds: dict[int, list[Box]] = {}
    for number in sorted(bracket.ties, key=lambda number: (number == THIRD_PLACE, number)):
        line = lines.get(number)
        box = Box(number, round_name(number), _places(bracket, bracket.ties[number], line), line)
        rounds.setdefault(round_of(number, len(bracket.entries)), []).append(box)
    playoff = bracket.playoff
    return BracketPage(
        [rounds[number] for number in sorted(rounds)],
        placed(bracket),
        [(title, gold) for title, gold in zip(PLACES, playoff.prizes, strict=False) if gold],
        playoff.final_ground.name if playoff.final_ground and FINAL not in lines else "",
        list(troubles),
        any(not line.unplayed for line in lines.values()),
    )


def _places(bracket: Bracket, tie: Tie, line: FixtureLine | None) -> list[TieSide]:
    seeds, scores = list(tie.seeds), dict[int, int]()
    if line:
        match = line.match
        seeds.sort(key=lambda seed: bracket.team(seed or 0).pk != match.home_id)
        if match.status != Status.SCHEDULED:
            scores = {match.home_id: match.home_td, match.away_id: match.away_td}
    places = []
    for seed in seeds:
        if seed:
            team = bracket.team(seed)
            places.append(
                TieSide(team.name, seed, scores.get(team.pk), seed == tie.winner, team.pk)
            )
        else:
            places.append(TieSide(_("Bye") if seed == NOBODY else _("To be decided")))
    return places
