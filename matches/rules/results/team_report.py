"""What a finished match came to for each team."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold, listed, signed, times
from league.rulebooks.rules.editions import Words
from matches.rules.log import teams
from matches.rules.log.deeds import DEEDS
from matches.rules.log.effects import Effect
from matches.rules.log.state import State
from matches.rules.sides import Side


class Fact(NamedTuple):
    label: str
    text: str


def team_report(
    state: State, side: Side, effects: Iterable[Effect], fans: int, words: Words
) -> list[Fact]:
    """`fans` is what the lasting fans moved by: their floor can make that less than was lost."""
    bench = state[side]

    def who(serial: int) -> str:
        person = bench.find(serial)
        return person.label if person else _("A former player")

    deeds: dict[str, Counter[int]] = defaultdict(Counter)
    notes: dict[str, list[str]] = defaultdict(list)
    money = 0
    for effect in (each for each in effects if getattr(each, "side", None) == side):
        match effect:
            case teams.Deed(serial=serial, kind=kind, count=count):
                deeds[kind][serial] += count
            case teams.Injured(serial=serial, rows=rows):
                notes[_("Injuries")].append(f"{who(serial)}: {listed(row.text for row in rows)}")
            case teams.SkillGained(serial=serial, skill=skill, grudge=grudge):
                heading = _("Getting Even") if grudge else _("Marked by the gods")
                notes[heading].append(f"{who(serial)}: {term(skill)}")
            case teams.Left(serial=serial):
                notes[_("Left the team")].append(who(serial))
            case teams.Paid(amount=amount):
                money += amount
    if sent_off := [who(serial) for serial, place in bench.places.items() if place == "sent_off"]:
        notes[_("Sent off")] = sent_off
    facts = [
        Fact(name.heading, ", ".join(times(who(s), n) for s, n in doers.items()))
        for kind, name in DEEDS.items()
        if (doers := +deeds[kind])
    ]
    facts += [Fact(label, "; ".join(texts)) for label, texts in notes.items()]
    if bench.turnout:
        facts.append(Fact(_("Fan Factor on the day"), str(bench.sheet.fan_factor + bench.turnout)))
    elif bench.fans:
        fame = [_("FAME +%(number)s") % {"number": bench.fame}] if bench.fame else []
        facts.append(Fact(_("Fans"), ", ".join([gold(bench.fans), *fame])))
    if money:
        facts.append(Fact(_("Treasury"), _("%(gold)s gold") % {"gold": signed(money)}))
    if fans:
        facts.append(Fact(words.fans, signed(fans)))
    return facts
