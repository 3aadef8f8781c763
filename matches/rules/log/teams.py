"""Effects on one team or one of its people."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from league.rulebooks.rules.base import InjuryCause
from league.rulebooks.rules.game import CasualtyRow
from matches.rules.log.state import OUT_OF_THE_MATCH, BaseEffect, Item, Kill, Place, State
from matches.rules.log.team_sheets import Person
from matches.rules.sides import Side, other

DeedKind: TypeAlias = Literal[
    "completions",
    "touchdowns",
    "interceptions",
    "casualties",
    "mvps",
    "throws",
    "landings",
    "catches",
]


class Gate(BaseEffect, frozen=True, tag="gate"):
    side: Side
    fans: int
    fame: int
    turnout: int = 0

    def apply(self, state: State) -> State:
        return state.with_bench(self.side, fans=self.fans, fame=self.fame, turnout=self.turnout)


class Scored(BaseEffect, frozen=True, tag="scored"):
    side: Side
    amount: int = 1

    def apply(self, state: State) -> State:
        return state.with_bench(self.side, score=max(state[self.side].score + self.amount, 0))


class ScoreWiped(BaseEffect, frozen=True, tag="score_wiped"):
    """A concession sets the score to 0.

    The score sheet keeps the touchdowns as they were scored.
    """

    side: Side

    def apply(self, state: State) -> State:
        return state.with_bench(self.side, score=0)


class CasualtiesCaused(BaseEffect, frozen=True, tag="casualties_caused"):
    """Casualties that count in the standings."""

    side: Side
    amount: int = 1

    def apply(self, state: State) -> State:
        caused = max(state[self.side].casualties + self.amount, 0)
        return state.with_bench(self.side, casualties=caused)


class RerollsChanged(BaseEffect, frozen=True, tag="rerolls_changed"):
    side: Side
    amount: int
    for_the_drive: bool = False

    def apply(self, state: State) -> State:
        bench = state[self.side]
        passing = bench.drive_rerolls
        if self.for_the_drive or self.amount < 0:
            passing = max(passing + self.amount, 0)
        rerolls = max(bench.rerolls + self.amount, 0)
        return state.with_bench(self.side, rerolls=rerolls, drive_rerolls=passing)


class Weakened(BaseEffect, frozen=True, tag="weakened"):
    """He has these stats until the drive ends."""

    side: Side
    serial: int
    stats: dict[str, int]

    def apply(self, state: State) -> State:
        bench = state[self.side]
        person = bench.find(self.serial)
        own = {stat: getattr(person, stat, figure) for stat, figure in self.stats.items()}
        return state.with_bench(
            self.side,
            people=bench.with_stats({self.serial: self.stats}).people,
            stats_to_regain={self.serial: own} | bench.stats_to_regain,
        )


class FansChanged(BaseEffect, frozen=True, tag="fans_changed"):
    side: Side
    amount: int
    note: str = ""

    def apply(self, state: State) -> State:
        fan_factor = max(state[self.side].fan_factor + self.amount, 0)
        return state.with_bench(self.side, fan_factor=fan_factor)


class Paid(BaseEffect, frozen=True, tag="paid"):
    """Gold into the treasury, or out of it."""

    side: Side
    amount: int
    note: str = ""


class Used(BaseEffect, frozen=True, tag="used"):
    side: Side
    item: Item
    # Of the inducement, where a team can have several of the kind.
    name: str = ""

    def apply(self, state: State) -> State:
        bench = state[self.side]
        name = self.name or bench.name_of(self.item)
        spent = bench.spent if self.item == "raising" else (*bench.spent, name)
        return state.with_bench(self.side, used=(*bench.used, self.item), spent=spent)


class CardsOwed(BaseEffect, frozen=True, tag="cards_owed"):
    side: Side
    decks: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        return state.with_bench(self.side, cards=self.decks)


class DeadToRaise(BaseEffect, frozen=True, tag="dead_to_raise"):
    side: Side
    amount: int


class Raised(BaseEffect, frozen=True, tag="raised"):
    """A dead opponent joins the Reserves, and the team as a journeyman does."""

    side: Side
    person: Person
    # His serial in the other team.
    was: int

    def apply(self, state: State) -> State:
        def joined(people: tuple[Person, ...]) -> tuple[Person, ...]:
            return (*(each for each in people if each.serial != self.person.serial), self.person)

        bench = state[self.side]
        sheet = replace(bench.sheet, people=joined(bench.sheet.people))
        return state.with_bench(self.side, people=joined(bench.people), sheet=sheet)


class Kept(BaseEffect, frozen=True, tag="kept"):
    """He takes a place on the roster, at no price."""

    side: Side
    serial: int


class LinedUp(BaseEffect, frozen=True, tag="lined_up"):
    side: Side
    serials: tuple[int, ...]

    def apply(self, state: State) -> State:
        state = state.with_bench(self.side, preferred=self.serials, line_up_set=True)
        return state.fielding(self.side, self.serials) if state.phase == "drive" else state


class Deed(BaseEffect, frozen=True, tag="deed"):
    side: Side
    serial: int
    kind: DeedKind
    # For all of them together.
    spp: int
    count: int = 1

    def apply(self, state: State) -> State:
        earned = state[self.side].earned
        spp = earned.get(self.serial, 0) + self.spp
        return state.with_bench(self.side, earned={**earned, self.serial: spp})


class PointsForfeited(BaseEffect, frozen=True, tag="points_forfeited"):
    """His deeds stand, and earn nothing."""

    side: Side
    serial: int
    spp: int

    def apply(self, state: State) -> State:
        return state.with_bench(self.side, earned={**state[self.side].earned, self.serial: 0})


class Placed(BaseEffect, frozen=True, tag="placed"):
    """He is off the pitch for this drive, wherever he now is."""

    side: Side
    serial: int
    place: Place
    # Whether it brings back one who is Badly Hurt.
    mends: bool = False

    def apply(self, state: State) -> State:
        bench = state[self.side]
        was = bench.places.get(self.serial, "fit")
        returns = was in OUT_OF_THE_MATCH and self.place not in OUT_OF_THE_MATCH
        # An amendment may since have made a casualty of the player whom this wakes.
        if was == "dead" or (returns and not (self.mends and was == "badly_hurt")):
            return state
        on_pitch = tuple(serial for serial in bench.on_pitch if serial != self.serial)
        places = {**bench.places, self.serial: self.place}
        return state.with_bench(self.side, places=places, on_pitch=on_pitch)


class Hit(BaseEffect, frozen=True, tag="hit"):
    """A random draw fell on him. Kept so that the draw can be made again if it was a miss."""

    side: Side
    serial: int
    draw: str


class Injured(BaseEffect, frozen=True, tag="injured"):
    """A casualty that stuck. `Placed` says where it leaves him in this match."""

    side: Side
    serial: int
    rows: tuple[CasualtyRow, ...]
    cause: InjuryCause
    # What did it, in words: "a rock from the terraces".
    how: str
    by: int | None = None

    @property
    def fatal(self) -> bool:
        return any(row.dead for row in self.rows)

    def apply(self, state: State) -> State:
        victim = state[self.side].find(self.serial)
        if not self.fatal or victim is None or victim.is_staff:
            return state
        killers = other(self.side)
        kill = Kill(victim, self.by, self.cause)
        return state.with_bench(killers, kills=(*state[killers].kills, kill))


class KillCredited(BaseEffect, frozen=True, tag="kill_credited"):
    """A score sheet says that he killed in a block, which lets some teams raise the victim."""

    side: Side
    serial: int


class Healed(BaseEffect, frozen=True, tag="healed"):
    """He has sat out his match."""

    side: Side
    serial: int


class Left(BaseEffect, frozen=True, tag="left"):
    side: Side
    serial: int
    note: str = ""


class SkillGained(BaseEffect, frozen=True, tag="skill_gained"):
    side: Side
    serial: int
    skill: str
    # From Getting Even, and not from the gods.
    grudge: bool = False

    def apply(self, state: State) -> State:
        people = tuple(
            replace(each, skills=(*each.skills, self.skill)) if each.serial == self.serial else each
            for each in state[self.side].people
        )
        return state.with_bench(self.side, people=people)


class Transformed(BaseEffect, frozen=True, tag="transformed"):
    side: Side
    serials: tuple[int, ...]
    position: str
    stats: dict[str, int]

    def apply(self, state: State) -> State:
        people = tuple(
            replace(each, position=self.position, **self.stats)
            if each.serial in self.serials
            else each
            for each in state[self.side].people
        )
        return state.with_bench(self.side, people=people)
