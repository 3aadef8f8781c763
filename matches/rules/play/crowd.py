"""Kick-off results that the fans or the coaching staff decide."""

from typing import NamedTuple

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import listed, signed
from league.rulebooks.rules import happenings
from league.rulebooks.rules.base import StatName
from league.rulebooks.rules.happenings import FIGURES, Figure, RollOff
from matches.rules.log.field import RefereeAttacked
from matches.rules.log.state import TURNS, Bench
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import FansChanged, Hit, Placed, RerollsChanged, Weakened
from matches.rules.play.injuries import carry_off_at_kickoff, knock_flat, plain_outcome, roll_injury
from matches.rules.play.table import Table, labelled
from matches.rules.play.wounds import Wound, outcome_name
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
        adds = {figure: _figure(table.state[side], figure) for figure in contest.adds}
        label = _("Roll-off: %(team)s") % {"team": table.name(side)}
        roll = table.cup.roll(side, contest.dice, label)
        if roll == 1 and contest.mascot_rolls_again and table.state[side].sheet.induced("mascot"):
            roll = _with_the_mascot(table, side, contest.dice)
        totals.append(roll + sum(adds.values()))
        added = (f"{FIGURES[figure]} {n}" for figure, n in adds.items() if n)
        parts = [labelled(contest.dice, roll), *added]
        sums.append(f"{table.name(side)} {totals[-1]} ({', '.join(parts)})")
    winner = ahead(BySide(*totals))
    both = ", ".join(sums)
    table.say(f"{both}." if winner else _("%(totals)s: a tie.") % {"totals": both})
    return Ranking((winner,), (other(winner),)) if winner else Ranking(SIDES, SIDES)


def _with_the_mascot(table: Table, side: Side, dice: str) -> int:
    team = {"team": table.name(side)}
    if not table.cup.may(f"mascot_{side}", _("Do %(team)s roll their 1 again?") % team):
        return 1
    table.say(_("The mascot lets %(team)s roll their 1 again.") % team)
    return table.cup.roll(f"{side}_again", dice, _("Roll-off again: %(team)s") % team)


def change_rerolls(table: Table, side: Side, amount: int, *, for_the_drive: bool = False) -> None:
    before, for_the_drive = table.state[side].rerolls, for_the_drive and amount > 0
    table.do(RerollsChanged(side, amount, for_the_drive))
    after = table.state[side].rerolls
    if after == before:
        table.say(_("%(team)s have no re-roll to lose.") % {"team": table.name(side)})
        return
    count = abs(after - before)
    if for_the_drive:
        line = ngettext(
            "%(team)s gain %(count)s re-roll for this drive: %(before)s to %(after)s.",
            "%(team)s gain %(count)s re-rolls for this drive: %(before)s to %(after)s.",
            count,
        )
    elif amount > 0:
        line = ngettext(
            "%(team)s gain %(count)s re-roll for this half: %(before)s to %(after)s.",
            "%(team)s gain %(count)s re-rolls for this half: %(before)s to %(after)s.",
            count,
        )
    else:
        line = ngettext(
            "%(team)s lose %(count)s re-roll for this half: %(before)s to %(after)s.",
            "%(team)s lose %(count)s re-rolls for this half: %(before)s to %(after)s.",
            count,
        )
    table.say(line % {"team": table.name(side), "count": count, "before": before, "after": after})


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
        line = _("%(team)s: %(fans)s %(change)s permanently, %(before)s to %(after)s.")
    elif not before:
        line = _("%(team)s have no %(fans)s to lose.")
    elif amount > 0:
        line = _("%(team)s cannot have more %(fans)s than %(before)s.")
    else:
        line = _("%(team)s cannot have fewer %(fans)s than %(before)s.")
    figures = {"change": signed(amount), "before": before, "after": after}
    table.say(line % {"team": name, "fans": fans, **figures})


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
        table.say(_("Gain and loss cancel."))


def note_contest(table: Table, happening: happenings.NoteContest, source: str) -> None:
    for side in roll_off(table, happening.roll_off).highest:
        text = _("%(team)s have %(benefit)s.")
        text %= {"team": table.name(side), "benefit": term(happening.text).removesuffix(".")}
        table.instruct(source, "kick", text, turns=2 if side == table.state.kicking else 1)


def _draw_victims(table: Table, side: Side, count: int, *, dugout: bool = False) -> list[Person]:
    bench, key = table.state[side], f"hit_{side}"
    among = bench.still_in([*bench.people, *bench.staff]) if dugout else bench.playing
    others = [] if dugout else bench.perhaps_playing
    among, others = (
        [person for person in people if person.serial not in table.spared[side]]
        for people in (among, others)
    )
    label = (
        _("Which players of %(team)s are hit?")
        if count > 1
        else _("Which player of %(team)s is hit?")
    )
    victims = table.draw(key, label % {"team": bench.name}, among, count, others)
    for person in [] if dugout else victims:
        table.do(Hit(side, person.serial, key))
    return victims


