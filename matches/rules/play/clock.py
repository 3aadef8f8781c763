"""Turn markers, touchdowns, halves and overtime."""

from league.core.rules.cup import Option
from league.core.rules.refusal import Refusal
from league.core.rules.words import counted
from league.rulebooks.rules.happenings import MoveMarkers, TimeOut
from matches.rules.log import steps
from matches.rules.log.flow import DriveEnded, FullTime, HalfBegan, MarkersMoved
from matches.rules.log.state import OVERTIME, TURNS, State
from matches.rules.log.teams import Scored
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, BySide, Side, by_side, other

_ALL_USED = BySide(TURNS, TURNS)
# The turn of a touchdown in a Blitz or a One-man Rush, which moves no marker.
NO_TURN = 0


def toss(table: Table, kicking: Side | None) -> Side:
    """Who kicks. Unless the coaches say, a coin is tossed and its winner chooses."""
    if kicking:
        return kicking
    teams = [Option(side, table.name(side)) for side in SIDES]
    winner: Side = (
        "home" if table.cup.draw("toss", "Who wins the toss?", teams) == ["home"] else "away"
    )
    table.say(f"{table.name(winner)} win the toss.")
    options = [Option("receive", "Receive"), Option("kick", "Kick")]
    picked = table.cup.choose("toss_choice", f"Do {table.name(winner)} kick or receive?", options)
    return winner if picked == "kick" else other(winner)


def begin_half(table: Table, half: int, kicking: Side) -> None:
    table.do(HalfBegan(half, kicking))
    table.say(f"{table.name(kicking)} kick to {table.name(other(kicking))}.")


def move_markers(table: Table, happening: MoveMarkers, source: str) -> None:
    way = "forward" if happening.forward else "back"
    roll = table.cup.roll("turns", happening.dice, f"How far the turn markers go {way}")
    _shift_markers(table, roll, f"{happening.dice}: {roll}", forward=happening.forward)


def time_out(table: Table, happening: TimeOut, source: str) -> None:
    kickers = table.state[table.state.kicking]
    why = f"the kicking team's is on {kickers.marker}"
    _shift_markers(table, 1, why, forward=kickers.marker < happening.back_from)


def _shift_markers(table: Table, by: int, why: str, *, forward: bool) -> None:
    was, way = table.state.markers, "forward" if forward else "back"
    turns = by if forward else -min(by, was.home, was.away)
    now = by_side(lambda side: min(was[side] + turns, TURNS))
    table.do(MarkersMoved(now))
    where = ", ".join(f"{table.name(side)} {was[side]} to {now[side]}" for side in SIDES)
    table.say(f"The markers go {way} {counted(abs(turns), 'turn')} ({why}): {where}.")


def end_half_if_run_out(table: Table, *, played: bool) -> None:
    if table.state.markers != _ALL_USED:
        return
    if table.state.phase == "drive":
        table.do(DriveEnded(table.state.kicking, played))
    if not played:
        table.say("No turns are left, so this drive is not played.")
    if table.state.half == 1:
        table.say("Half time. Re-rolls are reset.")
        begin_half(table, 2, other(table.state.first_kicker))
    else:
        table.do(FullTime())
        table.say("Full time.")


def scoring_turns(state: State, side: Side) -> range:
    """The turns of this side in which a touchdown can still fall."""
    return range(max(state[side].drive_marker + 1, state[side].marker), TURNS + 1)


def _markers_after(state: State, step: steps.Touchdown) -> BySide[int]:
    active = other(step.side) if step.in_opponents_turn else step.side
    if step.turn == NO_TURN:
        if active != state.kicking or state[active].marker != state[active].drive_marker:
            raise Refusal("Only the kicking team can score in a Blitz, before its first turn.")
        return state.markers
    if step.turn not in (open_turns := scoring_turns(state, active)):
        name = state[active].name
        if not open_turns:
            raise Refusal(f"{name} have used all {TURNS} turns of this half.")
        raise Refusal(f"That must be turn {open_turns[0]} to {TURNS} of {name}.")
    waiting = step.turn if active == state.first_kicker else step.turn - 1
    waiting = max(waiting, state[other(active)].marker)
    if step.in_opponents_turn:
        waiting = min(waiting + 1, TURNS)
    return BySide(waiting, waiting).put(active, step.turn)


