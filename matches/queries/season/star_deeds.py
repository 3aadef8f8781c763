"""What star players have done. They are on no roster and have no ledger, so it is in the logs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec
from django.db.models import Q, QuerySet

from league.core.models import League
from matches.models import Event, Match, Season, Status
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
        return ", ".join(name.counted(count) for count, name in done if count)


def star_records(league: League, season: Season | None = None) -> list[StarRecord]:
    """Each star of the matches that count and are not live, those with the most deeds first."""
    matches = Match.objects.filter(league=league, counts=True).exclude(status=Status.LIVE)
    if season:
        matches = matches.filter(season=season)
    stars = _summed(_hirings(matches))
    return sorted(stars, key=lambda star: (-star.deeds.total(), -star.matches, star.name))


def _hirings(matches: QuerySet[Match]) -> Iterable[StarRecord]:
    """A record for each time that a star was hired."""
    events = Event.objects.filter(cause__stands=True)
    is_start = Q(ground__isnull=False) | Q(match__ground=None)
    starts = events.filter(_HAS_STAR, is_start, match__in=matches)
    bodies = events.filter(_HAS_STAR | _NAMES_GUEST, match__in=starts.values("match"))
    hired: dict[tuple[int, Side, int], StarRecord] = {}
    deeds: list[tuple[int, Deed]] = []
    for match, body in bodies.order_by("pk").values_list("match", "body"):
        for effect in msgspec.json.decode(body, type=Record).effects:
            if isinstance(effect, Deed):
                deeds.append((match, effect))
            elif isinstance(effect, Started):
                for side, team, person in _stars_of(effect):
                    # Only a star from the list has a profile.
                    star = StarRecord(person.name, not person.av, Counter([team]))
                    hired[match, side, person.serial] = star
    for match, deed in deeds:
        if doer := hired.get((match, deed.side, deed.serial)):
            doer.deeds[deed.kind] += deed.count
    return hired.values()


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
