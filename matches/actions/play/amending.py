"""Putting an earlier entry right: amend it, strike it off, or draw its victim again."""

from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.rules.cup import Answer
from league.core.rules.refusal import Refusal
from matches.actions.log.amendments import Amendment, put_out, removal, revise
from matches.actions.log.events import open_log
from matches.actions.play.steps import refuse_if_confirmed, refuse_if_waiting, run
from matches.actions.results.knock_on import knock_on
from matches.models import Match
from matches.queries.log.events import Logged, MatchLog
from matches.rules.log import steps
from matches.rules.log.records import Pending, Record
from matches.rules.log.teams import Hit
from matches.rules.sides import BySide, Side, by_side

# The entries on the sheet, which can be changed or struck off at any time.
ON_THE_SHEET = (steps.Touchdown, steps.Feat, steps.Injury, steps.SendOff, steps.Spend)

# How the key of the question begins that asks who is credited with a concession's touchdown.
AWARDED = "awarded_"


def _on_the_sheet(act: Act, log: MatchLog, number: int) -> Logged:
    refuse_if_confirmed(act, log.match)
    refuse_if_waiting(log)
    if number not in log.stands:
        raise Refusal("That entry has already been changed or undone.")
    return log.events[number - 1]


@action
def amend(
    act: Act, match: Match, number: int, step: steps.Step, *, typed: bool = False
) -> MatchLog:
    """Put an earlier entry right. Its dice stay as they fell, and later events as they were."""
    log = open_log(act, match)
    old = _on_the_sheet(act, log, number).record
    if isinstance(old.step, steps.Concede) and awards_touchdowns(old):
        others = tuple(each for each in old.answers if not each.key.startswith(AWARDED))
        run(act, log, Pending(old.step, answers=others, amends=number))
        return log
    if not isinstance(step, ON_THE_SHEET) or type(step) is not type(old.step):
        raise Refusal("That kind of entry cannot be changed. Undo it instead.")
    if isinstance(step, steps.Touchdown) and isinstance(old.step, steps.Touchdown):
        if step.side != old.step.side:
            raise Refusal("To give the touchdown to the other team, remove it and add a new one.")
        step = replace(old.step, scorer=step.scorer, disallowed=step.disallowed)
    kept = tuple(each for each in old.answers if each.dice or _still_holds(each, old.step, step))
    run(act, log, Pending(step, typed or match.real_dice, kept, amends=number))
    return log


def awards_touchdowns(record: Record) -> bool:
    return any(each.key.startswith(AWARDED) for each in record.answers)


def _still_holds(choice: Answer, old: steps.Step | None, new: steps.Step) -> bool:
    """Whether a coach's choice answers the same question in the changed entry."""
    if isinstance(old, steps.Injury) and isinstance(new, steps.Injury):
        same_injury = replace(new, by=old.by, cause=old.cause) == old
        # Whom he can hate depends on who hurt him.
        return same_injury and (old.by == new.by or not choice.key.startswith("hatred"))
    return isinstance(new, steps.Spend) or old == new


@action
def strike_off(act: Act, match: Match, number: int) -> MatchLog:
    log = open_log(act, match)
    event = _on_the_sheet(act, log, number)
    step = event.record.step
    if isinstance(step, steps.Touchdown):
        run(act, log, Pending(replace(step, scorer=None, disallowed=True), amends=number))
    elif isinstance(step, ON_THE_SHEET):
        revise(act, log, removal(event), event)
        if log.state.phase == "over":
            knock_on(act, match)
    else:
        raise Refusal("That kind of entry cannot be removed. Undo it instead.")
    return log


def redrawable(log: MatchLog) -> tuple[Logged, list[Hit]] | None:
    """This drive's kick-off, with those of its victims who had to be on the pitch."""
    if log.state.phase != "drive":
        return None
    event = next(e for e in reversed(log.standing) if isinstance(e.record.step, steps.KickOff))
    hits = [effect for effect in event.record.effects if isinstance(effect, Hit)]
    return (event, hits) if hits else None


@action
def draw_again(
    act: Act, match: Match, number: int, side: Side, serial: int, *, typed: bool = False
) -> MatchLog:
    """A random victim was not on the pitch. Another takes his place, and his injury roll."""
    log = open_log(act, match)
    event = _on_the_sheet(act, log, number)
    old = event.record
    hit = next((e for e in old.effects if e == Hit(side, serial, f"hit_{side}")), None)
    if not isinstance(hit, Hit) or not isinstance(old.step, steps.KickOff):
        raise Refusal("That player was not drawn as a victim at that kick-off.")

    def without_him(given: Answer) -> Answer:
        if given.key != hit.draw or not isinstance(given.value, tuple):
            return given
        return replace(given, value=tuple("" if who == str(serial) else who for who in given.value))

    # The apothecary is offered again, since the victims differ.
    kept = (each for each in old.answers if not each.key.startswith(("apothecary", "keep")))
    absent = old.step.absent.put(side, (*old.step.absent[side], serial))
    step = steps.KickOff(absent, _spared(log, event))
    answers = tuple(map(without_him, kept))
    run(act, log, Pending(step, typed or match.real_dice, answers, amends=number))
    return log


def _spared(log: MatchLog, kickoff: Logged) -> BySide[tuple[int, ...]]:
    """The players whom later play has put out of the match. One who was hit already stays hit."""
    later = Amendment(log, kickoff, replaces=True).later
    out = {who for event in later for who in put_out(event.record)}
    out -= {(e.side, e.serial) for e in kickoff.record.effects if isinstance(e, Hit)}
    return by_side(lambda side: tuple(sorted(serial for of, serial in out if of == side)))
