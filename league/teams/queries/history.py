"""Statements, careers and graves, read from the ledgers."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from league.core.ledger import standing
from league.core.models import Cause, League, LedgerOwner
from league.core.rules.words import counted, gold, signed
from league.teams.models import SKILL, Player, PlayerEntry, Players

COUNTED = {
    "completions": ("completion", ""),
    "touchdowns": ("touchdown", ""),
    "interceptions": ("interception", ""),
    "casualties": ("casualty caused", "casualties caused"),
    "mvps": ("Most Valuable Player award", ""),
    "spp": ("star player point", ""),
    "spp_spent": ("point spent", "points spent"),
    "throws": ("team-mate thrown", "team-mates thrown"),
    "landings": ("safe landing", ""),
    "seasons": ("season played", "seasons played"),
    "niggles": ("niggling injury", "niggling injuries"),
}
# What it means when a flag goes off, and on.
FLAGS = {
    "hired": ("", "Joins the team"),
    "journeyman": ("Hired for good", "Journeyman"),
    "missing": ("Fit again", "Misses the next match"),
    "resting": ("Back from his retirement", "Out for the rest of the season"),
    "captain": ("No longer the Team Captain", "Team Captain"),
    "dead": ("Alive after all", "Dies"),
    "gone": ("Back on the roster", "Leaves the roster"),
}


class Episode(NamedTuple):
    cause: Cause
    changes: list[str]


class Departure(NamedTuple):
    player: Player
    # The row that killed him or sent him away.
    row: PlayerEntry


def newest_first(owner: LedgerOwner, *accounts: str) -> QuerySet[Any]:
    return standing(owner, *accounts).reverse().select_related("cause")


def episodes(rows: Iterable[PlayerEntry]) -> list[Episode]:
    """A player's rows, newest first, gathered by cause and put into words."""
    found = []
    for cause, group in groupby(rows, lambda row: row.cause):
        own = list(group)[::-1]
        notes = [row.note for row in own if row.account != "improvements"]
        changes = filter(None, [*notes, *map(_in_words, own)])
        found.append(Episode(cause, list(dict.fromkeys(changes))))
    return found


def _in_words(row: PlayerEntry) -> str:
    account, change = row.account, row.change
    if account in row.owner.words.stats:
        rule = row.owner.words.stat(account)
        before, after = rule.write(row.before), rule.write(row.after)
        return f"{rule.name} {f'{before} to {after}' if change else f'stays at {after}'}"
    if not change:
        return ""
    if account in COUNTED:
        return ("+" if change > 0 else "-") + counted(abs(change), *COUNTED[account])
    if account in FLAGS:
        return FLAGS[account][row.after]
    if account.startswith(SKILL):
        return f"{'Gains' if row.after else 'Loses'} {account.removeprefix(SKILL)}"
    return f"Value {signed(change)} to {gold(row.after)}" if account == "value" else ""


def departed(players: Players, *accounts: str) -> QuerySet[Any]:
    """These players, the latest to leave first. `departures` reads a page of them."""
    rows = PlayerEntry.objects.filter(
        owner=OuterRef("pk"), account__in=accounts, after=1, cause__stands=True
    )
    latest = rows.order_by("-effective_at", "-pk")[:1]
    return (
        players.filter(hired=True)
        .annotate(row=Subquery(latest.values("pk")), left=Subquery(latest.values("effective_at")))
        .select_related("team")
        .order_by("-left", "-pk")
    )


def graves(league: League, places: range) -> list[Departure]:
    """The dead at these places, counted from the latest death."""
    deaths = PlayerEntry.objects.filter(account="dead", after=1, cause__stands=True)
    at = OuterRef("effective_at")
    later = Q(effective_at__gt=at) | Q(effective_at=at, pk__gt=OuterRef("pk"))
    again = deaths.filter(later, owner=OuterRef("owner"))
    last = deaths.filter(~Exists(again), league=league, owner__dead=True, owner__hired=True)
    rows = last.select_related("cause", "owner__team").order_by("-effective_at", "-pk")
    return [Departure(row.owner, row) for row in rows[places.start : places.stop]] if places else []


def departures(page: Iterable[Any]) -> list[Departure]:
    players = list(page)
    rows = PlayerEntry.objects.select_related("cause").in_bulk([each.row for each in players])
    return [Departure(player, rows[player.row]) for player in players if player.row]
