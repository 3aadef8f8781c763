"""A finished match as it is told afterwards: who scored, who earned, who was hurt and who died."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from league.core.rules.translation import gettext as _
from league.core.rules.words import listed, times
from matches.rules.log import teams
from matches.rules.log.deeds import DEEDS
from matches.rules.log.effects import Effect
from matches.rules.log.state import Bench
from matches.rules.log.team_sheets import Person
from matches.rules.sides import Side


class Scorer(NamedTuple):
    who: str
    position: str
    times: int


class Earner(NamedTuple):
    who: str
    spp: int
    deeds: str


class Victim(NamedTuple):
    who: str
    position: str
    result: str
    how: str
    serial: int


class Story(NamedTuple):
    scorers: list[Scorer]
    # Those who keep their points, the most first.
    earners: list[Earner]
    # With an injury that outlasts the match.
    hurt: list[Victim]
    dead: list[Victim]


def _deeds_by_player(side: Side, effects: Iterable[Effect]) -> dict[int, Counter[teams.DeedKind]]:
    deeds: dict[int, Counter[teams.DeedKind]] = defaultdict(Counter)
    for effect in effects:
        if isinstance(effect, teams.Deed) and effect.side == side:
            deeds[effect.serial][effect.kind] += effect.count
    return deeds


def _in_words(kind: teams.DeedKind, count: int) -> str:
    if kind == "mvps":
        return times(DEEDS[kind].one, count)
    return DEEDS[kind].counted(count)


def story_of(bench: Bench, side: Side, effects: list[Effect]) -> Story:
    def person(serial: int) -> Person:
        return bench.find(serial) or Person(serial, _("A former player"))

    story = Story([], [], [], [])
    for serial, deeds in _deeds_by_player(side, effects).items():
        doer = person(serial)
        if deeds["touchdowns"]:
            story.scorers.append(Scorer(doer.label, doer.position, deeds["touchdowns"]))
        if doer.on_roster and bench.place(doer) != "dead" and bench.earned.get(serial):
            done = ", ".join(_in_words(*each) for each in deeds.items())
            story.earners.append(Earner(doer.label, bench.earned[serial], done))
    story.earners.sort(key=lambda earner: -earner.spp)
    for injury in (e for e in effects if isinstance(e, teams.Injured) and e.side == side):
        who, result = person(injury.serial), listed(row.text for row in injury.rows)
        victim = Victim(who.label, who.position, result, injury.how, injury.serial)
        if injury.fatal:
            story.dead.append(victim)
        elif who.on_roster and any(row.lasts for row in injury.rows):
            story.hurt.append(victim)
    return story
