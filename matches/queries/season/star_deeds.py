"""What star players have done. They are on no roster and have no ledger, so it is in the logs."""

from collections import Counter, defaultdict
from typing import NamedTuple

import msgspec
from django.db.models import Q

from league.core.models import League
from matches.models import Event, Season
from matches.rules.log.flow import Started
from matches.rules.log.records import Record
from matches.rules.log.teams import Deed
from matches.rules.play.guests import star_key
from matches.rules.sides import SIDES, Side

# Only to spare decoding every event: a team sheet with a star, and the serial of a guest.
_HAS_STAR, _NAMES_GUEST = Q(body__contains='"role":"star"'), Q(body__contains='"serial":-')


class StarRecord(NamedTuple):
    name: str
    typed_in: bool
    teams: Counter[str]
    deeds: Counter[str]

    @property
    def matches(self) -> int:
        return self.teams.total()


def star_records(league: League, season: Season | None = None) -> list[StarRecord]:
    """Of each star who has played in a match that counts, those with the most deeds first."""
    events = Event.objects.filter(league=league, cause__stands=True)
    starts = events.filter(_HAS_STAR, match__counts=True)
    starts = starts.filter(match__season=season) if season else starts
    bodies = events.filter(_HAS_STAR | _NAMES_GUEST, match__in=starts.values("match"))
    stars: dict[str, StarRecord] = {}
    hired: dict[tuple[int, Side, int], StarRecord] = {}
    done: dict[tuple[int, Side, int], Counter[str]] = defaultdict(Counter)
    for match, body in bodies.order_by("pk").values_list("match", "body"):
        for effect in msgspec.json.decode(body, type=Record).effects:
            if isinstance(effect, Deed):
                done[match, effect.side, effect.serial][effect.kind] += effect.count
            for side in SIDES if isinstance(effect, Started) else ():
                sheet = effect.setting.teams[side]
                for person in (each for each in sheet.people if each.role == "star"):
                    key = star_key(person.name)
                    was = stars.get(key) or StarRecord(person.name, True, Counter(), Counter())
                    # One with no Armour was typed in. His name on the list wins over that.
                    stars[key] = (
                        was._replace(name=person.name, typed_in=False) if person.av else was
                    )
                    was.teams[sheet.name] += 1
                    hired[match, side, person.serial] = was
    for who, star in hired.items():
        star.deeds.update(done[who])
    return sorted(stars.values(), key=lambda star: (-star.deeds.total(), -star.matches, star.name))
