"""What star players have done. They are on no roster and have no ledger, so it is in the logs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import msgspec
from django.db.models import Count, Max, Q, QuerySet, Sum

from league.core.models import League
from league.core.prepared import Prepared
from league.core.rules.words import counted
from matches.models import Event, Match, Season, Status
from matches.queries.log.page_cache import PageCache
from matches.rules.log.deeds import DEEDS
from matches.rules.log.flow import Started
from matches.rules.log.records import Record
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import Deed, DeedKind
from matches.rules.play.guests import star_key
from matches.rules.sides import SIDES, Side

# Only to spare decoding every event: a team sheet with a star, and the serial of a guest.
_HAS_STAR, _NAMES_GUEST = Q(body__contains='"role":"star"'), Q(body__contains='"serial":-')


@dataclass
class StarRecord:
    name: str
    # True until he has once been hired from the list.
    typed_in: bool = True
    # His matches for each.
    teams: Counter[str] = field(default_factory=Counter)
    deeds: Counter[DeedKind] = field(default_factory=Counter)

    @property
    def matches(self) -> int:
        return self.teams.total()

    @property
    def told(self) -> str:
        done = ((self.deeds[kind], name) for kind, name in DEEDS.items())
        return ", ".join(counted(count, name.one, name.many) for count, name in done if count)


def star_records(league: League, season: Season | None = None) -> list[StarRecord]:
    """Of each star in the matches that count and are not live, those with the most deeds first."""
    stamps = {pk: stamp for pk, *stamp in _changes_by_season(league)}
    seasons = PageCache(league).remember_each("stars", stamps, _by_season)
    wanted = (
        each for pk, each in zip(stamps, seasons, strict=True) if not season or season.pk == pk
    )
    stars = _summed(chain.from_iterable(wanted))
    return sorted(stars, key=lambda star: (-star.deeds.total(), -star.matches, star.name))


@Prepared
def _changes_by_season(league: League) -> QuerySet[Match, Any]:
    matches = Match.objects.filter(league=league, counts=True, last_event__gt=0)
    matches = matches.exclude(status=Status.LIVE).order_by("season")
    return matches.values_list("season").annotate(Count("pk"), Sum("last_event"), Max("started_at"))


@Prepared
def _logs_with_stars(season_ids: list[int]) -> QuerySet[Event, tuple[int, int, str]]:
    events = Event.objects.filter(cause__stands=True).exclude(match__status=Status.LIVE)
    starts = events.filter(
        _HAS_STAR,
        Q(ground__isnull=False) | Q(match__ground=None),
        match__counts=True,
        match__season__in=season_ids,
    )
    bodies = events.filter(_HAS_STAR | _NAMES_GUEST, match__in=starts.values("match"))
    return bodies.order_by("pk").values_list("match__season", "match", "body")


def _by_season(season_ids: list[int]) -> Iterable[list[StarRecord]]:
    found: dict[int, list[StarRecord]] = {pk: [] for pk in season_ids}
    hired: dict[tuple[int, Side, int], StarRecord] = {}
    deeds: list[tuple[int, Deed]] = []
    for season, match, body in _logs_with_stars(season_ids):
        for effect in msgspec.json.decode(body, type=Record).effects:
            if isinstance(effect, Deed):
                deeds.append((match, effect))
            for side, team, person in _stars_of(effect) if isinstance(effect, Started) else ():
                # Only one from the list has a profile.
                star = StarRecord(person.name, not person.av, Counter([team]))
                hired[match, side, person.serial] = star
                found[season].append(star)
    for match, deed in deeds:
        if doer := hired.get((match, deed.side, deed.serial)):
            doer.deeds[deed.kind] += deed.count
    return map(_summed, found.values())


def _summed(records: Iterable[StarRecord]) -> list[StarRecord]:
    stars: dict[str, StarRecord] = {}
    for record in records:
        star = stars.setdefault(star_key(record.name), StarRecord(record.name))
        if not record.typed_in:
            star.name, star.typed_in = record.name, False
        star.teams += record.teams
        star.deeds += record.deeds
    return list(stars.values())


def _stars_of(start: Started) -> list[tuple[Side, str, Person]]:
    sheets = ((side, start.setting.teams[side]) for side in SIDES)
    return [(s, sheet.name, p) for s, sheet in sheets for p in sheet.people if p.role == "star"]
