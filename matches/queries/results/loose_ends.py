"""What corrections have left unsettled. Each is derived, so it goes as soon as it is fixed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, cast

from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.models import League
from league.core.rules.cause_kinds import CauseKind
from league.core.todo import TodoItem
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import TRACK_NAMES, UNUSABLE, Track
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, PlayerEntry, Team, TeamEntry
from league.teams.queries.chores import unsettled
from league.teams.queries.value import rosters
from matches.queries.results.clashes import open_clashes
from pitches.models import PitchEntry


def loose_ends(league: League) -> list[TodoItem]:
    """The league's loose ends, in a few queries. `playoff_troubles` has those of a bracket."""
    teams = list(Team.objects.filter(league=league, retired=False))
    return loose_ends_of(league, teams, rosters(teams), current_rules(league))


def loose_ends_of(
    league: League, teams: Sequence[Team], players: Mapping[int, Sequence[Player]], rules: Rules
) -> list[TodoItem]:
    ends = [end for team in teams for end in unsettled(league, team, players[team.pk], rules)]
    purchases = [
        TodoItem("purchase", words, league.page("settle_purchase", pk), _("Settle"))
        for pk, words in groundless_purchases(league, rules)
    ]
    return [*(end.for_commissioner for end in ends), *purchases, *_clashes(league)]


def _clashes(league: League) -> Iterator[TodoItem]:
    for match, group in groupby(open_clashes(league), attrgetter("match")):
        clashes = list(group)
        words = " ".join([f"{match}.", *(clash.words for clash in clashes)])
        yield TodoItem("clash", words, league.page("settle_clash", clashes[0]), _("Settle"))


def _bought(ledger: Any, league: League, kind: CauseKind) -> QuerySet[Any]:
    rows: QuerySet[Any] = ledger.objects.filter(cause__league=league, cause__kind=kind)
    return rows.filter(cause__stands=True, cause__allowance=None).select_related("cause")


def _raised_from_nobody(league: League) -> QuerySet[TeamEntry]:
    return _bought(TeamEntry, league, CauseKind.PURCHASE).filter(account="free_recruits", before=0)


def _retired_too_soon(league: League, needed: int) -> QuerySet[PlayerEntry]:
    lost = PlayerEntry.objects.filter(owner=OuterRef("owner"), account="spp", cause__stands=False)
    rows = _bought(PlayerEntry, league, CauseKind.PURCHASE)
    return rows.filter(Exists(lost), account="gone", owner__spp__lt=needed)


def _repaired_too_much(league: League) -> QuerySet[PitchEntry]:
    return _bought(PitchEntry, league, CauseKind.REPAIR).filter(before__lt=-F("amount"))


def groundless_purchases(league: League, rules: Rules) -> Iterator[tuple[int, str]]:
    """The cause of each purchase that could not be made as the matches now stand, and why not."""
    for raised in _raised_from_nobody(league):
        words = _("%(purchase)s: but they no longer killed anybody to raise.")
        yield raised.cause_id, words % {"purchase": raised.cause}
    for gone in _retired_too_soon(league, needed := rules.prices.ex_pro_spp):
        words = ngettext(
            "%(purchase)s: but he no longer has %(count)s star player point.",
            "%(purchase)s: but he no longer has %(count)s star player points.",
            needed,
        )
        yield gone.cause_id, words % {"purchase": gone.cause, "count": needed}
    for row in _repaired_too_much(league):
        words = _("%(purchase)s: but %(track)s now stood at %(level)s on that day.")
        yield row.cause_id, words % _about(row, row.before)
    for row in _bought(PitchEntry, league, CauseKind.PREPARATION).filter(after=UNUSABLE):
        words = _("%(purchase)s: but it now takes %(track)s to %(level)s.")
        yield row.cause_id, words % _about(row, row.after)


def _about(row: PitchEntry, level: int) -> dict[str, object]:
    return {"purchase": row.cause, "track": TRACK_NAMES[cast(Track, row.account)], "level": level}
