"""Effects that move a match from its start to its confirmed result."""

from typing import Literal

from msgspec.structs import replace

from league.core.rules.fold import Balance
from league.rulebooks.rules.base import TRACKS, Track
from matches.rules.log.state import OVERTIME, BaseEffect, Bench, State
from matches.rules.log.team_sheets import Setting, TeamSheet
from matches.rules.sides import SIDES, BySide, Side, by_side


def _full_rerolls(sheet: TeamSheet) -> int:
    return sheet.rerolls + sheet.induced("reroll")


class Started(BaseEffect, frozen=True, tag="started"):
    setting: Setting

    def apply(self, state: State) -> State:
        def bench(side: Side) -> Bench:
            sheet = self.setting.teams[side]
            captains = tuple(person.serial for person in sheet.people if person.captain)
            return Bench(
                sheet,
                sheet.people,
                rerolls=_full_rerolls(sheet),
                fan_factor=sheet.fan_factor,
                must_play=captains if self.setting.revision >= 1 else (),
            )

        pitch = {track: Balance(self.setting.pitch.get(track, 0)) for track in TRACKS}
        return State(self.setting, by_side(bench), phase="setup", pitch=pitch)


class HalfBegan(BaseEffect, frozen=True, tag="half_began"):
    half: int
    kicking: Side

    def apply(self, state: State) -> State:
        carries_over = self.half == OVERTIME
        for side in SIDES:
            rerolls = state[side].rerolls if carries_over else _full_rerolls(state[side].sheet)
            # A mascot is good for one re-roll in each half.
            used = tuple(item for item in state[side].used if carries_over or item != "mascot")
            state = state.with_bench(side, marker=0, drive_marker=0, rerolls=rerolls, used=used)
        return replace(
            state,
            phase="setup",
            half=self.half,
            first_kicker=self.kicking,
            kicking=self.kicking,
            prepared=False,
            half_is_new=not carries_over,
            favoured=state.favoured if carries_over else (),
        )


class Prepared(BaseEffect, frozen=True, tag="prepared"):
    def apply(self, state: State) -> State:
        return replace(state, prepared=True, after_a_drive=False, half_is_new=False)


class KickedOff(BaseEffect, frozen=True, tag="kicked_off"):
    line_ups: BySide[tuple[int, ...]]

    def apply(self, state: State) -> State:
        for side in SIDES:
            state = state.with_bench(side, drive_marker=state[side].marker, in_drive=(), ejected={})
            state = state.fielding(side, self.line_ups[side])
        state = Prepared().apply(state)
        return replace(state, phase="drive", kickoffs=state.kickoffs + 1, notes=())


class MarkersMoved(BaseEffect, frozen=True, tag="markers_moved"):
    markers: BySide[int]
    # Set by a coach as turns go by, rather than moved by a rule.
    by_hand: bool = False

    def apply(self, state: State) -> State:
        for side in SIDES:
            marker = self.markers[side]
            began = min(marker, state[side].drive_marker) if self.by_hand else marker
            state = state.with_bench(side, marker=marker, drive_marker=began)
        return state


class DriveEnded(BaseEffect, frozen=True, tag="drive_ended"):
    kicking: Side
    # False if the kick-off itself ran out the half.
    played: bool = True

    def apply(self, state: State) -> State:
        rested = ("choked", "exhausted") if self.played else ("choked",)
        state = replace(state, benches=by_side(lambda side: state[side].after_the_drive()))
        for side in SIDES:
            places = {
                who: place for who, place in state[side].places.items() if place not in rested
            }
            cards = () if self.played else state[side].cards
            state = state.with_bench(side, places=places, line_up_set=False, cards=cards)
            if state.referee_due or side in state.favoured:
                # No referee will hold a Secret Weapon in this drive against them.
                state = state.with_bench(side, in_drive=(), perhaps_in_drive=())
        return replace(
            state,
            phase="setup",
            kicking=self.kicking,
            prepared=False,
            after_a_drive=self.played,
            notes=(),
        )


class FullTime(BaseEffect, frozen=True, tag="full_time"):
    def apply(self, state: State) -> State:
        return replace(state, phase="full_time")


class ShootOutWon(BaseEffect, frozen=True, tag="shoot_out_won"):
    side: Side

    def apply(self, state: State) -> State:
        return replace(state, shoot_out_winner=self.side)


class Suspended(BaseEffect, frozen=True, tag="suspended"):
    how: Literal["adjourned", "abandoned"]
    # Lent levels leave the ground meanwhile. The match keeps them.
    lifts: tuple[Track, ...] = ()

    def apply(self, state: State) -> State:
        return replace(state, suspended=self.how)


class Resumed(BaseEffect, frozen=True, tag="resumed"):
    lends: dict[Track, int] = {}
    # Other matches may have changed these meanwhile.
    fans: BySide[int] | None = None
    ground: dict[Track, int] = {}

    def apply(self, state: State) -> State:
        for side in SIDES:
            if self.fans:
                state = state.with_bench(side, fan_factor=self.fans[side])
        ground = {
            track: Balance(self.lends[track], level) if track in self.lends else Balance(level)
            for track, level in self.ground.items()
        }
        return replace(state, suspended="", ground=ground)


class Finished(BaseEffect, frozen=True, tag="finished"):
    conceded: tuple[Side, ...] = ()
    # Whether the side that conceded pays for it after the match.
    penalised: bool = False
    aftermath_due: bool = False

    def apply(self, state: State) -> State:
        for side in SIDES:
            state = state.with_bench(side, people=state[side].sheet.people, confirmed=False)
        return replace(
            state,
            phase="over",
            suspended="",
            notes=(),
            conceded=self.conceded,
            penalised=self.penalised,
            aftermath_due=self.aftermath_due,
            dispute="",
        )


class AftermathDone(BaseEffect, frozen=True, tag="aftermath_done"):
    def apply(self, state: State) -> State:
        return replace(state, aftermath_due=False)


class Confirmed(BaseEffect, frozen=True, tag="confirmed"):
    # The commissioner confirms for both.
    sides: tuple[Side, ...]

    def apply(self, state: State) -> State:
        for side in self.sides:
            state = state.with_bench(side, confirmed=True)
        return replace(state, dispute="") if state.confirmed else state


class Disputed(BaseEffect, frozen=True, tag="disputed"):
    reason: str

    def apply(self, state: State) -> State:
        for side in SIDES:
            state = state.with_bench(side, confirmed=False)
        return replace(state, dispute=self.reason)
