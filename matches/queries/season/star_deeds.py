"""What star players have done. They are on no roster and have no ledger, so it is in the logs."""

from collections import Counter
from dataclasses import dataclass, field

import msgspec
from django.db.models import Q

from league.core.models import League
from league.core.rules.words import counted
from matches.models import Event, Season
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
    """Of each star who has played in a match that counts, those with the most deeds first."""
    events = Event.objects.filter(league=league, cause__stands=True)
    starts = events.filter(_HAS_STAR, match__counts=True)
    starts = starts.filter(match__season=season) if season else starts
    bodies = events.filter(_HAS_STAR | _NAMES_GUEST, match__in=starts.values("match"))
    stars: dict[str, StarRecord] = {}
    hired: dict[tuple[int, Side, int], StarRecord] = {}
    deeds: list[tuple[int, Deed]] = []
    for match, body in bodies.order_by("pk").values_list("match", "body"):
        for effect in msgspec.json.decode(body, type=Record).effects:
            if isinstance(effect, Deed):
                deeds.append((match, effect))
            for side, team, person in _stars_of(effect) if isinstance(effect, Started) else ():
                star = stars.setdefault(star_key(person.name), StarRecord(person.name))
                # Only one from the list has a profile.
                if person.av:
                    star.name, star.typed_in = person.name, False
                star.teams[team] += 1
                hired[match, side, person.serial] = star
    for match, deed in deeds:
        if doer := hired.get((match, deed.side, deed.serial)):
            doer.deeds[deed.kind] += deed.count
    return sorted(stars.values(), key=lambda star: (-star.deeds.total(), -star.matches, star.name))


def _stars_of(start: Started) -> list[tuple[Side, str, Person]]:
    sheets = ((side, start.setting.teams[side]) for side in SIDES)
    return [(s, sheet.name, p) for s, sheet in sheets for p in sheet.people if p.role == "star"]
