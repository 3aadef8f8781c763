"""Every match that was played on a ground, and every change to a pitch."""

from collections import Counter
from typing import Any

from league.core.models import League
from league.core.rules.cause_kinds import CauseKind
from league.teams.models import PlayerEntry
from matches.models import Match, Status
from matches.rules.history.grounds import Hosted, PitchChange
from matches.rules.history.results import versus
from pitches.models import PitchEntry


def hosted_matches(league: League) -> list[Hosted]:
    """Those in which nothing lasted are left out."""
    died = PlayerEntry.objects.filter(league=league, account="dead", amount=1, cause__stands=True)
    deaths = Counter(died.values_list("cause__event__match", flat=True))
    played = Match.objects.filter(
        league=league, status=Status.PLAYED, counts=True, source__in=("live", "paper")
    )
    rows = (
        played.exclude(ground=None)
        .order_by("started_at", "pk")
        .values_list(
            *("id", "ground__name", "ground__team", "ground__left_by", "started_at", "winner"),
            *("home", "home__name", "away__name", "home_td", "away_td", "home_cas", "away_cas"),
            named=True,
        )
    )
    return [_hosted(row, deaths[row[0]]) for row in rows]


def _hosted(row: Any, deaths: int) -> Hosted:
    return Hosted(
        match_id=row.id,
        name=versus(row.home__name, row.away__name),
        ground=row.ground__name,
        started_at=row.started_at,
        home=row.home__name,
        at_home=row.home in (row.ground__team, row.ground__left_by),
        home_won=row.winner == "home",
        touchdowns=row.home_td + row.away_td,
        casualties=row.home_cas + row.away_cas,
        deaths=deaths,
    )


def pitch_changes(league: League) -> list[PitchChange]:
    entries = PitchEntry.objects.filter(league=league, cause__stands=True)
    rows = entries.order_by("effective_at", "pk").values_list(
        *("owner__name", "effective_at", "account", "op", "before", "after"),
        *("cause__event__match", "cause__kind"),
    )
    changes = []
    for ground, at, track, op, before, after, match, kind in rows:
        wear = max(after - before, 0) if match and op == "add" else 0
        changes.append(
            PitchChange(ground, at, track, after, wear, match, kind == CauseKind.NEW_PITCH)
        )
    return changes
