"""Fixtures as the pages list them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from heapq import merge
from math import inf

from django.db.models import Exists, F, Max, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.models import League
from league.teams.models import Team
from matches.models import Event, Match, Season, Stage, Status
from matches.models.fixtures import BESIDE_THE_LEAGUE
from matches.queries.season.nights import day_and_time, still_to_come
from matches.queries.season.seasons import newest_first
from matches.queries.season.venues import Grounds, Venue
from matches.rules.season.bracket import name_of
from matches.rules.sides import Side


@dataclass(frozen=True)
class FixtureLine:
    """What `seasons/_fixture.html` shows of a match."""

    match: Match
    home: str
    away: str
    venue: Venue
    today: date
    zone: tzinfo = UTC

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
        late = (self.match.deadline or self.today) < self.today
        return late and self.unplayed and not self.match.is_challenge

    def names_from(self, side: Side) -> tuple[str, str]:
        """That side's name, and then its opponent's."""
        return (self.home, self.away) if side == "home" else (self.away, self.home)

    def _coming(self, moment: datetime | None) -> datetime | None:
        if moment is None or not self.unplayed:
            return None
        return still_to_come(moment.astimezone(self.zone), timezone.now(), self.zone)

    @property
    def agreed(self) -> datetime | None:
        return self._coming(self.match.agreed_for)

    @property
    def is_today(self) -> bool:
        return bool(self.agreed and self.agreed.date() <= self.today)

    @property
    def proposal(self) -> str:
        """What is waiting for an answer, if anything."""
        match, when = self.match, self._coming(self.match.proposed_for)
        if not (self.unplayed and match.proposer_id and (when or match.is_challenge)):
            return ""
        asks, asked = self.names_from("home" if match.proposer_id == match.home_id else "away")
        if when is None:
            return _("%(team)s challenge %(opponent)s.") % {"team": asks, "opponent": asked}
        if match.is_challenge:
            return _("%(team)s challenge %(opponent)s, on %(when)s.") % {
                "team": asks,
                "opponent": asked,
                "when": day_and_time(when),
            }
        return _("%(team)s propose %(when)s.") % {"team": asks, "when": day_and_time(when)}

    @property
    def score(self) -> str:
        begun = self.match.status not in (Status.SCHEDULED, Status.CANCELLED)
        return f"{self.match.home_td}–{self.match.away_td}" if begun else ""

    @property
    def occasion(self) -> str:
        """What kind of match it is, unless it is an ordinary one of the league."""
        match = self.match
        if match.stage == Stage.FRIENDLY:
            return _("Friendly that counts") if match.counts else _("Friendly")
        if match.stage == Stage.PLAYOFF:
            return _("Play-off") if match.tie is None else name_of(match.tie)
        return match.billing if match.stage in BESIDE_THE_LEAGUE else ""

    @property
    def ending(self) -> str:
        """How it was decided, where the score does not tell."""
        match, names = self.match, {"home": self.home, "away": self.away}
        if match.conceded == "both":
            return _("Double forfeit")
        if match.conceded:
            if match.source == "forfeit":
                return _("%(team)s forfeited") % {"team": names[match.conceded]}
            return _("%(team)s conceded") % {"team": names[match.conceded]}
        if match.winner and match.home_td == match.away_td:
            return _("%(team)s won the shoot-out") % {"team": names[match.winner]}
        return ""


def fixture_lines(
    league: League, matches: QuerySet[Match], grounds: Grounds | None = None
) -> list[FixtureLine]:
    """A line for each match, in one query and one for the grounds. `matches` may be sliced."""
    grounds, today = grounds or Grounds(league), timezone.localdate(timezone=league.zone)
    named = matches.annotate(home_name=F("home__name"), away_name=F("away__name"))
    return [
        FixtureLine(each, each.home_name, each.away_name, grounds.venue(each), today, league.zone)
        for each in named.select_related("competition")
    ]


def in_due_order(lines: list[FixtureLine]) -> list[FixtureLine]:
    """Agreed dates first. Then the league's by round, with a competition's among them by date."""

    def agreed(line: FixtureLine) -> float:
        return when.timestamp() if (when := line.agreed) else inf

    def due(line: FixtureLine) -> tuple[float, date]:
        undated = date.min if line.match.competition_id else date.max
        return agreed(line), line.match.deadline or undated

    by_round = sorted(
        lines, key=lambda line: (agreed(line), line.match.round or inf, line.match.pk)
    )
    beside = sorted((line for line in by_round if line.match.competition_id), key=due)
    return list(merge(beside, (x for x in by_round if not x.match.competition_id), key=due))


def proposals(league: League) -> QuerySet[Match]:
    waiting = Match.objects.filter(league=league, status=Status.SCHEDULED, proposer__isnull=False)
    of_this_season = waiting.filter(season=newest_first(league).values("pk")[:1])
    return of_this_season.order_by("proposed_for", "pk")


def declined_challenges(team: Team, since: datetime) -> QuerySet[Match]:
    """The team's challenges that somebody other than its coach has called off."""
    refusal = Event.objects.filter(
        match=OuterRef("pk"), number=OuterRef("last_event"), cause__recorded_at__gte=since
    ).exclude(cause__author=team.coach_id)
    off = Match.objects.filter(proposer=team, is_challenge=True, status=Status.CANCELLED)
    return off.filter(Exists(refusal)).select_related("home", "away")


def return_fixture(match: Match) -> Match | None:
    """The same two teams the other way round, if that is still to be played."""
    if match.stage != Stage.LEAGUE:
        return None
    unplayed = match.season.matches.filter(stage=Stage.LEAGUE, status=Status.SCHEDULED)
    return unplayed.filter(home=match.away_id, away=match.home_id).order_by("round").first()


def in_its_rounds(season: Season) -> QuerySet[Match]:
    """The matches whose round, if they have one, is a round of the season."""
    return season.matches.exclude(stage__in=BESIDE_THE_LEAGUE)


def last_round(season: Season) -> int:
    return in_its_rounds(season).aggregate(last=Max("round"))["last"] or 0


def round_deadlines(season: Season) -> dict[int, date]:
    """The latest of each round that has any."""
    dated = in_its_rounds(season).filter(round__isnull=False, deadline__isnull=False)
    rounds = dated.exclude(status=Status.CANCELLED).order_by().values_list("round")
    return dict(rounds.annotate(Max("deadline")))


def byes(season: Season, rounds: Collection[int]) -> dict[int, list[str]]:
    """The teams that sit out each round while their division plays."""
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
