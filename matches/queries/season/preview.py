"""A season as its preview shows it. Read inside the preview, it holds nothing lazy."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.core.models import League
from matches.models import Season, Stage, Status
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.venues import PLACED_BY, Grounds


class Share(NamedTuple):
    """One team's share of the schedule."""

    team: str
    home: int
    away: int
    byes: int
    # "promoted", "relegated", "new" or empty.
    change: str


class Round(NamedTuple):
    number: int
    deadline: date | None
    pairs: list[str]


@dataclass
class Outlook:
    # By name, which is empty if there is only one.
    divisions: list[tuple[str, list[Share]]]
    rounds: list[Round]
    matches: int
    closed: list[str]
    losses: str
    assumptions: str


def outlook_of(league: League, season: Season, before: dict[int, int]) -> Outlook:
    """`before` gives each team's division in the season before, if there was one."""
    entries = list(
        season.entries.select_related("team").order_by("division", "team__name__alphabetical")
    )
    names = {entry.team_id: entry.team.name for entry in entries}
    division_of = {entry.team_id: entry.division for entry in entries}
    unplayed = season.matches.filter(stage=Stage.LEAGUE, status=Status.SCHEDULED)
    fixtures = list(
        unplayed.order_by("round", "pk").values_list("round", "deadline", *PLACED_BY, named=True)
    )
    rounds: dict[int, Round] = {}
    rounds_of: dict[int, set[int]] = defaultdict(set)
    for match in fixtures:
        number = match.round or 0
        round = rounds.setdefault(number, Round(number, match.deadline, []))
        round.pairs.append(
            _("%(home)s v %(away)s") % {"home": names[match.home_id], "away": names[match.away_id]}
        )
        rounds_of[division_of[match.home_id]].add(number)
    home = Counter(match.home_id for match in fixtures)
    away = Counter(match.away_id for match in fixtures)

    shares: dict[int, list[Share]] = defaultdict(list)
    for team, division in division_of.items():
        rested = max(len(rounds_of[division]) - home[team] - away[team], 0)
        change = _change(before.get(team), division) if before else ""
        shares[division].append(Share(names[team], home[team], away[team], rested, change))

    grounds, forecasts = Grounds(league), Forecasts(league)
    return Outlook(
        [(season.division_name(n) if len(shares) > 1 else "", each) for n, each in shares.items()],
        list(rounds.values()),
        len(fixtures),
        [ground.name for ground in grounds.by_id.values() if ground.closed],
        forecasts.losses(fixtures, grounds).words if fixtures else "",
        forecasts.assumptions,
    )


def _change(before: int | None, now: int) -> str:
    if before is None:
        return "new"
    return "" if before == now else "promoted" if now < before else "relegated"
