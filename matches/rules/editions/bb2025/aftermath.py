"""After the whistle: the MVP from six, winnings by the crowd, and the Dedicated Fans' roll."""

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.translation import pgettext
from league.core.rules.words import gold, listed
from matches.rules.editions.bb2025.before import FANS_A_POINT, count_fans
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.log.state import Bench
from matches.rules.log.team_sheets import RISEN, Person
from matches.rules.log.teams import Healed
from matches.rules.play.aftermath import (
    GOLD_A_POINT,
    honour,
    mvp_count,
    mvp_label,
    pay_as_reported,
    pay_winnings,
    settle_fans,
    walk_out,
)
from matches.rules.play.table import Table, against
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
        before, change, why = step.fan_factors[side], step.given[side].fans, _("as reported")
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
        table.say(_("The touchdowns are credited to %(player)s.") % {"player": scorer.label})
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
        raise Refusal(
            "A star player cannot be the Most Valuable Player: %(names)s.", names=listed(stars)
        )
    if people and not len(usual) <= len(people) <= NOMINEES:
        raise Refusal(
            "Name %(number)s players of %(team)s. You have named %(named)s.",
            number=NOMINEES,
            team=table.name(side),
            named=len(people),
        )
    return people or usual


def _award_mvps(table: Table, side: Side, given: Awards) -> None:
    if given.mvps is not None:
        people = [table.player(side, serial) for serial in given.mvps]
        for person in people:
            if person.role == "star":
                raise Refusal(
                    "A star player cannot be the Most Valuable Player: %(names)s.",
                    names=person.label,
                )
    elif count := mvp_count(table, side):
        six, key = _named(table, side, given.nominees), f"mvp_{side}"
        values = {"team": table.name(side), "players": listed(person.label for person in six)}
        line = _("%(team)s nominate %(players)s.") if six else _("%(team)s nominate nobody.")
        table.say(line % values)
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
        table.say(_("%(team)s conceded, so they get no winnings.") % {"team": name})
        return
    state = table.state
    crowd, score = sum(state[each].fans for each in SIDES) // FANS_A_POINT, state[side].score
    if state.pays_for_conceding(other(side)):
        amount = (crowd + score) * GOLD_A_POINT
        parts = _("attendance %(crowd)s, touchdowns %(score)s")
    else:
        points = score if given.stalled else score + 1
        amount = crowd * GOLD_A_POINT // 2 + points * GOLD_A_POINT
        if given.stalled:
            parts = _("attendance %(crowd)s ÷ 2, touchdowns %(score)s, nothing for stalling")
        else:
            parts = _("attendance %(crowd)s ÷ 2, touchdowns %(score)s, +1 for not stalling")
    parts %= {"crowd": crowd, "score": score}
    pay_winnings(table, side, amount, f"({parts}) × {gold(GOLD_A_POINT)}")


def _roll_for_fans(table: Table, side: Side, fans: int) -> tuple[int, str]:
    winner, values = table.state.winner, {"team": table.name(side), "fans": fans}
    if table.state.pays_for_conceding(side):
        label = _("Dedicated Fans of %(team)s, now %(fans)s: how many leave") % values
        roll = table.cup.roll(f"fans_{side}_d3", "d3", label)
        return -roll, _("d3: %(roll)s, for conceding") % {"roll": roll}
    if winner is None:
        return 0, pgettext("why the fans stay", "a draw")
    roll = table.cup.roll(
        f"fans_{side}", "d6", _("Dedicated Fans of %(team)s, now %(fans)s") % values
    )
    why = against("d6", roll, fans)
    if winner == side:
        return (1 if roll >= fans else 0), why
    return (-1 if roll < fans else 0), why
