"""Statements, careers and graves, read from the ledgers."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from league.core.ledger import standing
from league.core.models import Cause, League, LedgerOwner
from league.core.rules.terms import term
from league.core.rules.words import gold, signed
from league.teams.models import SKILL, Player, PlayerEntry, Players

# What it means when a flag goes off, and on.
FLAGS = {
    "hired": ("", gettext_noop("Joins the team")),
    "journeyman": (gettext_noop("Hired permanently"), gettext_noop("Journeyman")),
    "missing": (gettext_noop("Fit again"), gettext_noop("Misses the next match")),
    "resting": (
        gettext_noop("Back from his retirement"),
        gettext_noop("Out for the rest of the season"),
    ),
    "captain": (gettext_noop("No longer the Team Captain"), gettext_noop("Team Captain")),
    "dead": (gettext_noop("Alive after all"), gettext_noop("Dies")),
    "gone": (gettext_noop("Back on the roster"), gettext_noop("Leaves the roster")),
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


def _amount(account: str, count: int) -> str:
    """Empty for an account that counts nothing worth telling."""
    phrases = {
        "completions": ngettext("%(count)s completion", "%(count)s completions", count),
        "touchdowns": ngettext("%(count)s touchdown", "%(count)s touchdowns", count),
        "interceptions": ngettext("%(count)s interception", "%(count)s interceptions", count),
        "casualties": ngettext("%(count)s casualty caused", "%(count)s casualties caused", count),
        "mvps": ngettext(
            "%(count)s Most Valuable Player award", "%(count)s Most Valuable Player awards", count
        ),
        "spp": ngettext("%(count)s star player point", "%(count)s star player points", count),
        "spp_spent": ngettext("%(count)s point spent", "%(count)s points spent", count),
        "throws": ngettext("%(count)s team-mate thrown", "%(count)s team-mates thrown", count),
        "landings": ngettext("%(count)s safe landing", "%(count)s safe landings", count),
        "seasons": ngettext("%(count)s season played", "%(count)s seasons played", count),
        "niggles": ngettext("%(count)s niggling injury", "%(count)s niggling injuries", count),
    }
    return phrases.get(account, "") % {"count": count}


def _in_words(row: PlayerEntry) -> str:
    account, change = row.account, row.change
    if account in row.owner.words.stats:
        rule = row.owner.words.stat(account)
        words = (
            _("%(stat)s %(before)s to %(after)s") if change else _("%(stat)s stays at %(after)s")
        )
        return words % {
            "stat": rule.name,
            "before": rule.write(row.before),
            "after": rule.write(row.after),
        }
    if not change:
        return ""
    if amount := _amount(account, abs(change)):
        return ("+" if change > 0 else "-") + amount
    if account in FLAGS:
        return _(FLAGS[account][row.after])
    if account.startswith(SKILL):
        words = _("Gains %(skill)s") if row.after else _("Loses %(skill)s")
        return words % {"skill": term(account.removeprefix(SKILL))}
    if account == "value":
        return _("Value %(change)s to %(gold)s") % {
            "change": signed(change),
            "gold": gold(row.after),
        }
    return ""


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
