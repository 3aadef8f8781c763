"""Turn markers, touchdowns, halves and overtime."""

from league.core.rules.cup import Option
from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext, pgettext
from league.rulebooks.rules.happenings import MoveMarkers, TimeOut
from matches.rules.log import steps
from matches.rules.log.flow import DriveEnded, FullTime, HalfBegan, MarkersMoved
from matches.rules.log.state import OVERTIME, TURNS, State
from matches.rules.log.teams import Scored
from matches.rules.play.table import Table, labelled
from matches.rules.sides import SIDES, BySide, Side, by_side, other

_ALL_USED = BySide(TURNS, TURNS)
# The turn of a touchdown in a Blitz or a One-man Rush, which moves no marker.
NO_TURN = 0


def toss(table: Table, kicking: Side | None) -> Side:
    """Who kicks. Unless the coaches say, a coin is tossed and its winner chooses."""
    if kicking:
        return kicking
    teams = [Option(side, table.name(side)) for side in SIDES]
    drawn = table.cup.draw("toss", _("Who wins the toss?"), teams)
    winner: Side = "home" if drawn == ["home"] else "away"
    team = {"team": table.name(winner)}
    table.say(_("%(team)s win the toss.") % team)
    options = [
        Option("receive", pgettext("after the toss", "Receive")),
        Option("kick", pgettext("after the toss", "Kick")),
    ]
    picked = table.cup.choose("toss_choice", _("Do %(team)s kick or receive?") % team, options)
    return winner if picked == "kick" else other(winner)


def begin_half(table: Table, half: int, kicking: Side) -> None:
    table.do(HalfBegan(half, kicking))
    names = {"kicking": table.name(kicking), "receiving": table.name(other(kicking))}
    table.say(_("%(kicking)s kick to %(receiving)s.") % names)


def move_markers(table: Table, happening: MoveMarkers, source: str) -> None:
    if happening.forward:
        label = _("How far the turn markers go forward")
    else:
        label = _("How far the turn markers go back")
    roll = table.cup.roll("turns", happening.dice, label)
    _shift_markers(table, roll, labelled(happening.dice, roll), forward=happening.forward)


def time_out(table: Table, happening: TimeOut, source: str) -> None:
    kickers = table.state[table.state.kicking]
    why = _("the kicking team's is on %(turn)s") % {"turn": kickers.marker}
    _shift_markers(table, 1, why, forward=kickers.marker < happening.back_from)


def _shift_markers(table: Table, by: int, why: str, *, forward: bool) -> None:
    was = table.state.markers
    turns = by if forward else -min(by, was.home, was.away)
    now = by_side(lambda side: min(was[side] + turns, TURNS))
    table.do(MarkersMoved(now))
    move = _("%(team)s %(before)s to %(after)s")
    moves = ", ".join(
        move % {"team": table.name(side), "before": was[side], "after": now[side]} for side in SIDES
    )
    if forward:
        line = ngettext(
            "The markers go forward %(count)s turn (%(why)s): %(moves)s.",
            "The markers go forward %(count)s turns (%(why)s): %(moves)s.",
            abs(turns),
        )
    else:
        line = ngettext(
            "The markers go back %(count)s turn (%(why)s): %(moves)s.",
            "The markers go back %(count)s turns (%(why)s): %(moves)s.",
            abs(turns),
        )
    table.say(line % {"count": abs(turns), "why": why, "moves": moves})


def end_half_if_run_out(table: Table, *, played: bool) -> None:
    if table.state.markers != _ALL_USED:
        return
    if table.state.phase == "drive":
        table.do(DriveEnded(table.state.kicking, played))
    if not played:
        table.say(_("No turns are left, so this drive is not played."))
    if table.state.half == 1:
        table.say(_("Half time. Re-rolls are reset."))
        begin_half(table, 2, other(table.state.first_kicker))
    else:
        table.do(FullTime())
        table.say(_("Full time."))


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
            raise Refusal(
                "%(team)s have used all %(turns)s turns of this half.", team=name, turns=TURNS
            )
        raise Refusal(
            "That must be turn %(first)s to %(last)s of %(team)s.",
            first=open_turns[0],
            last=TURNS,
            team=name,
        )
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
        table.title = _("The drive ends with no score")
    else:
        table.title = _("Touchdown, %(team)s!") % {"team": table.name(step.side)}
        who = award_touchdown(table, step.side, step.scorer)
        if step.turn == NO_TURN:
            line = _("Scored by %(scorer)s before the first turn.")
        elif step.in_opponents_turn:
            line = _("Scored by %(scorer)s in the opponents' turn %(turn)s.")
        else:
            line = _("Scored by %(scorer)s in turn %(turn)s.")
        table.say(line % {"scorer": who, "turn": step.turn})
    _after_score(table, step.side, played=True, counts=not step.disallowed)


def walkover(table: Table, step: steps.Walkover) -> None:
    table.require("setup")
    if not table.rules.words.has("walkovers"):
        raise Refusal("In this edition a team that can field nobody concedes, with no penalty.")
    scorers = other(step.side)
    table.title = _("%(team)s can field nobody") % {"team": table.name(step.side)}
    table.do(MarkersMoved(by_side(lambda side: min(table.state[side].marker + 2, TURNS))))
    table.do(Scored(scorers))
    line = _("Two turns go by, and %(team)s are given a touchdown.")
    table.say(line % {"team": table.name(scorers)})
    _after_score(table, scorers, played=False)


def _after_score(table: Table, scorers: Side, *, played: bool, counts: bool = True) -> None:
    table.do(DriveEnded(scorers, played))
    if counts and table.state.half == OVERTIME and table.rules.words.has("sudden_death"):
        table.do(FullTime())
        table.say(_("That ends overtime."))
    else:
        end_half_if_run_out(table, played=True)


def end_half(table: Table, step: steps.EndHalf) -> None:
    # Markers set to 8 and 8 between drives leave no kick-off to take.
    table.require(
        "setup" if table.state.phase == "setup" and table.state.markers == _ALL_USED else "drive"
    )
    last = _("End of overtime") if table.rules.words.has("sudden_death") else _("End of extra time")
    titles = (_("End of the first half"), _("End of the second half"), last)
    table.title = titles[table.state.half - 1]
    table.do(MarkersMoved(_ALL_USED))
    end_half_if_run_out(table, played=True)


def needs_overtime(state: State) -> bool:
    level = state.score.home == state.score.away
    return state.phase == "full_time" and state.setting.knockout and level and state.half < OVERTIME


def overtime(table: Table, step: steps.Overtime) -> None:
    table.require("full_time")
    sudden = table.rules.words.has("sudden_death")
    if not needs_overtime(table.state):
        raise Refusal(
            "Overtime is only for a knock-out match that is level after two halves."
            if sudden
            else "Extra time is only for a knock-out match that is level after two halves."
        )
    if sudden:
        table.title = _("Overtime")
        table.say(_("The first touchdown wins. Re-rolls carry over."))
    else:
        table.title = _("Extra time")
        table.say(_("All %(turns)s turns are played. Re-rolls carry over.") % {"turns": TURNS})
    begin_half(table, OVERTIME, toss(table, step.kicking))


def set_markers(table: Table, step: steps.SetMarkers) -> None:
    table.require("setup", "drive")
    if not all(0 <= step.markers[side] <= TURNS for side in SIDES):
        raise Refusal("A turn marker runs from 0 to %(last)s.", last=TURNS)
    where = ", ".join(f"{table.name(side)} {step.markers[side]}" for side in SIDES)
    table.title = _("Turn markers: %(markers)s") % {"markers": where}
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
