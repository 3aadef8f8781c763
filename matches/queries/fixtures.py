"""Fixtures as the pages list them."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone

from league.core.models import League
from matches.models import Match, Stage, Status
from matches.queries.venues import Grounds, Venue
from matches.rules.season.bracket import name_of


@dataclass(frozen=True)
class Line:
    """What `seasons/_fixture.html` shows of a match."""

    match: Match
    home: str
    away: str
    venue: Venue
    today: date

    @property
    def unplayed(self) -> bool:
        return self.match.status == Status.SCHEDULED

    @property
    def overdue(self) -> bool:
        return self.unplayed and (self.match.deadline or self.today) < self.today

    @property
    def score(self) -> str:
        begun = self.match.status not in (Status.SCHEDULED, Status.CANCELLED)
        return f"{self.match.home_td}–{self.match.away_td}" if begun else ""

    @property
    def occasion(self) -> str:
        """What kind of match it is, unless it is an ordinary one of the league."""
        match = self.match
        if match.stage == Stage.FRIENDLY:
            return "Friendly that counts" if match.counts else "Friendly"
        if match.stage == Stage.PLAYOFF:
            return "Play-off" if match.tie is None else name_of(match.tie)
        return ""

    @property
    def ending(self) -> str:
        """How it was decided, where the score does not tell."""
        match, names = self.match, {"home": self.home, "away": self.away}
        if match.conceded == "both":
            return "Double forfeit"
        if match.conceded:
            verb = "forfeited" if match.source == "forfeit" else "conceded"
            return f"{names[match.conceded]} {verb}"
        if match.winner and match.home_td == match.away_td:
            return f"{names[match.winner]} won the shoot-out"
        return ""


def fixture_lines(
    league: League, matches: QuerySet[Match], grounds: Grounds | None = None
) -> list[Line]:
    """One query, and one for the grounds unless they are given. `matches` may be sliced."""
    named: Any = matches.annotate(home_name=F("home__name"), away_name=F("away__name"))
    grounds, today = grounds or Grounds(league), timezone.localdate(timezone=league.zone)
    return [
        Line(each, each.home_name, each.away_name, grounds.venue(each), today) for each in named
    ]
