"""Kick-off results that the fans or the coaching staff decide."""

from typing import NamedTuple

from league.core.rules.words import counted, listed, signed
from league.rulebooks.rules import happenings
from league.rulebooks.rules.base import StatName
from league.rulebooks.rules.happenings import FIGURES, Figure, RollOff
from matches.rules.log.field import RefereeAttacked
from matches.rules.log.state import TURNS, Bench
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import FansChanged, Hit, Placed, RerollsChanged, Weakened
from matches.rules.play.injuries import carry_off_at_kickoff, knock_flat, plain_outcome, roll_injury
from matches.rules.play.table import Table
from matches.rules.play.wounds import OUTCOMES, Wound
from matches.rules.sides import SIDES, BySide, Side, ahead, other

_SNACK_LOWERS: tuple[StatName, ...] = ("ma", "av")


class Ranking(NamedTuple):
    """On a tie both sides are highest, and both are lowest."""

    highest: tuple[Side, ...]
    lowest: tuple[Side, ...]

    def change(self, side: Side, highest: int, lowest: int) -> int:
        gain = highest if side in self.highest else 0
        loss = lowest if side in self.lowest else 0
        return gain + loss


def _figure(bench: Bench, figure: Figure) -> int:
    if figure == "fan_factor":
        return bench.support
    if figure == "cheerleaders":
        return bench.sheet.cheerleaders + bench.sheet.induced("cheerleader")
    roles = ("assistant", "part_timer") if figure == "assistant_coaches" else ("ex_pro",)
    return sum(person.role in roles for person in bench.still_in(bench.staff))


def roll_off(table: Table, contest: RollOff) -> Ranking:
    totals, sums = [], []
    for side in SIDES:
        adds = {FIGURES[figure]: _figure(table.state[side], figure) for figure in contest.adds}
        roll = table.cup.roll(side, contest.dice, f"Roll-off: {table.name(side)}")
        if roll == 1 and contest.mascot_rolls_again and table.state[side].sheet.induced("mascot"):
            roll = _with_the_mascot(table, side, contest.dice)
        totals.append(roll + sum(adds.values()))
        parts = [f"{contest.dice}: {roll}", *(f"{name} {n}" for name, n in adds.items() if n)]
        sums.append(f"{table.name(side)} {totals[-1]} ({', '.join(parts)})")
    winner = ahead(BySide(*totals))
    table.say(", ".join(sums) + ("." if winner else ": a tie."))
    return Ranking((winner,), (other(winner),)) if winner else Ranking(SIDES, SIDES)


def _with_the_mascot(table: Table, side: Side, dice: str) -> int:
    if not table.cup.may(f"mascot_{side}", f"Do {table.name(side)} roll their 1 again?"):
        return 1
    table.say(f"The mascot of {table.name(side)} has their 1 rolled again.")
    return table.cup.roll(f"{side}_again", dice, f"Roll-off again: {table.name(side)}")


def change_rerolls(table: Table, side: Side, amount: int, *, for_the_drive: bool = False) -> None:
    before, for_the_drive = table.state[side].rerolls, for_the_drive and amount > 0
    table.do(RerollsChanged(side, amount, for_the_drive))
    after = table.state[side].rerolls
    if after == before:
        table.say(f"{table.name(side)} have no re-roll to lose.")
    else:
        change = f"{'gain' if amount > 0 else 'lose'} {counted(abs(after - before), 're-roll')}"
        period = "drive" if for_the_drive else "half"
        table.say(f"{table.name(side)} {change} for this {period}: {before} to {after}.")


def move_fans(table: Table, side: Side, before: int, amount: int, note: str = "") -> int:
    """Returns the figure after the change, which stops at the edition's limits."""
    limits = table.rules.limits
    if limits.most_fans is not None:
        room = min(limits.fewest_fans - before, 0), max(limits.most_fans - before, 0)
        amount = max(room[0], min(amount, room[1]))
    if amount:
        table.do(FansChanged(side, amount, note))
    return max(before + amount, 0)


def change_fans(table: Table, side: Side, amount: int) -> None:
    name, fans, before = table.name(side), table.rules.words.fans, table.state[side].fan_factor
    after = move_fans(table, side, before, amount)
    if after != before:
        table.say(f"{name}: {fans} {signed(amount)} for good, {before} to {after}.")
    elif before:
        limit = "more" if amount > 0 else "fewer"
        table.say(f"{name} cannot have {limit} {fans} than {before}.")
    else:
        table.say(f"{name} have no {fans} to lose.")


def contest(
    table: Table, happening: happenings.RerollContest | happenings.FanContest, source: str
) -> None:
    ranking = roll_off(table, happening.roll_off)
    amounts = {side: ranking.change(side, happening.highest, happening.lowest) for side in SIDES}
    for side, amount in amounts.items():
        if amount and isinstance(happening, happenings.FanContest):
            change_fans(table, side, amount)
        elif amount and isinstance(happening, happenings.RerollContest):
            change_rerolls(table, side, amount, for_the_drive=happening.for_the_drive)
    if not any(amounts.values()):
        table.say("Gain and loss cancel.")


