"""Niggles worsen the injury roll, Decay rolls twice, and Regeneration comes last."""

from collections.abc import Mapping

from league.core.rules.dice import parse_dice
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import listed
from league.rulebooks.rules.game import CasualtyRow
from matches.rules.editions.crp.endings import raise_zombie
from matches.rules.log.state import Kill
from matches.rules.log.team_sheets import Person
from matches.rules.play.injuries import (
    has_skill,
    place,
    plain_outcome,
    regenerate,
    say_result,
    sum_shown,
)
from matches.rules.play.table import Table, in_turn, labelled
from matches.rules.play.wounds import BY_HAND, InjuryRoll, Wound
from matches.rules.sides import other


def read_injury(table: Table, person: Person, roll: int, pitch: Mapping[str, int]) -> InjuryRoll:
    extras = {**pitch, _("niggles"): person.niggles}
    total, shown = roll + sum(extras.values()), sum_shown("2d6", roll, extras)
    if total in (7, 9) and has_skill(table, person, "Stunty"):
        return InjuryRoll(
            "ko" if total == 7 else "casualty", [shown, term("Stunty")], badly_hurt=total == 9
        )
    if total == 8 and has_skill(table, person, "Thick Skull"):
        return InjuryRoll("stunned", [shown, term("Thick Skull")])
    return InjuryRoll(plain_outcome(total), [shown])


def suffer_casualty(table: Table, wound: Wound) -> None:
    if wound.rows:
        return
    who, dice, rolled = {"player": wound.person.label}, table.rules.casualty_dice, wound.rolled
    if rolled is None:
        rolled = table.cup.roll(
            f"casualty{wound.key}", dice, _("Casualty roll for %(player)s") % who
        )
    rolls = [parse_dice(dice).check(rolled)]
    if has_skill(table, wound.person, "Decay"):
        again = _("Decay: a second casualty roll for %(player)s") % who
        rolls.append(table.cup.roll(f"decay{wound.key}", dice, again))
    wound.rows = [table.rules.casualty(roll) for roll in rolls]
    shown = [] if wound.rolled is None else [_(BY_HAND)]
    if thrown := rolls[len(shown) :]:
        shown.append(labelled(dice, listed(thrown)))
    say_result(table, wound, in_turn(shown))


def second_opinion(table: Table, wound: Wound) -> tuple[CasualtyRow, str]:
    dice = table.rules.casualty_dice
    label = _("The apothecary's roll for %(player)s") % {"player": wound.person.label}
    roll = table.cup.roll(f"second{wound.key}", dice, label)
    return table.rules.casualty(roll), labelled(dice, roll)


def take_off(table: Table, wound: Wound) -> None:
    if wound.rows and not wound.mended:
        regenerate(table, wound)
    place(table, wound, earns_spp=wound.cause == "block")
    if not wound.mended and any(row.dead for row in wound.rows):
        killer = wound.by.serial if wound.by else None
        raise_zombie(table, other(wound.side), Kill(wound.person, killer, wound.cause))
