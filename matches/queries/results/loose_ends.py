"""What corrections have left unsettled. Each is derived, so it goes as soon as it is mended."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from django.db.models import Exists, F, OuterRef
from django.urls import reverse

from league.core.models import League
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.words import counted, gold, listed
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.models import PlayerEntry, Team, TeamEntry
from league.teams.queries.chores import unearned_by
from league.teams.queries.market import excesses
from league.teams.queries.value import rosters
from pitches.models import PitchEntry


class LooseEnd(NamedTuple):
    kind: Literal["debt", "unearned", "excess", "purchase"]
    # A whole sentence that names the team.
    words: str
    # The page on which the commissioner settles it, and the words of the button that leads there.
    url: str
    button: str


def loose_ends(league: League) -> list[LooseEnd]:
    """In the same few queries for any league. `playoff_troubles` has those of a bracket."""
    rules = current_rules(league)

    def page(name: str, pk: int) -> str:
        return reverse(name, args=[league.slug, pk])

    ends = []
    teams = list(Team.objects.filter(league=league, retired=False))
    players = rosters(teams)
    for team in teams:
        if team.owed:
            words = (
                f"{team} owe {gold(team.owed)} gold that they had already spent. "
                "Their next winnings pay it off, unless you adjust their treasury."
            )
            ends.append(LooseEnd("debt", words, page("adjust_team", team.pk), "Adjust"))
        for player in players[team.pk]:
            if extra := unearned_by(player, rules):
                words = (
                    f"{player} of {team} has {counted(extra, 'improvement')} more than his "
                    f"{counted(player.spp, 'star player point')} can earn."
                )
                url = page("settle_improvement", player.pk)
                ends.append(LooseEnd("unearned", words, url, "Settle"))
        if over := excesses(team, players[team.pk], rules):
            url = page("team", team.pk) + "#roster"
            ends.append(LooseEnd("excess", f"{team} have {listed(over)}.", url, "See the roster"))
    return ends + [
        LooseEnd("purchase", words, page("settle_purchase", cause_id), "Settle")
        for cause_id, words in groundless_purchases(league, rules)
    ]


def groundless_purchases(league: League, rules: Rules) -> Iterator[tuple[int, str]]:
    """The cause of each purchase that could not be made as the matches now stand, and why not."""

    def bought(ledger: Any, kind: CauseKind, **which: object) -> Any:
        rows = ledger.objects.filter(cause__league=league, cause__kind=kind, **which)
        return rows.filter(cause__stands=True, cause__allowance=None).select_related("cause")

    for row in bought(TeamEntry, CauseKind.PURCHASE, account="free_recruits", before=0):
        yield row.cause_id, f"{row.cause}: but they no longer killed anybody to raise."
    lost = PlayerEntry.objects.filter(owner=OuterRef("owner"), account="spp", cause__stands=False)
    needed = rules.prices.ex_pro_spp
    for row in bought(
        PlayerEntry, CauseKind.PURCHASE, account="gone", owner__spp__lt=needed
    ).filter(Exists(lost)):
        yield row.cause_id, f"{row.cause}: but he no longer has {needed} star player points."
    for row in bought(PitchEntry, CauseKind.REPAIR, before__lt=-F("amount")):
        left = f"{row.account.title()} now stood at {row.before} on that day"
        yield row.cause_id, f"{row.cause}: but {left}."
