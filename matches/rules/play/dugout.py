"""The rolls between drives, made before the teams set up."""

from league.core.rules.refusal import Refusal
from league.core.rules.words import listed
from league.rulebooks.rules.traits import Exhaustion, TakePart
from matches.rules.log import steps
from matches.rules.log.flow import Prepared
from matches.rules.log.state import Place
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import Placed
from matches.rules.play.conditions import traits
from matches.rules.play.crowd import change_rerolls
from matches.rules.play.secret_weapons import eject_weapons
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, other


def prepare(table: Table, step: steps.Prepare) -> None:
    table.require("setup")
    if table.state.prepared:
        raise Refusal("The rolls between drives have been made.")
    table.title = "In the dugouts"
    for side in SIDES:
        if table.state.half_is_new and table.state[side].sheet.induced("chef"):
            _cook(table, side)
    exhausted = _how_many_are_exhausted(table) if table.state.after_a_drive else {}
    for side in SIDES:
        if table.state.after_a_drive:
            eject_weapons(table, side)
            _exhaust(table, side, exhausted)
        wake(table, side, table.state[side].placed("ko"))
        _choke(table, side)
    table.do(Prepared())


def _cook(table: Table, side: Side) -> None:
    label = f"The Master Chef of {table.name(side)}, on 4+"
    rolls = [table.cup.roll(f"chef_{side}_{n}", "d6", f"{label} ({n} of 3)") for n in (1, 2, 3)]
    table.say(f"The Master Chef of {table.name(side)} rolls {listed(map(str, rolls))}.")
    if stolen := sum(roll >= 4 for roll in rolls):
        change_rerolls(table, side, stolen)
        change_rerolls(table, other(side), -stolen)


def _roll_each(
    table: Table, key: str, label: str, people: list[Person], needs: int
) -> tuple[list[Person], list[Person]]:
    """A d6 each. Returns those who make it, and those who do not."""
    rolls = {p: table.cup.roll(f"{key}_{p.serial}", "d6", f"{p.label}: {label}") for p in people}
    return [p for p in people if rolls[p] >= needs], [p for p in people if rolls[p] < needs]


def _names(people: list[Person]) -> str:
    return listed(person.label for person in people) or "nobody"


def wake(table: Table, side: Side, people: list[Person]) -> None:
    bench = table.state[side]
    needs = max(4 - bench.sheet.induced("recovery"), 2)
    woken, still_out = _roll_each(table, f"recovery_{side}", f"wakes on {needs}+", people, needs)
    for person in woken:
        table.do(Placed(side, person.serial, "fit"))
    if woken:
        table.say(f"Back on their feet for {bench.name}: {_names(woken)}.")
    if still_out:
        table.say(f"Still Knocked Out for {bench.name}: {_names(still_out)}.")


def _how_many_are_exhausted(table: Table) -> dict[int, int]:
    """One roll serves both teams. Each is given by its effect's place among those in force."""
    counts = {}
    for index, (source, trait) in enumerate(traits(table, Exhaustion)):
        if dice := trait.count_dice:
            label = f"{source}: how many of each team miss the drive"
            counts[index] = table.cup.roll(f"heat{index or ''}", dice, label)
    return counts


def _exhaust(table: Table, side: Side, counts: dict[int, int]) -> None:
    for index, (source, trait) in enumerate(traits(table, Exhaustion)):
        key, players = f"heat{index or ''}_{side}", table.state[side].playing
        if index in counts:
            label = f"{source}: who of {table.name(side)} misses the drive?"
            out = table.draw(key, label, players, counts[index], table.state[side].perhaps_playing)
        else:
            label = f"{source}, misses the drive on {trait.up_to} or less"
            _, out = _roll_each(table, key, label, players, trait.up_to + 1)
        _keep_out(table, side, out, "exhausted", source)


def _choke(table: Table, side: Side) -> None:
    for index, (source, trait) in enumerate(traits(table, TakePart)):
        label = f"{source}, takes part on {trait.needs}+"
        players = table.state[side].placed("fit")
        _, out = _roll_each(table, f"dust{index or ''}_{side}", label, players, trait.needs)
        _keep_out(table, side, out, "choked", source)


def _keep_out(table: Table, side: Side, out: list[Person], place: Place, source: str) -> None:
    for person in out:
        table.do(Placed(side, person.serial, place))
    table.say(f"{source} keeps {_names(out)} of {table.name(side)} out of this drive.")
