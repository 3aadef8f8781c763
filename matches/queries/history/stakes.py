"""What a fixture means to its two coaches."""

from typing import NamedTuple

from matches.models import Match, Stage
from matches.queries.history.results import History
from matches.rules.history.ratings import change
from matches.rules.history.results import Coach, PastResult, WinRecord, win_record


class Stake(NamedTuple):
    coach: Coach
    rating: int
    # What a win, a draw and a loss would add. Empty if the match is not rated.
    changes: list[int]


class Stakes(NamedTuple):
    home: Stake
    away: Stake
    # The home coach's, against the other.
    record: WinRecord
    latest: PastResult | None


def stakes_of(match: Match) -> Stakes | None:
    history = History(match.league)
    home, away = history.club(match.home_id).coach, history.club(match.away_id).coach
    if not (home and away) or home == away:
        return None

    def stake(coach: Coach, rival: Coach) -> Stake:
        ours, theirs = history.ratings.of(coach), history.ratings.of(rival)
        scores = () if match.stage == Stage.FRIENDLY else (1, 0.5, 0)
        return Stake(coach, round(ours), [round(change(ours, theirs, each)) for each in scores])

    met = [each for each in history.results if (each.own.coach, each.other.coach) == (home, away)]
    return Stakes(stake(home, away), stake(away, home), win_record(met), met[-1] if met else None)
