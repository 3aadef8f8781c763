"""A whole match, tapped in as two coaches would tap it."""

from datetime import timedelta
from random import Random

from league.core.acting import Act
from league.core.rules.cup import typed
from league.demo.hiring import NO_ORDERS
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.rules.value import FULL_SIDE
from matches.actions.play.steps import take_step
from matches.models import Match
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.log.state import TURNS, State
from matches.rules.log.team_sheets import Person
from matches.rules.play.clock import needs_overtime, scoring_turns
from matches.rules.sides import SIDES, BySide, Side, by_side, other

# The turns that a scoring drive takes. With these a match has about 4.8 kick-offs.
DRIVE_LENGTHS = (2, 2, 3, 3, 4, 4, 5, 6, 7, 8)
# The dice of a Riot that costs one turn and three levels of Cut.
RIOT = {"event": 54, "turns": 1, "cut": 3}


def play_match(
    act: Act,
    match: Match,
    *,
    riots: int = 0,
    aftermath: bool = True,
    orders: BySide[steps.Order] = NO_ORDERS,
) -> None:
    """The first `riots` kick-offs are riots, as long as Cut is short of 20."""

    def take(step: steps.Step, **dice: int) -> State:
        act.at += timedelta(seconds=act.random.randint(120, 600))
        return take_step(act, match, step, given=typed(dice), take_defaults=True).state

    state = take(steps.Start(orders=orders, venue="borrowed"))
    for side in SIDES:
        if orders[side].stars:
            # A star wears the highest number, and would sit on the bench.
            people = sorted(state[side].placed("fit"), key=lambda person: person.role != "star")
            state = take(steps.SetLineUp(side, tuple(p.serial for p in people[:FULL_SIDE])))
    rules = current_rules(act.league)
    while state.phase != "over":
        if state.phase == "setup":
            rioting = state.kickoffs < riots and state.levels["cut"] < 20
            state = take(steps.KickOff(), **(RIOT if rioting else {}))
        elif state.phase == "full_time":
            state = take(steps.Overtime() if needs_overtime(state) else steps.Whistle())
        elif act.random.random() < 0.45 and (incident := _incident(state, rules, act.random)):
            state = take(incident)
        else:
            state = take(_end_of_drive(state, act.random))
    if aftermath and state.aftermath_due:
        stalls = rules.words.has("stalling")
        given = by_side(lambda side: Awards(stalled=stalls and act.random.random() < 0.2))
        take(steps.Aftermath(given=given))


def _pick(people: list[Person], stat: str, random: Random, better: int = 1) -> int:
    """The quick score and the strong do the damage, so that the leaders' tables have stars."""
    weights = [(getattr(each, stat) ** 4 + 1) ** better for each in people]
    return random.choices(people, weights)[0].serial


def _incident(state: State, rules: Rules, random: Random) -> steps.Step | None:
    side, luck = random.choice(SIDES), random.random()
    own, theirs = state[side].playing, state[other(side)].playing
    if not (own and theirs):
        return None
    if luck < 0.6:
        return steps.Injury(other(side), random.choice(theirs).serial, by=_pick(own, "st", random))
    if luck < 0.68:
        return steps.Injury(other(side), random.choice(theirs).serial, "ko")
    player = _pick(own, "ag", random, rules.words.stats["ag"].better)
    return steps.Feat(side, "completions" if luck < 0.96 else "interceptions", player)


def _end_of_drive(state: State, random: Random) -> steps.Step:
    side: Side = state.receiving if random.random() < 0.68 else state.kicking
    turns = scoring_turns(state, side)
    turn = turns.start + random.choice(DRIVE_LENGTHS) - 1
    if turn > TURNS or not state[side].playing:
        return steps.EndHalf()
    return steps.Touchdown(side, turn, _pick(state[side].playing, "ma", random))
