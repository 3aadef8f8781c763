"""Fixtures as the pages list them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import F, Max, QuerySet
from django.utils import timezone

from league.core.models import League
from matches.models import Match, Season, Stage, Status
from matches.queries.season.venues import Grounds, Venue
from matches.rules.season.bracket import name_of


@dataclass(frozen=True)
class FixtureLine:
    """What `seasons/_fixture.html` shows of a match."""

    match: Match
    home: str
    away: str
    venue: Venue
    today: date

    def __repr__(self) -> str:
        """All that it shows, and no id: a preview is known by this."""
        match = self.match
        when = (match.round, match.deadline, match.status)
        return repr((self.home, self.away, self.score, self.ending, when, self.venue))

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
) -> list[FixtureLine]:
    """One query, and one for the grounds unless they are given. `matches` may be sliced."""
    named: Any = matches.annotate(home_name=F("home__name"), away_name=F("away__name"))
    grounds, today = grounds or Grounds(league), timezone.localdate(timezone=league.zone)
    return [
        FixtureLine(each, each.home_name, each.away_name, grounds.venue(each), today)
        for each in named
    ]


def return_fixture(match: Match) -> Match | None:
    """The same two teams the other way round, if that is still to be played."""
    if match.stage != Stage.LEAGUE:
        return None
    unplayed = match.season.matches.filter(stage=Stage.LEAGUE, status=Status.SCHEDULED)
    return unplayed.filter(home=match.away_id, away=match.home_id).order_by("round").first()


def round_deadlines(season: Season) -> dict[int, date]:
    """The latest of each round that has any."""
    dated = season.matches.filter(round__isnull=False, deadline__isnull=False)
    rounds = dated.exclude(status=Status.CANCELLED).order_by().values_list("round")
    return dict(rounds.annotate(Max("deadline")))


def byes(season: Season, rounds: Collection[int]) -> dict[int, list[str]]:
    """By round, the teams that sit it out while their division plays."""
    entries = season.entries.filter(withdrawal=None).order_by("team__name__alphabetical")
    teams = list(entries.values_list("team", "team__name", "division", "first_round"))
    drawn = season.matches.filter(stage=Stage.LEAGUE, round__in=rounds)
    busy: dict[int, set[int]] = defaultdict(set)
    for round, *pair in drawn.exclude(status=Status.CANCELLED).values_list("round", "home", "away"):
        busy[round or 0].update(pk for pk in pair if pk)
    resting = {}
    for round, playing in busy.items():
        entered = [(pk, name, division) for pk, name, division, first in teams if first <= round]
        active = {division for pk, _, division in entered if pk in playing}
        resting[round] = [name for pk, name, at in entered if at in active and pk not in playing]
    return resting
