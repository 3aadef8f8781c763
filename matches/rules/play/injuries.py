"""Armour, injury and casualty rolls, the apothecary and Regeneration."""

from collections.abc import Mapping

from league.core.rules.cup import Option
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import signed
from league.rulebooks.rules.game import CasualtyRow
from league.rulebooks.rules.traits import SkillChange, StunnedIsKnockedOut, StunnedMayDie
from matches.rules.log.state import Place
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import CasualtiesCaused, Injured, Placed, Used
from matches.rules.play.conditions import modifiers, traits
from matches.rules.play.table import Table, labelled
from matches.rules.play.wounds import Outcome, Wound
from matches.rules.sides import other

KILLED = CasualtyRow((), "Dead", dead=True)


def has_skill(table: Table, person: Person, skill: str) -> bool:
    """Whether he has the skill, as the pitch leaves it."""
    changes = [trait.gained for _, trait in traits(table, SkillChange) if trait.skill == skill]
    return all(changes) if changes and not person.is_staff else person.has(skill)


def sum_shown(dice: str, roll: int | str, extras: Mapping[str, int]) -> str:
    return ", ".join(
        [labelled(dice, roll), *(f"{name} {signed(n)}" for name, n in extras.items() if n)]
    )


def say_result(table: Table, wound: Wound, why: str) -> None:
    table.say(f"{labelled(wound.person.label, wound.result)} ({why}).")


def _say_outcome(table: Table, wound: Wound, reasons: list[str]) -> None:
    values = {"player": wound.person.label, "result": wound.result, "why": ", ".join(reasons)}
    table.say(_("%(player)s is %(result)s (%(why)s).") % values)


def armour_breaks(table: Table, person: Person) -> bool:
    """The armour roll of a player who hits the floor."""
    margin, stat = table.procedures.armour_margin, table.rules.words.stats["av"]
    write = stat.write
    usual = [Option(str(needs - margin), write(needs - margin)) for needs in (9, 6, 7, 8, 10, 11)]
    question = _("What is the Armour of %(player)s?") % {"player": person.name}
    armour = person.av or int(table.cup.choose("armour_value", question, usual))
    floor = modifiers(table, "floor_armour")
    needs = armour + sum(floor.values()) + margin
    if margin:
        label = _("Armour roll for %(player)s, to beat %(target)s")
    else:
        label = _("Armour roll for %(player)s, on %(target)s+")
    roll = table.cup.roll(
        "armour", "2d6", label % {"player": person.label, "target": needs - margin}
    )
    if roll >= needs:
        line = _("The armour of %(player)s breaks (2d6: %(roll)s against %(armour)s).")
    else:
        line = _("The armour of %(player)s holds (2d6: %(roll)s against %(armour)s).")
    shown = sum_shown(stat.short, write(armour), floor)
    table.say(line % {"player": person.label, "roll": roll, "armour": shown})
    return roll >= needs


def plain_outcome(total: int) -> Outcome:
    return "stunned" if total <= 7 else "ko" if total <= 9 else "casualty"


def roll_injury(table: Table, wound: Wound) -> None:
    person = wound.person
    label = _("Injury roll for %(player)s") % {"player": person.label}
    roll = table.cup.roll(f"injury{wound.key}", "2d6", label)
    reading = table.procedures.read_injury(table, person, roll, modifiers(table, "injury"))
    wound.outcome, reasons = reading.outcome, reading.reasons
    if reading.badly_hurt:
        wound.rows = [CasualtyRow((), "Badly Hurt")]
    if wound.outcome == "stunned":
        reasons += _worsen_stun(table, wound)
    _say_outcome(table, wound, reasons)
    if wound.outcome == "casualty":
        table.procedures.suffer_casualty(table, wound)


def knock_flat(table: Table, wound: Wound) -> None:
    """He is Stunned with no roll, unless the pitch makes that worse."""
    if reasons := _worsen_stun(table, wound):
        _say_outcome(table, wound, reasons)
    if wound.outcome == "casualty":
        table.procedures.suffer_casualty(table, wound)


def _worsen_stun(table: Table, wound: Wound) -> list[str]:
    for source, _trait in traits(table, StunnedIsKnockedOut):
        wound.outcome = "ko"
        return [source]
    for source, trait in traits(table, StunnedMayDie):
        label = _("%(source)s: %(player)s is Stunned, and dies on %(most)s or less")
        label %= {"source": source, "player": wound.person.label, "most": trait.up_to}
        roll = table.cup.roll(f"drowning{wound.key}", "d6", label)
        if roll <= trait.up_to:
            wound.outcome, wound.rows = "casualty", [KILLED]
        return [labelled(f"{source} d6", roll)]
    return []


def carry_off(table: Table, wounds: list[Wound]) -> None:
    """Offer one side's wounded the apothecary, and put each in his place."""
    _offer_apothecary(table, wounds)
    for wound in wounds:
        table.procedures.take_off(table, wound)