def note_contest(table: Table, happening: happenings.NoteContest, source: str) -> None:
    for side in roll_off(table, happening.roll_off).highest:
        text = f"{table.name(side)} have {happening.text.removesuffix('.')}."
        table.instruct(source, "kick", text, turns=2 if side == table.state.kicking else 1)


def _draw_victims(table: Table, side: Side, count: int, *, dugout: bool = False) -> list[Person]:
    bench, key = table.state[side], f"hit_{side}"
    among = bench.still_in([*bench.people, *bench.staff]) if dugout else bench.playing
    others = [] if dugout else bench.perhaps_playing
    among, others = (
        [person for person in people if person.serial not in table.spared[side]]
        for people in (among, others)
    )
    victims = table.draw(key, f"Who of {bench.name} is hit?", among, count, others)
    for person in [] if dugout else victims:
        table.do(Hit(side, person.serial, key))
    return victims


def _wounds(table: Table, side: Side, victims: list[Person], how: str) -> list[Wound]:
    names = listed(person.label for person in victims) or "nobody"
    table.say(f"The fans of {table.name(other(side))} hit {names}.")
    return [Wound(side, who, f"_{side}_{n}", "fans", how) for n, who in enumerate(victims, 1)]


def _hit(table: Table, source: str, side: Side, count: int, how: str, *, dugout: bool) -> None:
    """Draw random victims of one side, and roll for their injuries."""
    wounds = _wounds(table, side, _draw_victims(table, side, count, dugout=dugout), how)
    for wound in wounds:
        roll_injury(table, wound)
    carry_off_at_kickoff(table, source, wounds)


def stun(table: Table, happening: happenings.Stun, source: str) -> None:
    for side in roll_off(table, happening.roll_off).lowest:
        count = _invaders(table, side, happening.victims_dice)
        wounds = _wounds(table, side, _draw_victims(table, side, count), "invading fans")
        for wound in wounds:
            knock_flat(table, wound)
        carry_off_at_kickoff(table, source, wounds)


def _invaders(table: Table, side: Side, dice: str) -> int:
    """How many of this side they hit."""
    count = table.cup.roll(f"victims_{side}", dice, f"How many of {table.name(side)} are hit")
    table.say(f"The fans of {table.name(other(side))} invade ({dice}: {count}).")
    return count


def snack(table: Table, happening: happenings.Snack, source: str) -> None:
    for side in roll_off(table, happening.roll_off).lowest:
        for person in _draw_victims(table, side, 1):
            who = f"{person.label} of {table.name(side)}"
            label = f"{who} misses the drive on {happening.up_to} or less"
            roll = table.cup.roll(f"snack_{side}", "d6", label)
            if roll <= happening.up_to:
                table.do(Placed(side, person.serial, "fit"))
                table.instruct(source, "kick", f"{who} goes to the Reserves (d6: {roll}).")
                continue
            limits = table.rules.words.stats
            stats: dict[str, int] = {
                stat: max(getattr(person, stat) - 1, limits[stat].lowest)
                for stat in _SNACK_LOWERS
                if getattr(person, stat)
            }
            table.do(Weakened(side, person.serial, stats))
            text = f"{who} has MA -1 and AV -1 in this drive (d6: {roll})."
            table.instruct(source, "move", text, turns=2 * TURNS)


def throw_rock(table: Table, happening: happenings.ThrownRock, source: str) -> None:
    for side in roll_off(table, happening.roll_off).lowest:
        _hit(table, source, side, 1, "a rock from the terraces", dugout=False)


def invade(table: Table, happening: happenings.Invasion, source: str) -> None:
    invaded = roll_off(table, happening.roll_off).lowest if happening.roll_off else SIDES
    for side in invaded:
        count = _invaders(table, side, happening.victims_dice)
        _hit(table, source, side, count, "invading fans", dugout=happening.reaches_dugout)
    for side in invaded:
        _backlash(table, happening, side)


def _backlash(table: Table, happening: happenings.Invasion, side: Side) -> None:
    name, invaders = table.name(side), table.name(other(side))
    dice, needs = happening.backlash_dice, happening.backlash_needs
    offer = f"Do {name} roll for a backlash? On {needs}+ {invaders} lose 1 {table.rules.words.fan}."
    if not table.cup.may(f"wants_backlash_{side}", offer):
        table.say(f"{name} let the matter rest.")
        return
    roll = table.cup.roll(f"backlash_{side}", dice, f"Backlash roll of {name}, on {needs}+")
    verdict = "A backlash" if roll >= needs else "No backlash"
    table.say(f"{verdict} against {invaders} ({dice}: {roll}, needing {needs}).")
    if roll >= needs:
        change_fans(table, other(side), -1)


def attack_referee(table: Table, happening: happenings.RefereeAttack, source: str) -> None:
    attackers = roll_off(table, happening.roll_off).highest
    roll = table.cup.roll("referee", "2d6", "Injury roll for the referee")
    table.do(RefereeAttacked(attackers))
    table.say(
        f"The fans of {listed(map(table.name, attackers))} get the referee, who is "
        f"{OUTCOMES[plain_outcome(roll)]} (2d6: {roll}). "
        "Nobody is sent off until a new one arrives at the next kick-off."
    )
