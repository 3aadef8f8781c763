"""Regeneration comes first, niggles worsen the casualty roll, and the injured bear grudges."""

from collections.abc import Mapping

from msgspec.structs import replace

from league.core.rules.cup import Option
from league.core.rules.dice import parse_dice
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.base import InjuryCause
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.game import CasualtyRow
from matches.rules.editions.bb2025.raising import raise_dead
from matches.rules.log.state import Kill
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import SkillGained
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

# Skills that make a casualty of another cause earn what one from a block does.
BADLY_HURT = CasualtyRow((), "Badly Hurt")

_EARNS_WITH: dict[InjuryCause, str] = {
    "fall": "Arm Bar",
    "other": "Lethal Flight",
    "weapon": "Violent Innovator",
}


def read_injury(table: Table, person: Person, roll: int, pitch: Mapping[str, int]) -> InjuryRoll:
    total, shown = roll + sum(pitch.values()), sum_shown("2d6", roll, pitch)
    stunty = has_skill(table, person, "Stunty")
    if total == (7 if stunty else 8) and has_skill(table, person, "Thick Skull"):
        return InjuryRoll("stunned", [shown, term("Thick Skull")])
    if stunty and total in (7, 9):
        return InjuryRoll(
            "ko" if total == 7 else "casualty", [shown, term("Stunty")], badly_hurt=total == 9
        )
    return InjuryRoll(plain_outcome(total), [shown])


def suffer_casualty(table: Table, wound: Wound) -> None:
    label, dice = wound.person.label, table.rules.casualty_dice
    if table.state.setting.is_harmless:
        if wound.rolled is None:
            regenerate(table, wound)
        if wound.mended:
            return
        row, shown = BADLY_HURT, _("in a friendly")
    elif wound.rolled is not None:
        # As it was read at the table: with its modifiers, and after any Regeneration.
        total = parse_dice(dice).check(wound.rolled)
        row, shown = _result(table, wound, wound.key, total, _(BY_HAND), wound.lasting)
    else:
        regenerate(table, wound)
        if wound.mended or wound.rows:
            return
        asked = _("Casualty roll for %(player)s") % {"player": label}
        row, shown = _roll(table, wound, "casualty", wound.key, asked)
    wound.rows = [row]
    say_result(table, wound, shown)


def second_opinion(table: Table, wound: Wound) -> tuple[CasualtyRow, str]:
    if table.state.setting.is_harmless:
        return BADLY_HURT, _("in a friendly")
    label = _("The apothecary's roll for %(player)s") % {"player": wound.person.label}
    return _roll(table, wound, "second", f"_second{wound.key}", label)


def _roll(table: Table, wound: Wound, name: str, end: str, label: str) -> tuple[CasualtyRow, str]:
    person, dice = wound.person, table.rules.casualty_dice
    extras = {_("niggles"): person.niggles, term("Decay"): int(has_skill(table, person, "Decay"))}
    roll = table.cup.roll(f"{name}{wound.key}", dice, label)
    return _result(table, wound, end, roll + sum(extras.values()), sum_shown(dice, roll, extras))


def _result(
    table: Table, wound: Wound, end: str, total: int, shown: str, lasting: int | None = None
) -> tuple[CasualtyRow, str]:
    """`end` ends the key of the lasting injury's roll, and `lasting` is one made at the table."""
    row = table.rules.casualty(total)
    if not row.lasting:
        return row, shown
    if lasting is None:
        label = _("%(injury)s for %(player)s") % {
            "injury": term(row.name),
            "player": wound.person.label,
        }
        lasting = table.cup.roll(f"lasting{end}", "d6", label)
        shown = in_turn([shown, labelled("d6", lasting)])
    injury = table.rules.lasting_injury(parse_dice("d6").check(lasting))
    return _within_limits(table, wound, injury), shown


def _within_limits(table: Table, wound: Wound, injury: CasualtyRow) -> CasualtyRow:
    """A stat that he lacks, or that is at its worst, is spared."""
    if injury.loses is None:
        return injury
    # His own profile, whatever the gods have made of him for the day.
    own = {each.serial: each for each in table.state[wound.side].sheet.people}
    stat = table.rules.words.stats[injury.loses]
    value = getattr(own.get(wound.person.serial, wound.person), injury.loses)
    falls = value and stat.lowest <= value - stat.better <= stat.highest
    return injury if falls else replace(injury, loses=None)


def earns_casualty(table: Table, wound: Wound) -> bool:
    skill = _EARNS_WITH.get(wound.cause)
    return wound.cause == "block" or bool(wound.by and skill and has_skill(table, wound.by, skill))


def take_off(table: Table, wound: Wound) -> None:
    place(table, wound, earns_spp=earns_casualty(table, wound))
    if wound.mended:
        return
    if any(row.dead for row in wound.rows):
        killer = wound.by.serial if wound.by else None
        raise_dead(table, other(wound.side), Kill(wound.person, killer, wound.cause))
    elif wound.by and any(row.misses_next for row in wound.rows):
        _get_even(table, wound, wound.by)


def grudges(rules: Rules, victim: Person, culprit: Person) -> list[str]:
    hatreds = (f"Hatred ({word})" for word in culprit.keywords if word not in rules.words.roles)
    return [hatred for hatred in hatreds if hatred not in victim.skills]


def _get_even(table: Table, wound: Wound, culprit: Person) -> None:
    victim = wound.person
    open_to_him = grudges(table.rules, victim, culprit)
    if not (open_to_him and victim.on_roster and table.state.setting.counts):
        return
    who = {"player": victim.label}
    roll = table.cup.roll(f"getting_even{wound.key}", "d6", _("%(player)s gets even on 4+") % who)
    if roll < 4:
        line = _("Getting Even: %(player)s gains no Hatred (d6: %(roll)s).")
        table.say(line % {**who, "roll": roll})
        return
    options = [Option(hatred, term(hatred)) for hatred in open_to_him]
    hatred = table.cup.choose(f"hatred{wound.key}", _("Whom does %(player)s hate?") % who, options)
    table.do(SkillGained(wound.side, victim.serial, hatred, grudge=True))
    line = _("Getting Even: %(player)s gains %(skill)s permanently (d6: %(roll)s).")
    table.say(line % {**who, "skill": term(hatred), "roll": roll})
