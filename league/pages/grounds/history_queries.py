"""A ground's ledger, told with the matches and seasons that it belongs to."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from django.db.models import Q, QuerySet

from league.core.ledger import standing
from league.core.rules.cause_kinds import CauseKind
from league.rulebooks.rules.base import TRACKS, UNUSABLE, Track
from matches.models import Season
from matches.rules.history.results import versus
from matches.rules.log.flow import Finished
from matches.rules.log.records import Record
from pitches.models import Ground, PitchEntry
from pitches.rules.levels import Levels
from pitches.rules.story import HistoryStep, Occasion, TrackChange, of_track, steps

# How many changes the chart shows unless more are asked for, and at most.
LATEST = 40
MOST = 2000
PAGE = 12

_MATCH = "cause__event__match"
_CHANGE = ("account", "before", "after", "op", "beneath", "note")
_OCCASION = ("cause_id", "effective_at", "cause__kind", "cause__words", "cause__author_name")
_FIXTURE = (f"{_MATCH}__home__name", f"{_MATCH}__away__name", f"{_MATCH}__season_id")


class SeasonStart(NamedTuple):
    pk: int
    name: str
    at: datetime


def season_starts(league_id: int) -> list[SeasonStart]:
    seasons = Season.objects.filter(league_id=league_id).values_list("pk", "name", "started_at")
    return [SeasonStart(*season) for season in seasons]


class Told(NamedTuple):
    steps: list[HistoryStep]
    # The levels before the first step.
    opening: Levels


@dataclass
class PitchHistory:
    """The changes of a ground: of one season or all of them, of one track or all four."""

    ground: Ground
    seasons: list[SeasonStart]
    season: SeasonStart | None = None
    track: Track | None = None
    everything: bool = False

    @property
    def most(self) -> int:
        return MOST if self.everything or self.season else LATEST

    @property
    def cut_short(self) -> bool:
        return len(self._latest) > self.most

    @cached_property
    def charted(self) -> Told:
        told = self._tell(self._latest[: self.most])
        shown = [self.track] if self.track else TRACKS
        return Told(told.steps, {track: told.opening[track] for track in shown if told.steps})

    def page(self, number: int) -> tuple[list[HistoryStep], bool]:
        """One page of the table, newest first, and whether there are older changes."""
        found = self.charted.steps[::-1]
        if self.cut_short and number * PAGE >= len(found):
            # Past the chart. A step has at most one row for each track, or little more.
            rows = list(self._rows()[: (number * PAGE + 2) * len(TRACKS)])
            found = self._tell(rows).steps[::-1]
        return found[(number - 1) * PAGE : number * PAGE], len(found) > number * PAGE

    @cached_property
    def _latest(self) -> list[Any]:
        return list(self._rows()[: self.most + 1])

    def _rows(self) -> QuerySet[Any, Any]:
        # A new pitch sets tracks that are at 0 already, which is no news.
        wanted = Q(owner=self.ground, cause__stands=True) & ~Q(op="set", before=0, after=0)
        if self.track:
            closing = Q(before=UNUSABLE) | Q(after=UNUSABLE) | Q(cause__kind=CauseKind.NEW_PITCH)
            wanted &= Q(account=self.track) | closing
        if self.season:
            wanted &= self._during(self.season)
        rows = PitchEntry.objects.filter(wanted).order_by("-effective_at", "-id")
        return rows.values_list(*_CHANGE, *_OCCASION, *_FIXTURE, "cause__event__body")

    def _during(self, season: SeasonStart) -> Q:
        """A match belongs to its own season whenever it was played; the rest goes by date."""
        place = self.seasons.index(season)
        between_matches = Q(cause__event=None)
        if place:
            between_matches &= Q(effective_at__gte=season.at)
        for following in self.seasons[place + 1 : place + 2]:
            between_matches &= Q(effective_at__lt=following.at)
        return Q(**{f"{_MATCH}__season_id": season.pk}) | between_matches

    def _tell(self, newest_first: list[Any]) -> Told:
        names = {season.pk: season.name for season in self.seasons}
        starts = [season.at for season in self.seasons]
        rows = []
        for row in reversed(newest_first):
            cause_id, at, kind, words, author, home, away, season_id, body = row[len(_CHANGE) :]
            if season_id is None and self.seasons:
                season_id = self.seasons[max(bisect_right(starts, at) - 1, 0)].pk
            match, season = versus(home, away) if home else "", names.get(season_id, "")
            ends = False
            if body:
                record = msgspec.json.decode(body, type=Record)
                words, ends = record.title, any(isinstance(e, Finished) for e in record.effects)
            occasion = Occasion(cause_id, at, kind, words, author, match, season, ends)
            rows.append((occasion, TrackChange(*row[: len(_CHANGE)])))
        if not rows:
            return Told([], {})
        opening = {change.track: change.before for _, change in reversed(rows)}
        still = self._levels_at(rows[-1][0].at, (t for t in TRACKS if t not in opening))
        ruined = [track for track, level in still.items() if level == UNUSABLE]
        told = steps(rows, ruined)
        return Told(of_track(told, self.track) if self.track else told, opening | still)

    def _levels_at(self, when: datetime, tracks: Iterable[Track]) -> dict[Track, int]:
        if not self.season:
            return {track: self.ground.levels[track] for track in tracks}
        before = standing(self.ground).filter(effective_at__lte=when)
        return {
            track: before.filter(account=track).values_list("after", flat=True).last() or 0
            for track in tracks
        }
