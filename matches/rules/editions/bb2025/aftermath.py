"""After the whistle: the MVP from six, winnings by the crowd, and the Dedicated Fans' roll."""

from league.core.rules.refusal import Refusal
from league.core.rules.words import gold, listed
from matches.rules.editions.bb2025.before import FANS_A_POINT, count_fans
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.log.state import Bench
from matches.rules.log.team_sheets import RISEN, Person
from matches.rules.log.teams import Healed, Paid
from matches.rules.play.aftermath import (
    GOLD_A_POINT,
    honour,
    mvp_count,
    mvp_label,
    pay_as_reported,
    settle_fans,
    walk_out,
)
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, by_side, other

NOMINEES = 6
RESTLESS_ADVANCEMENTS = 3


def aftermath(table: Table, step: steps.Aftermath) -> None:
    for side in SIDES:
        _award_mvps(table, side, step.given[side])
    turnouts = by_side(lambda side: step.given[side].turnout)
    by_the_crowd = any(step.given[side].winnings is None for side in SIDES)
    # A result from paper had no start.
    if not table.state["home"].fans and (by_the_crowd or all(turnouts[side] for side in SIDES)):
        count_fans(table, turnouts)
    for side in SIDES:
        _pay_winnings(table, side, step.given[side])
    for side in SIDES:
        before, change, why = step.fan_factors[side], step.given[side].fans, "as reported"
        if change is None:
            change, why = _roll_for_fans(table, side, before)
        settle_fans(table, side, before, change, why)
        if table.state.pays_for_conceding(side):
            walk_out(table, side, lambda person: person.advancements >= RESTLESS_ADVANCEMENTS)


def after_forfeit(table: Table, winner: Side, mvps: int) -> None:
    """The likeliest player is credited with the touchdowns, which a correction can change."""
    bench = table.state[winner]
    for scorer in best_first(bench)[:1] if bench.score else ():
        table.credit(winner, scorer, "touchdowns", bench.score)
        table.say(f"The touchdowns are credited to {scorer.label}.")
    six = nominees(bench)
    honour(table, winner, table.draw(f"mvp_{winner}", mvp_label(table, winner), six, mvps))
    for side in SIDES:
        before = table.state[side].fan_factor
        settle_fans(table, side, before, *_roll_for_fans(table, side, before))
        for person in table.state[side].sheet.sitting_out:
            table.do(Healed(side, person.serial))


def best_first(bench: Bench) -> list[Person]:
    """The players who can keep star player points, in the order that a coach would pick."""

    def rank(person: Person) -> tuple[int, ...]:
        earned = bench.earned.get(person.serial, 0)
        took_part = person.serial in bench.fielded or earned > 0
        specialist = "Lineman" not in person.keywords
        return took_part, person.role == "player", earned, person.spp, specialist

    living = [p for p in bench.people if p.on_roster and bench.place(p) != "dead"]
    return sorted(living, key=rank, reverse=True)


def nominees(bench: Bench) -> list[Person]:
    return best_first(bench)[:NOMINEES]


def _named(table: Table, side: Side, serials: tuple[int, ...]) -> list[Person]:
    usual = nominees(table.state[side])
    # A correction may have taken away the death from which one of them rose.
    if RISEN in serials and table.state[side].find(RISEN) is None:
        return usual
    people = [table.player(side, serial) for serial in dict.fromkeys(serials)]
    if stars := [person.label for person in people if person.role == "star"]:
        raise Refusal(f"A star player cannot be the Most Valuable Player: {listed(stars)}.")
    if people and not len(usual) <= len(people) <= NOMINEES:
        raise Refusal(f"Name {NOMINEES} players of {table.name(side)}. That is {len(people)}.")
    return people or usual


def _award_mvps(table: Table, side: Side, given: Awards) -> None:
    if given.mvps is not None:
        people = [table.player(side, serial) for serial in given.mvps]
        for person in people:
            if person.role == "star":
                raise Refusal(f"A star player cannot be the Most Valuable Player: {person.label}.")
    elif count := mvp_count(table, side):
        six, key = _named(table, side, given.nominees), f"mvp_{side}"
        table.say(f"{table.name(side)} name {listed(person.label for person in six) or 'nobody'}.")
        # A correction may change who the usual six are, and the award stays where it fell.
        drawn_before = any(answer.key == key for answer in table.cup.unused)
        rest = [p for p in table.state[side].people if drawn_before and p.role != "star"]
        people = table.draw(key, mvp_label(table, side), six, count, rest)
    else:
        people = []
    honour(table, side, people)


def _pay_winnings(table: Table, side: Side, given: Awards) -> None:
    name = table.name(side)
    if given.winnings is not None:
        pay_as_reported(table, side, given.winnings)
        return
    if table.state.pays_for_conceding(side):
        table.say(f"{name} conceded, so they get no winnings.")
        return
    state = table.state
    crowd, score = sum(state[each].fans for each in SIDES) // FANS_A_POINT, state[side].score
    if state.pays_for_conceding(other(side)):
        amount, parts = (crowd + score) * GOLD_A_POINT, f"attendance {crowd}, touchdowns {score}"
    else:
        points = score if given.stalled else score + 1
        amount = crowd * GOLD_A_POINT // 2 + points * GOLD_A_POINT
        pace = "nothing for stalling" if given.stalled else "+1 for not stalling"
        parts = f"attendance {crowd} ÷ 2, touchdowns {score}, {pace}"
    shown = f"({parts}) × {gold(GOLD_A_POINT)}"
    table.do(Paid(side, amount, f"Winnings: {shown}"))
    table.say(f"Winnings for {name}: {gold(amount)} gold, {shown}.")


def _roll_for_fans(table: Table, side: Side, fans: int) -> tuple[int, str]:
    winner, label = table.state.winner, f"Dedicated Fans of {table.name(side)}, now {fans}"
    if table.state.pays_for_conceding(side):
        roll = table.cup.roll(f"fans_{side}_d3", "d3", f"{label}: how many leave")
        return -roll, f"d3: {roll}, for conceding"
    if winner is None:
        return 0, "a draw"
    roll = table.cup.roll(f"fans_{side}", "d6", label)
    why = f"d6: {roll} against {fans}"
    if winner == side:
        return (1 if roll >= fans else 0), why
    return (-1 if roll < fans else 0), why
