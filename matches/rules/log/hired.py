"""Effects of what is hired or prayed for. None outlasts the match."""

from msgspec.structs import replace

from league.rulebooks.rules.rosters import base_skill
from matches.rules.log.state import OUT_OF_THE_MATCH, Answered, BaseEffect, State
from matches.rules.log.team_sheets import Bought, Person
from matches.rules.sides import Side


class Granted(BaseEffect, frozen=True, tag="granted"):
    """Something to spend that was not bought: a card from the gods, or a prayer's rock."""

    side: Side
    thing: Bought

    def apply(self, state: State) -> State:
        return state.with_bench(self.side, granted=(*state[self.side].granted, self.thing))


class Prayed(BaseEffect, frozen=True, tag="prayed"):
    side: Side
    prayer: Answered

    def apply(self, state: State) -> State:
        return state.with_bench(self.side, prayers=(*state[self.side].prayers, self.prayer))


class Touched(BaseEffect, frozen=True, tag="touched"):
    """What a prayer does to one player."""

    side: Side
    serial: int
    skills: tuple[str, ...] = ()
    stats: dict[str, int] = {}

    def apply(self, state: State) -> State:
        def touched(person: Person) -> Person:
            # Loner (2+) takes the place of Loner (4+).
            gained = set(map(base_skill, self.skills))
            kept = (skill for skill in person.skills if base_skill(skill) not in gained)
            return replace(person, skills=(*kept, *self.skills), **self.stats)

        people = tuple(
            touched(each) if each.serial == self.serial else each
            for each in state[self.side].people
        )
        return state.with_bench(self.side, people=people)


class Ejected(BaseEffect, frozen=True, tag="ejected"):
    """Sent off for a Secret Weapon. Until the next kick-off he can be `Recalled`."""

    side: Side
    serial: int

    def apply(self, state: State) -> State:
        bench = state[self.side]
        was = bench.places.get(self.serial, "fit")
        # An amendment may since have made a casualty of him.
        if was in OUT_OF_THE_MATCH:
            return state
        return state.with_bench(
            self.side,
            places={**bench.places, self.serial: "sent_off"},
            on_pitch=tuple(serial for serial in bench.on_pitch if serial != self.serial),
            ejected={**bench.ejected, self.serial: was},
        )


class Recalled(BaseEffect, frozen=True, tag="recalled"):
    side: Side
    serial: int

    def apply(self, state: State) -> State:
        places, ejected = state[self.side].places, dict(state[self.side].ejected)
        if was := ejected.pop(self.serial, None):
            places = {**places, self.serial: was}
        return state.with_bench(self.side, places=places, ejected=ejected)
