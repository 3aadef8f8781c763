from collections import Counter, defaultdict

from league.teams.models import PlayerEntry
from league.teams.rules.redrafts import SeasonRecord
from matches.models import Season, Status
from matches.models.fixtures import OF_THE_SEASON
from matches.rules.sides import SIDES


def season_records(season: Season) -> dict[int, SeasonRecord]:
    """The record of each team that took part, in the season's own fixtures alone.

    A forfeit is nothing to the team that gave it.
    """
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    for match in season.matches.filter(status=Status.PLAYED, counts=True):
        for side, team in zip(SIDES, (match.home_id, match.away_id), strict=True):
            if match.source == "forfeit" and match.conceded in (side, "both"):
                continue
            tally = tallies[team]
            if match.stage in OF_THE_SEASON:
                tally["played"] += 1
                if match.winner == side:
                    tally["won"] += 1
                elif not (match.winner or match.conceded):
                    tally["drawn"] += 1
    return {team: SeasonRecord(**tally) for team, tally in tallies.items()}


def players_of(season: Season) -> set[int]:
    """The ids of the players who played in any of its matches that count."""
    rows = PlayerEntry.objects.filter(
        account="matches", cause__stands=True, cause__event__match__season=season
    )
    return set(rows.values_list("owner", flat=True))
