from collections import Counter, defaultdict

from league.teams.rules.redrafts import SeasonRecord
from matches.models import Season, Status
from matches.models.fixtures import OF_THE_SEASON
from matches.rules.sides import SIDES


def season_records(season: Season) -> dict[int, SeasonRecord]:
    """Each team's record.

    A friendly or a cup tie is only played, and a forfeit is nothing to its giver.
    """
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    for match in season.matches.filter(status=Status.PLAYED, counts=True):
        for side, team in zip(SIDES, (match.home_id, match.away_id), strict=True):
            if match.source == "forfeit" and match.conceded in (side, "both"):
                continue
            tallies[team]["played"] += 1
            if match.stage in OF_THE_SEASON:
                tallies[team]["won"] += match.winner == side
                tallies[team]["drawn"] += not (match.winner or match.conceded)
    return {team: SeasonRecord(**tally) for team, tally in tallies.items()}
