"""Effects on what both teams share: the weather, the pitch, the ball and the referee."""

from msgspec.structs import replace

from league.core.rules.fold import Balance, Bounds, Op, fold_row
from league.rulebooks.rules.base import TEMPERATE, UNUSABLE, Track
from matches.rules.log.state import BaseEffect, Note, State, Weather
from matches.rules.sides import SIDES, Side


class WeatherChanged(BaseEffect, frozen=True, tag="weather_changed"):
    weather: Weather
    # A score sheet names the worst of the match, whatever was logged before.
    worst: bool = False

    def apply(self, state: State) -> State:
        worse = self.worst or self.weather.level > state.worst_weather.level
        worst = self.weather if worse else state.worst_weather
        return replace(state, weather=self.weather, worst_weather=worst)


class WeatherForeseen(BaseEffect, frozen=True, tag="weather_foreseen"):
    """Rolled ahead of the start, which makes it the match's unless there is a roof."""

    weather: Weather
    climate: str = TEMPERATE

    def apply(self, state: State) -> State:
        return replace(
            state, weather=self.weather, weather_first=True, weather_first_in=self.climate
        )


class PitchChanged(BaseEffect, frozen=True, tag="pitch_changed"):
    track: Track
    op: Op
    amount: int
    note: str = ""

    def apply(self, state: State) -> State:
        def changed(levels: dict[Track, Balance]) -> dict[Track, Balance]:
            balance = fold_row(levels[self.track], self.op, self.amount, Bounds(0, UNUSABLE))
            return {**levels, self.track: balance}

        ground = changed(state.ground) if state.ground else {}
        return replace(state, pitch=changed(state.pitch), ground=ground)


class TrackSettled(BaseEffect, frozen=True, tag="track_settled"):
    track: Track
    plays_as: int

    def apply(self, state: State) -> State:
        return replace(state, settled={**state.settled, self.track: self.plays_as})


class Noted(BaseEffect, frozen=True, tag="noted"):
    note: Note

    def apply(self, state: State) -> State:
        return replace(state, notes=(*state.notes, self.note))


class PlayBegan(BaseEffect, frozen=True, tag="play_began"):
    """Something has happened in the drive, so what was to be done at the kick has been done."""

    def apply(self, state: State) -> State:
        return replace(state, notes=tuple(note for note in state.notes if note.turns))


class BallChanged(BaseEffect, frozen=True, tag="ball_changed"):
    squig: bool

    def apply(self, state: State) -> State:
        return replace(state, ball_squig=self.squig)


class GiftPromised(BaseEffect, frozen=True, tag="gift_promised"):
    gold: int

    def apply(self, state: State) -> State:
        return replace(state, gift=state.gift + self.gold)


class GateMoneyPaid(BaseEffect, frozen=True, tag="gate_money_paid"):
    """A host that is playing is `Paid` as well. Any other is paid by this alone."""

    gold: int

    def apply(self, state: State) -> State:
        return replace(state, gate_money=self.gold)


class RefereeAttacked(BaseEffect, frozen=True, tag="referee_attacked"):
    by: tuple[Side, ...]

    def apply(self, state: State) -> State:
        return replace(state, referee_due=self.by)


class RefereeArrived(BaseEffect, frozen=True, tag="referee_arrived"):
    def apply(self, state: State) -> State:
        favoured = tuple(side for side in SIDES if side in state.favoured + state.referee_due)
        return replace(state, referee_due=(), favoured=favoured)