def _wounds(table: Table, side: Side, victims: list[Person], how: str) -> list[Wound]:
    names = listed(person.label for person in victims)
    if victims:
        line = _("The fans of %(team)s hit %(players)s.")
    else:
        line = _("The fans of %(team)s hit nobody.")
    table.say(line % {"team": table.name(other(side)), "players": names})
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
        wounds = _wounds(table, side, _draw_victims(table, side, count), _("invading fans"))
        for wound in wounds:
            knock_flat(table, wound)
        carry_off_at_kickoff(table, source, wounds)


def _invaders(table: Table, side: Side, dice: str) -> int:
    """How many of this side they hit."""
    label = _("How many of %(team)s are hit") % {"team": table.name(side)}
    count = table.cup.roll(f"victims_{side}", dice, label)
    line = _("The fans of %(team)s invade (%(dice)s: %(roll)s).")
    table.say(line % {"team": table.name(other(side)), "dice": dice, "roll": count})
    return count


def snack(table: Table, happening: happenings.Snack, source: str) -> None:
    for side in roll_off(table, happening.roll_off).lowest:
        for person in _draw_victims(table, side, 1):
            who = table.who(side, person)
            label = _("%(player)s misses the drive on %(most)s or less")
            label %= {"player": who, "most": happening.up_to}
            roll = table.cup.roll(f"snack_{side}", "d6", label)
            if roll <= happening.up_to:
                table.do(Placed(side, person.serial, "fit"))
                text = _("%(player)s goes to the Reserves (d6: %(roll)s).")
                table.instruct(source, "kick", text % {"player": who, "roll": roll})
                continue
            limits = table.rules.words.stats
            stats: dict[str, int] = {
                stat: max(getattr(person, stat) - 1, limits[stat].lowest)
                for stat in _SNACK_LOWERS
                if getattr(person, stat)
            }
            table.do(Weakened(side, person.serial, stats))
            text = _("%(player)s has MA -1 and AV -1 in this drive (d6: %(roll)s).")
            table.instruct(source, "move", text % {"player": who, "roll": roll}, turns=2 * TURNS)


def throw_rock(table: Table, happening: happenings.ThrownRock, source: str) -> None:
    for side in roll_off(table, happening.roll_off).lowest:
        _hit(table, source, side, 1, _("a rock from the terraces"), dugout=False)


def invade(table: Table, happening: happenings.Invasion, source: str) -> None:
    invaded = roll_off(table, happening.roll_off).lowest if happening.roll_off else SIDES
    for side in invaded:
        count = _invaders(table, side, happening.victims_dice)
        _hit(table, source, side, count, _("invading fans"), dugout=happening.reaches_dugout)
    for side in invaded:
        _backlash(table, happening, side)


def _backlash(table: Table, happening: happenings.Invasion, side: Side) -> None:
    dice, needs = happening.backlash_dice, happening.backlash_needs
    values = {"team": table.name(side), "invaders": table.name(other(side)), "needs": needs}
    offer = _("Do %(team)s roll for a backlash? On %(needs)s+ %(invaders)s lose 1 %(fan)s.")
    if not table.cup.may(
        f"wants_backlash_{side}", offer % {**values, "fan": table.rules.words.fan}
    ):
        table.say(_("%(team)s do not roll for a backlash.") % values)
        return
    label = _("Backlash roll of %(team)s, on %(needs)s+") % values
    roll = table.cup.roll(f"backlash_{side}", dice, label)
    if roll >= needs:
        line = _("A backlash against %(invaders)s (%(dice)s: %(roll)s, needing %(needs)s).")
    else:
        line = _("No backlash against %(invaders)s (%(dice)s: %(roll)s, needing %(needs)s).")
    table.say(line % {**values, "dice": dice, "roll": roll})
    if roll >= needs:
        change_fans(table, other(side), -1)


def attack_referee(table: Table, happening: happenings.RefereeAttack, source: str) -> None:
    attackers = roll_off(table, happening.roll_off).highest
    roll = table.cup.roll("referee", "2d6", _("Injury roll for the referee"))
    table.do(RefereeAttacked(attackers))
    line = _(
        "The fans of %(teams)s get the referee, who is %(result)s (2d6: %(roll)s). "
        "Nobody is sent off until a new one arrives at the next kick-off."
    )
    teams, result = listed(map(table.name, attackers)), outcome_name(plain_outcome(roll))
    table.say(line % {"teams": teams, "result": result, "roll": roll})