def score_line(state: State) -> str:
    return f"{state['home'].name} {state.score.home}–{state.score.away} {state['away'].name}"


def award_touchdown(table: Table, side: Side, scorer: int | None) -> str:
    """Returns who scored, in words."""
    table.do(Scored(side))
    if scorer is None:
        return table.name(side)
    person = table.player(side, scorer)
    table.credit(side, person, "touchdowns")
    return person.label


def touchdown(table: Table, step: steps.Touchdown) -> None:
    table.require("drive")
    table.do(MarkersMoved(_markers_after(table.state, step)))
    if step.disallowed:
        table.title = "The drive ends with no score"
    else:
        table.title = f"Touchdown, {table.name(step.side)}!"
        who = award_touchdown(table, step.side, step.scorer)
        whose = "the opponents' turn" if step.in_opponents_turn else "turn"
        when = "before the first turn" if step.turn == NO_TURN else f"in {whose} {step.turn}"
        table.say(f"Scored by {who} {when}.")
    _after_score(table, step.side, played=True, counts=not step.disallowed)


def walkover(table: Table, step: steps.Walkover) -> None:
    table.require("setup")
    if not table.rules.words.has("walkovers"):
        raise Refusal("In this edition a team that can field nobody concedes, with no penalty.")
    scorers = other(step.side)
    table.title = f"{table.name(step.side)} can field nobody"
    table.do(MarkersMoved(by_side(lambda side: min(table.state[side].marker + 2, TURNS))))
    table.do(Scored(scorers))
    table.say(f"Two turns go by, and {table.name(scorers)} are given a touchdown.")
    _after_score(table, scorers, played=False)


def _after_score(table: Table, scorers: Side, *, played: bool, counts: bool = True) -> None:
    table.do(DriveEnded(scorers, played))
    if counts and table.state.half == OVERTIME and table.rules.words.has("sudden_death"):
        table.do(FullTime())
        table.say(f"That ends {table.rules.words.overtime}.")
    else:
        end_half_if_run_out(table, played=True)


def end_half(table: Table, step: steps.EndHalf) -> None:
    # Markers set to 8 and 8 between drives leave no kick-off to take.
    table.require(
        "setup" if table.state.phase == "setup" and table.state.markers == _ALL_USED else "drive"
    )
    periods = ("the first half", "the second half", table.rules.words.overtime)
    table.title = f"End of {periods[table.state.half - 1]}"
    table.do(MarkersMoved(_ALL_USED))
    end_half_if_run_out(table, played=True)


def needs_overtime(state: State) -> bool:
    level = state.score.home == state.score.away
    return state.phase == "full_time" and state.setting.knockout and level and state.half < OVERTIME


def overtime(table: Table, step: steps.Overtime) -> None:
    table.require("full_time")
    table.title = table.rules.words.overtime.capitalize()
    if not needs_overtime(table.state):
        raise Refusal(
            f"{table.title} is only for a knock-out match that is level after two halves."
        )
    sudden = table.rules.words.has("sudden_death")
    length = "The first touchdown wins" if sudden else f"All {TURNS} turns are played"
    table.say(f"{length}. Re-rolls carry over.")
    begin_half(table, OVERTIME, toss(table, step.kicking))


def set_markers(table: Table, step: steps.SetMarkers) -> None:
    table.require("setup", "drive")
    if not all(0 <= step.markers[side] <= TURNS for side in SIDES):
        raise Refusal(f"A turn marker runs from 0 to {TURNS}.")
    where = ", ".join(f"{table.name(side)} {step.markers[side]}" for side in SIDES)
    table.title = f"Turn markers: {where}"
    table.do(MarkersMoved(step.markers, by_hand=True))


def next_turn(state: State) -> BySide[int] | None:
    """The markers once the next team's turn has begun, if the half has one left."""
    if state.markers == _ALL_USED:
        return None
    taken = {side: state[side].marker - state[side].drive_marker for side in SIDES}
    side = state.receiving if taken[state.receiving] <= taken[state.kicking] else state.kicking
    if state[side].marker == TURNS:
        side = other(side)
    return state.markers.put(side, state[side].marker + 1)
