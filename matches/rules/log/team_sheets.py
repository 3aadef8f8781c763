"""The teams and the ground as they were when the match began."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from league.rulebooks.rules.base import STATS, TEMPERATE, Roof, Track
from league.rulebooks.rules.rosters import base_skill
from matches.rules.sides import BySide


class Stored(Struct, frozen=True, omit_defaults=True):
    """Part of the stored format: a later release may add a field with a default, and no more."""


PersonRole: TypeAlias = Literal[
    "player", "journeyman", "mercenary", "star", "risen", "assistant", "ex_pro", "part_timer"
]
# The serial of the one player whom a team may raise during a match. He gets his own as he signs.
RISEN = -50


class Person(Stored, frozen=True):
    # A player's serial in his team. Below 0: somebody who exists for this match only.
    serial: int
    name: str
    number: int = 0
    position: str = ""
    role: PersonRole = "player"
    # 0 where unknown: a star player who was typed in is only a name and a price.
    ma: int = 0
    st: int = 0
    ag: int = 0
    av: int = 0
    skills: tuple[str, ...] = ()
    niggles: int = 0
    spp: int = 0
    # 0 for one who cannot pass, and in an edition that has no such stat.
    pa: int = 0
    keywords: tuple[str, ...] = ()
    advancements: int = 0
    captain: bool = False

    def has(self, skill: str) -> bool:
        return any(base_skill(each) == skill for each in self.skills)

    @property
    def label(self) -> str:
        return f"#{self.number} {self.name}" if self.number else self.name

    @property
    def is_staff(self) -> bool:
        return self.role in ("assistant", "ex_pro", "part_timer")

    @property
    def on_roster(self) -> bool:
        return self.serial > 0 or self.serial == RISEN


def profile_of(source: Any) -> dict[str, Any]:
    """The fields of a `Person` that a position, a star or a player gives him."""
    stats: dict[str, Any] = {stat: getattr(source, stat) or 0 for stat in (*STATS, "pa")}
    return {**stats, "skills": tuple(source.skills), "keywords": tuple(source.keywords)}


class Bought(Stored, frozen=True):
    """An inducement."""

    name: str
    count: int
    gold: int
    gives: str = ""


class TeamSheet(Stored, frozen=True):
    name: str
    race: str = ""
    coach: str = ""
    value: int = 0
    treasury: int = 0
    fan_factor: int = 0
    rerolls: int = 0
    cheerleaders: int = 0
    assistant_coaches: int = 0
    ex_pro_coaches: int = 0
    apothecary: bool = False
    people: tuple[Person, ...] = ()
    # Those who miss this match through injury.
    sitting_out: tuple[Person, ...] = ()
    inducements: tuple[Bought, ...] = ()
    # How many serials the team gave out unknown to a phone with no signal, which had given the
    # same ones to its journeymen.
    signed_meanwhile: int = 0
    league: str = ""
    team_rules: tuple[str, ...] = ()
    # The highest that the team had given, to the dead and the departed too.
    last_serial: int = 0

    @property
    def marks(self) -> frozenset[str]:
        """All by which a star, an inducement or a team rule may know the team."""
        return frozenset(filter(None, (self.race, self.league, *self.team_rules)))

    @property
    def spent(self) -> int:
        return sum(bought.gold for bought in self.inducements)

    def on_the_roster_as(self, serial: int) -> int:
        stands_in = any(p.serial == serial and p.role == "journeyman" for p in self.people)
        return serial + self.signed_meanwhile if stands_in else serial

    def induced(self, gives: str) -> int:
        return sum(bought.count for bought in self.inducements if bought.gives == gives)


ResultSource: TypeAlias = Literal["live", "paper", "import", "forfeit"]


class Setting(Stored, frozen=True):
    teams: BySide[TeamSheet]
    rulebook: int
    source: ResultSource = "live"
    # Empty for a borrowed field, and for a result that names no ground.
    ground: str = ""
    roof: Roof = "open"
    pitch: dict[Track, int] = {}
    moved: bool = False
    knockout: bool = False
    # False for a match that leaves no lasting change.
    counts: bool = True
    # A competition's own ground, which is worn even so.
    own_ground: bool = False
    friendly: bool = False
    # Goes up when a release changes what a step rolls or asks. A match keeps the one that it
    # began with, so that a log which waits on a phone through an upgrade still plays the same.
    revision: int = 0
    climate: str = TEMPERATE
    # Whose ground it is. "other": that of a team which is not playing. Empty: nobody's.
    host: Literal["", "home", "away", "other"] = ""

    @property
    def is_harmless(self) -> bool:
        """Whether it is a friendly that does not count."""
        return self.friendly and not self.counts and self.revision >= 1

    @property
    def wears(self) -> bool:
        return self.counts or self.own_ground
