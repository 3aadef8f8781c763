"""Armour, injury and casualty rolls, the apothecary and Regeneration."""

from collections.abc import Mapping

from league.core.rules.cup import Option
from league.core.rules.words import signed
from league.rulebooks.rules.game import CasualtyRow
from league.rulebooks.rules.traits import SkillChange, StunnedIsKnockedOut, StunnedMayDie
from matches.rules.log.state import Place
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import CasualtiesCaused, Injured, Placed, Used
from matches.rules.play.conditions import modifiers, traits
from matches.rules.play.table import Table
from matches.rules.play.wounds import Outcome, Wound
from matches.rules.sides import other

KILLED = CasualtyRow((), "Dead", dead=True)


def has_skill(table: Table, person: Person, skill: str) -> bool:
    """Whether he has the skill, as the pitch leaves it."""
    changes = [trait.gained for _, trait in traits(table, SkillChange) if trait.skill == skill]
    return all(changes) if changes and not person.is_staff else person.has(skill)


def sum_shown(dice: str, roll: int | str, extras: Mapping[str, int]) -> str:
    return ", ".join(
        [f"{dice}: {roll}", *(f"{name} {signed(n)}" for name, n in extras.items() if n)]
    )


def armour_breaks(table: Table, person: Person) -> bool:
    """The armour roll of a player who hits the floor."""
    margin, write = table.procedures.armour_margin, table.rules.words.stats["av"].write
    usual = [Option(str(needs - margin), write(needs - margin)) for needs in (9, 6, 7, 8, 10, 11)]
    question = f"What is the Armour of {person.name}?"
    armour = person.av or int(table.cup.choose("armour_value", question, usual))
    floor = modifiers(table, "floor_armour")
    needs = armour + sum(floor.values()) + margin
    aim = f"to beat {needs - margin}" if margin else f"on {needs}+"
    roll = table.cup.roll("armour", "2d6", f"Armour roll for {person.label}, {aim}")
    verdict, shown = "breaks" if roll >= needs else "holds", sum_shown("AV", write(armour), floor)
    table.say(f"The armour of {person.label} {verdict} (2d6: {roll} against {shown}).")
    return roll >= needs


def plain_outcome(total: int) -> Outcome:
    return "stunned" if total <= 7 else "ko" if total <= 9 else "casualty"


def roll_injury(table: Table, wound: Wound) -> None:
    person = wound.person
    roll = table.cup.roll(f"injury{wound.key}", "2d6", f"Injury roll for {person.label}")
    reading = table.procedures.read_injury(table, person, roll, modifiers(table, "injury"))
    wound.outcome, reasons = reading.outcome, reading.reasons
    if reading.badly_hurt:
        wound.rows = [CasualtyRow((), "Badly Hurt")]
    if wound.outcome == "stunned":
        reasons += _worsen_stun(table, wound)
    table.say(f"{person.label} is {wound.result} ({', '.join(reasons)}).")
    if wound.outcome == "casualty":
        table.procedures.suffer_casualty(table, wound)


def knock_flat(table: Table, wound: Wound) -> None:
    """He is Stunned with no roll, unless the pitch makes that worse."""
    if reasons := _worsen_stun(table, wound):
        table.say(f"{wound.person.label} is {wound.result} ({', '.join(reasons)}).")
    if wound.outcome == "casualty":
        table.procedures.suffer_casualty(table, wound)


def _worsen_stun(table: Table, wound: Wound) -> list[str]:
    for source, _ in traits(table, StunnedIsKnockedOut):
        wound.outcome = "ko"
        return [source]
    for source, trait in traits(table, StunnedMayDie):
        label = f"{source}: {wound.person.label} is Stunned, and dies on {trait.up_to} or less"
        roll = table.cup.roll(f"drowning{wound.key}", "d6", label)
        if roll <= trait.up_to:
            wound.outcome, wound.rows = "casualty", [KILLED]
        return [f"{source} d6: {roll}"]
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
        options = [
            Option(key, f"Yes, on {w.person.label}: {w.result}") for key, w in waiting.items()
        ]
        who = (
            "an apothecary" if medic == "apothecary" else f"the {table.state[side].name_of(medic)}"
        )
        picked = table.cup.choose(
            f"apothecary_{side}_{attempt + 1}",
            f"Do {table.name(side)} use {who}?",
            [Option("no", "No"), *options],
        )
        if picked == "no":
            return
        table.do(Used(side, medic))
        _treat(table, waiting[picked])


def _severity(row: CasualtyRow) -> tuple[bool, ...]:
    return row.dead, row.loses is not None, row.niggle, row.misses_next


def _treat(table: Table, wound: Wound) -> None:
    wound.treated = True
    label = wound.person.label
    if wound.outcome == "ko":
        wound.outcome = "stunned"
        wound.mended = wound.cause == "crowd" or not _on_pitch(table, wound)
        state = "back in the Reserves" if wound.mended else "only Stunned"
        table.say(f"The apothecary sees to {label}, who is {state}.")
        return
    first = max(wound.rows, key=_severity)
    second, dice = table.procedures.second_opinion(table, wound)
    table.say(f"The apothecary rolls again for {label}: {second.text} ({dice}).")
    rows = {row.name: row for row in sorted((first, second), key=_severity)}
    options = [Option(name, row.text) for name, row in rows.items()]
    kept = rows[table.cup.choose(f"keep{wound.key}", f"Which result stands for {label}?", options)]
    wound.rows[wound.rows.index(first)] = kept
    wound.mended = not any(row.lasts for row in wound.rows)
    table.say(f"{label} is back in the Reserves." if wound.mended else f"{kept.name} stands.")


def regenerate(table: Table, wound: Wound) -> None:
    if not has_skill(table, wound.person, "Regeneration"):
        return
    label, side = wound.person.label, wound.side
    roll = table.cup.roll(f"regeneration{wound.key}", "d6", f"Regeneration for {label}, on 4+")
    dice = f"d6: {roll}"
    if roll < 4 and (helper := table.state[side].one_for("igor")):
        name = table.state[side].name_of(helper)
        if table.cup.may(f"igor{wound.key}", f"{label} fails to regenerate. Use the {name}?"):
            table.do(Used(side, helper))
            again = f"The {name}'s roll for {label}, on 4+"
            roll = table.cup.roll(f"igor_roll{wound.key}", "d6", again)
            dice += f", {name}: {roll}"
    wound.mended = roll >= 4
    outcome = "regenerates and is in the Reserves" if wound.mended else "fails to regenerate"
    table.say(f"{label} {outcome} ({dice}).")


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
            who = f"{wound.person.label} of {table.name(wound.side)}"
            table.instruct(source, "kick", f"{who} lies Stunned and misses his first turn.", turns)
