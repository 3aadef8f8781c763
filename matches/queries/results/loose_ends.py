"""What corrections have left unsettled. Each is derived, so it goes as soon as it is mended."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, F, OuterRef

from league.core.models import League
from league.core.rules.cause_kinds import CauseKind
from league.core.todo import TodoItem
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.models import PlayerEntry, Team, TeamEntry
from league.teams.queries.chores import unsettled
from league.teams.queries.value import rosters
from pitches.models import PitchEntry


def loose_ends(league: League) -> list[TodoItem]:
    """In the same few queries for any league. `playoff_troubles` has those of a bracket."""
    rules = current_rules(league)
    teams = list(Team.objects.filter(league=league, retired=False))
    players = rosters(teams)
    ends = [end for team in teams for end in unsettled(league, team, players[team.pk], rules)]
    return [end.for_commissioner for end in ends] + [
        TodoItem("purchase", words, league.page("settle_purchase", pk), "Settle")
        for pk, words in groundless_purchases(league, rules)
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