def _offer_apothecary(table: Table, wounds: list[Wound]) -> None:
    for attempt in range(len(wounds)):
        side = wounds[0].side
        treats_stars = table.rules.words.has("apothecary_for_stars")
        patients = [w for w in wounds if w.person.role != "star" or treats_stars]
        waiting = {w.key or "yes": w for w in patients if w.needs_care}
        if not waiting or (medic := table.state[side].one_for("apothecary")) is None:
            return
        yes = _("Yes, on %(player)s: %(result)s")
        options = [
            Option(key, yes % {"player": w.person.label, "result": w.result})
            for key, w in waiting.items()
        ]
        if medic == "apothecary":
            question = _("Do %(team)s use an apothecary?")
        else:
            question = _("Do %(team)s use the %(helper)s?")
        picked = table.cup.choose(
            f"apothecary_{side}_{attempt + 1}",
            question % {"team": table.name(side), "helper": term(table.state[side].name_of(medic))},
            [Option("no", _("No")), *options],
        )
        if picked == "no":
            return
        table.do(Used(side, medic))
        _treat(table, waiting[picked])


def _severity(row: CasualtyRow) -> tuple[bool, ...]:
    return row.dead, row.loses is not None, row.niggle, row.misses_next


def _treat(table: Table, wound: Wound) -> None:
    wound.treated = True
    who = {"player": wound.person.label}
    if wound.outcome == "ko":
        wound.outcome = "stunned"
        wound.mended = wound.cause == "crowd" or not _on_pitch(table, wound)
        if wound.mended:
            table.say(_("The apothecary treats %(player)s, who is back in the Reserves.") % who)
        else:
            table.say(_("The apothecary treats %(player)s, who is only Stunned.") % who)
        return
    first = max(wound.rows, key=_severity)
    second, dice = table.procedures.second_opinion(table, wound)
    line = _("The apothecary rolls again for %(player)s: %(result)s (%(dice)s).")
    table.say(line % {**who, "result": second.text, "dice": dice})
    rows = {row.name: row for row in sorted((first, second), key=_severity)}
    options = [Option(name, row.text) for name, row in rows.items()]
    question = _("Which result stands for %(player)s?") % who
    kept = rows[table.cup.choose(f"keep{wound.key}", question, options)]
    wound.rows[wound.rows.index(first)] = kept
    wound.mended = not any(row.lasts for row in wound.rows)
    if wound.mended:
        table.say(_("%(player)s is back in the Reserves.") % who)
    else:
        table.say(_("%(injury)s stands.") % {"injury": term(kept.name)})


def regenerate(table: Table, wound: Wound) -> None:
    if not has_skill(table, wound.person, "Regeneration"):
        return
    who, side = {"player": wound.person.label}, wound.side
    label = _("Regeneration for %(player)s, on 4+") % who
    roll = table.cup.roll(f"regeneration{wound.key}", "d6", label)
    dice = labelled("d6", roll)
    if roll < 4 and (helper := table.state[side].one_for("igor")):
        name = term(table.state[side].name_of(helper))
        question = _("%(player)s fails to regenerate. Use the %(helper)s?") % {
            **who,
            "helper": name,
        }
        if table.cup.may(f"igor{wound.key}", question):
            table.do(Used(side, helper))
            again = _("The %(helper)s's roll for %(player)s, on 4+") % {**who, "helper": name}
            roll = table.cup.roll(f"igor_roll{wound.key}", "d6", again)
            dice += f", {labelled(name, roll)}"
    wound.mended = roll >= 4
    if wound.mended:
        line = _("%(player)s regenerates and is in the Reserves (%(dice)s).")
    else:
        line = _("%(player)s fails to regenerate (%(dice)s).")
    table.say(line % {**who, "dice": dice})


def _on_pitch(table: Table, wound: Wound) -> bool:
    return wound.person.serial in table.state[wound.side].on_pitch


def place(table: Table, wound: Wound, *, earns_spp: bool) -> None:
    side, serial = wound.side, wound.person.serial
    if wound.outcome == "casualty":
        earner = wound.by if earns_spp or wound.cause in table.state[other(side)].rewarded else None
        # A league's list says whether blocks count. Any other casualty that earns points does.
        counts = wound.cause in table.rules.options.counted_casualties
        if counts or (earner and wound.cause != "block"):
            table.do(CasualtiesCaused(other(side)))
        if earner:
            table.credit(other(side), earner, "casualties", cause=wound.cause)
    if wound.mended or (wound.outcome == "stunned" and wound.cause == "crowd"):
        table.do(Placed(side, serial, "fit"))
    elif wound.outcome == "ko":
        table.do(Placed(side, serial, "ko"))
    elif wound.outcome == "casualty":
        lay_up(table, wound)


def lay_up(table: Table, wound: Wound) -> None:
    """A casualty whose result is final."""
    side, serial, by = wound.side, wound.person.serial, wound.by.serial if wound.by else None
    injured = Injured(side, serial, tuple(wound.rows), wound.cause, wound.how, by)
    table.do(injured)
    lasts = any(row.lasts for row in wound.rows)
    where: Place = "dead" if injured.fatal else "injured" if lasts else "badly_hurt"
    table.do(Placed(side, serial, where))


def carry_off_at_kickoff(table: Table, source: str, wounds: list[Wound]) -> None:
    carry_off(table, wounds)
    for wound in wounds:
        if wound.outcome == "stunned" and _on_pitch(table, wound):
            turns = 2 if wound.side == table.state.kicking else 1
            text = _("%(player)s lies Stunned and misses his first turn.")
            table.instruct(
                source, "kick", text % {"player": table.who(wound.side, wound.person)}, turns
            )
