"""Prayers to Nuffle: bought before the match, or sent by the Chaos Gods."""

from itertools import count

from league.core.rules.cup import Option
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import listed
from league.rulebooks.rules import happenings
from league.rulebooks.rules.book import PRAYER_DICE
from league.rulebooks.rules.hired import Prayer
from league.rulebooks.rules.traits import Reminder
from matches.rules.log.hired import Granted, Prayed, Touched
from matches.rules.log.state import Answered
from matches.rules.log.team_sheets import Bought, Person
from matches.rules.play.guests import skills_to_add
from matches.rules.play.table import Table, as_options, in_turn, labelled
from matches.rules.sides import SIDES, Side, other


def pray_as_bought(table: Table) -> None:
    for side in SIDES:
        for n in range(1, table.state[side].sheet.induced("prayer") + 1):
            _pray(table, side, f"prayer_{side}_{n}")


def pray_for_each(table: Table, happening: happenings.Praying, source: str) -> None:
    for side in SIDES:
        _pray(table, side, f"prayer_{side}")


def _pray(table: Table, side: Side, key: str) -> None:
    team, held = {"team": table.name(side)}, {each.name for each in table.state[side].prayers}
    if all(prayer.name in held for prayer in table.rules.prayers):
        table.say(_("%(team)s have nothing left to pray for.") % team)
        return
    rolls: list[int] = []
    for attempt in count():
        if attempt:
            label = _("%(team)s pray again, as they have that one") % team
        else:
            label = _("A prayer of %(team)s") % team
        rolls.append(
            table.cup.roll(f"{key}_again{attempt}" if attempt else key, PRAYER_DICE, label)
        )
        if (prayer := table.rules.prayer(rolls[-1])).name not in held:
            break
    dice = labelled(PRAYER_DICE, in_turn(map(str, rolls)))
    line = _("%(team)s pray: %(prayer)s (%(dice)s).")
    table.say(line % {**team, "prayer": term(prayer.name), "dice": dice})
    text = _touch(table, side, prayer, key) if prayer.picks else term(prayer.text)
    table.say(f"{text}." if text else _("There is no player whom it can affect."))
    reminder = Reminder(prayer.topic, text) if text else None
    rewards: dict[str, int] = {prayer.deed: prayer.spp} if prayer.deed else {}
    table.do(Prayed(side, Answered(prayer.name, reminder, rewards)))
    if prayer.rock:
        table.do(Granted(side, Bought(prayer.name, 1, 0, "rock")))


def _touch(table: Table, prays: Side, prayer: Prayer, key: str) -> str:
    """Gives named players the prayer's skill or stat, and returns that in words."""
    side = other(prays) if prayer.picks == "opponent_random" else prays
    bench, values = table.state[side], {"team": table.name(side), "prayer": term(prayer.name)}
    label = _("Which player of %(team)s does %(prayer)s affect?") % values
    among = [each for each in bench.still_in(bench.people) if _can_take(table, side, each, prayer)]
    if not among:
        return ""
    if prayer.picks == "own_chosen":
        people = [table.player(side, int(table.cup.choose(f"{key}_who", label, as_options(among))))]
    else:
        dice, how_many = prayer.count_dice, _("%(prayer)s: how many of %(team)s") % values
        several = table.cup.roll(f"{key}_count", dice, how_many) if dice else 1
        people = table.draw(f"{key}_who", label, among, several)
    told = []
    for person in people:
        skills = [prayer.skill] if prayer.skill else []
        if prayer.primary_skill:
            options = [Option(skill, term(skill)) for skill in _trainable(table, side, person)]
            question = _("Which skill does %(player)s learn for this match?")
            question %= {"player": person.label}
            skills.append(table.cup.choose(f"{key}_skill_{person.serial}", question, options))
        stats, rules = _new_stats(table, person, prayer), table.rules.words.stats
        table.do(Touched(side, person.serial, tuple(skills), stats))
        figures = [
            f"{r.short} {r.write(stats[stat])}" for stat, r in rules.items() if stat in stats
        ]
        gains = listed([*map(term, skills), *figures])
        told.append(_("%(player)s has %(gains)s") % {"player": person.label, "gains": gains})
    return labelled(bench.name, listed(told)) if told else ""


def _can_take(table: Table, side: Side, person: Person, prayer: Prayer) -> bool:
    gains_skill = prayer.skill is not None and prayer.skill not in person.skills
    if person.role == "star" or (prayer.primary_skill and not _trainable(table, side, person)):
        return False
    return gains_skill or prayer.primary_skill or bool(_new_stats(table, person, prayer))


def _trainable(table: Table, side: Side, person: Person) -> list[str]:
    """The skills that he can learn, by the position that he began the match in."""
    sheet = table.state[side].sheet
    began = next((each for each in sheet.people if each.serial == person.serial), person)
    race = table.rules.race(sheet.race)
    position = race.position(began.position) if race else None
    return skills_to_add(position, person.skills, table.rules) if position else []


def _new_stats(table: Table, person: Person, prayer: Prayer) -> dict[str, int]:
    """His stats after the prayer; empty if he is at the limit already."""
    rule = table.rules.words.stats.get(prayer.stat) if prayer.stat else None
    if rule is None or prayer.stat is None or not (was := getattr(person, prayer.stat)):
        return {}
    now = min(max(was + prayer.amount * rule.better, rule.lowest), rule.highest)
    return {} if now == was else {prayer.stat: now}
