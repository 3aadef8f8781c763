"""The rolls between drives, made before the teams set up."""

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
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
from matches.rules.play.table import Table, labelled
from matches.rules.sides import SIDES, Side, other


def prepare(table: Table, step: steps.Prepare) -> None:
    table.require("setup")
    if table.state.prepared:
        raise Refusal("The rolls between drives have been made.")
    table.title = _("In the dugouts")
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
    team = {"team": table.name(side)}
    label = _("The Master Chef of %(team)s, on 4+ (%(number)s of 3)")
    rolls = [
        table.cup.roll(f"chef_{side}_{n}", "d6", label % {**team, "number": n}) for n in (1, 2, 3)
    ]
    table.say(_("The Master Chef of %(team)s rolls %(rolls)s.") % {**team, "rolls": listed(rolls)})
    if stolen := sum(roll >= 4 for roll in rolls):
        change_rerolls(table, side, stolen)
        change_rerolls(table, other(side), -stolen)


def _roll_each(
    table: Table, key: str, label: str, people: list[Person], needs: int
) -> tuple[list[Person], list[Person]]:
    """A d6 each. Returns those who make it, and those who do not."""
    rolls = {p: table.cup.roll(f"{key}_{p.serial}", "d6", labelled(p.label, label)) for p in people}
    return [p for p in people if rolls[p] >= needs], [p for p in people if rolls[p] < needs]


def _names(people: list[Person]) -> str:
    return listed(person.label for person in people)


def wake(table: Table, side: Side, people: list[Person]) -> None:
    bench = table.state[side]
    needs = max(4 - bench.sheet.induced("recovery"), 2)
    label = _("recovers on %(needs)s+") % {"needs": needs}
    woken, still_out = _roll_each(table, f"recovery_{side}", label, people, needs)
    for person in woken:
        table.do(Placed(side, person.serial, "fit"))
    if woken:
        line = _("Back on their feet for %(team)s: %(players)s.")
        table.say(line % {"team": bench.name, "players": _names(woken)})
    if still_out:
        line = _("Still Knocked Out for %(team)s: %(players)s.")
        table.say(line % {"team": bench.name, "players": _names(still_out)})


def _how_many_are_exhausted(table: Table) -> dict[int, int]:
    """One roll serves both teams. Each is given by its effect's place among those in force."""
    counts = {}
    for index, (source, trait) in enumerate(traits(table, Exhaustion)):
        if dice := trait.count_dice:
            label = _("%(source)s: how many of each team miss the drive") % {"source": source}
            counts[index] = table.cup.roll(f"heat{index or ''}", dice, label)
    return counts


def _exhaust(table: Table, side: Side, counts: dict[int, int]) -> None:
    for index, (source, trait) in enumerate(traits(table, Exhaustion)):
        key, players = f"heat{index or ''}_{side}", table.state[side].playing
        if index in counts:
            label = _("%(source)s: who of %(team)s misses the drive?")
            label %= {"source": source, "team": table.name(side)}
            out = table.draw(key, label, players, counts[index], table.state[side].perhaps_playing)
        else:
            label = _("%(source)s, misses the drive on %(most)s or less")
            label %= {"source": source, "most": trait.up_to}
            _fit, out = _roll_each(table, key, label, players, trait.up_to + 1)
        _keep_out(table, side, out, "exhausted", source)


def _choke(table: Table, side: Side) -> None:
    for index, (source, trait) in enumerate(traits(table, TakePart)):
        label = _("%(source)s, takes part on %(needs)s+") % {"source": source, "needs": trait.needs}
        players = table.state[side].placed("fit")
        _fit, out = _roll_each(table, f"dust{index or ''}_{side}", label, players, trait.needs)
        _keep_out(table, side, out, "choked", source)


def _keep_out(table: Table, side: Side, out: list[Person], place: Place, source: str) -> None:
    for person in out:
        table.do(Placed(side, person.serial, place))
    if out:
        line = _("%(source)s keeps %(players)s of %(team)s out of this drive.")
    else:
        line = _("%(source)s keeps nobody of %(team)s out of this drive.")
    table.say(line % {"source": source, "players": _names(out), "team": table.name(side)})
