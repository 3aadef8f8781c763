"""Who has scored, hurt, thrown and starred the most."""

from typing import NamedTuple

from django.db.models import Sum
from django.utils.translation import gettext_noop

from league.core.models import League
from league.core.rules.translation import Translated
from league.teams.models import Player, PlayerEntry
from matches.models import Season

BOARDS = Translated(
    {
        "spp": gettext_noop("Star player points"),
        "touchdowns": gettext_noop("Touchdowns"),
        "casualties": gettext_noop("Casualties"),
        "completions": gettext_noop("Completions"),
        "interceptions": gettext_noop("Interceptions"),
        "mvps": gettext_noop("Most Valuable Player"),
    }
)
PLACES = 10


class Leader(NamedTuple):
    # Those who are level share a rank.
    rank: int
    player: Player
    total: int


def leaders(league: League, season: Season | None = None) -> dict[str, list[Leader]]:
    """The best of each account. Opening values and adjustments count for all time only."""
    totals = _of_season(season) if season else _of_all_time(league)
    ids = {player_id for board in totals.values() for player_id, _ in board}
    players = Player.objects.select_related("team").in_bulk(ids)
    return {
        account: [
            Leader(1 + sum(other > total for _, other in board), players[player_id], total)
            for player_id, total in board
        ]
        for account, board in totals.items()
    }


def _best(league: League, account: str) -> list[tuple[int, int]]:
    players = Player.objects.filter(league=league, hired=True, **{f"{account}__gt": 0})
    return list(players.order_by(f"-{account}", "pk").values_list("pk", account)[:PLACES])


def _of_all_time(league: League) -> dict[str, list[tuple[int, int]]]:
    return {account: _best(league, account) for account in BOARDS}


def _of_season(season: Season) -> dict[str, list[tuple[int, int]]]:
    rows = PlayerEntry.objects.filter(
        cause__event__match__season=season, cause__stands=True, account__in=BOARDS
    )
    sums = rows.values_list("account", "owner").annotate(total=Sum("amount")).filter(total__gt=0)
    boards: dict[str, list[tuple[int, int]]] = {account: [] for account in BOARDS}
    for account, player_id, total in sums.order_by("-total", "owner_id"):
        boards[account].append((player_id, total))
    return {account: board[:PLACES] for account, board in boards.items()}
