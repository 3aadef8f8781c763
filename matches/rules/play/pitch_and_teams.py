"""What a pitch's rules will mean for two rosters."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import listed
from league.rulebooks.rules.base import TRACKS, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.traits import Settles, SkillChange, Topic, Trait
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.play.table import labelled
from matches.rules.sides import SIDES, BySide, Side, by_side, other
from pitches.rules.levels import Levels, cells_in_play

# The skills of the players who most often make each kind of roll.
_RELIED_ON: dict[Topic, tuple[str, ...]] = {
    "dodge": ("Dodge",),
    "exert": ("Sprint", "Sure Feet"),
    "rush": ("Sprint", "Sure Feet"),
    "leap": ("Leap", "Pogo"),
    "pick_up": ("Sure Hands", "Big Hand"),
    "pass": ("Pass", "Accurate"),
    "catch": ("Catch", "Diving Catch"),
    "catch_bounce": ("Catch",),
    "intercept": ("Catch", "Very Long Legs"),
    "kick": ("Kick",),
    "foul": ("Dirty Player", "Sneaky Git"),
}


class PitchRule(NamedTuple):
    track: Track
    name: str
    text: str
    # Whom it touches, in words. Empty if that is everybody alike.
    who: str


def pitch_rules(
    levels: Levels, rules: Rules, teams: BySide[TeamSheet], reader: Side | None
) -> list[PitchRule]:
    return [
        rule for track in TRACKS for rule in rules_at(track, levels[track], rules, teams, reader)
    ]


def rules_at(
    track: Track, level: int, rules: Rules, teams: BySide[TeamSheet] | None, reader: Side | None
) -> Iterator[PitchRule]:
    """`reader` is the side whose players are called "yours", if there is one."""
    for cell in cells_in_play(track, level, rules):
        for trait in cell.traits:
            played: tuple[Trait, ...] = (trait,)
            lead = ""
            if isinstance(trait, Settles):
                target = rules.pitch.cell(track, trait.plays_as)
                played = target.traits if target else ()
                lead = _("On a d6 of %(needs)s+") % {"needs": trait.needs}
            for each in played:
                who = _who(each, rules, teams, reader) if teams else ""
                text = labelled(lead, term(each.text)) if lead else term(each.text)
                yield PitchRule(track, cell.shown_name, text, who)


def _who(trait: Trait, rules: Rules, teams: BySide[TeamSheet], reader: Side | None) -> str:
    if isinstance(trait, SkillChange):
        counts = by_side(
            lambda side: sum(p.has(trait.skill) != trait.gained for p in teams[side].people)
        )
        text = _("Gain it: %(players)s") if trait.gained else _("Lose it: %(players)s")
        return text % {"players": _both(counts, teams, reader)}
    skills = [skill for skill in _RELIED_ON.get(trait.topic, ()) if rules.skill(skill)]
    counts = by_side(lambda side: sum(any(map(p.has, skills)) for p in teams[side].people))
    if not skills:
        return ""
    either = reduce(
        lambda first, second: _("%(first)s or %(second)s") % {"first": first, "second": second},
        map(term, skills),
    )
    return _("With %(skills)s: %(players)s") % {
        "skills": either,
        "players": _both(counts, teams, reader),
    }


def _both(counts: BySide[int], teams: BySide[TeamSheet], reader: Side | None) -> str:
    def told(side: Side) -> str:
        some = counts[side] > 0
        if reader is None:
            text = _("%(number)s of %(team)s") if some else _("none of %(team)s")
        elif side == reader:
            text = _("%(number)s of yours") if some else _("none of yours")
        else:
            text = _("%(number)s of theirs") if some else _("none of theirs")
        return text % {"number": counts[side], "team": teams[side].name}

    return f"{told(other(reader))}, {told(reader)}" if reader else listed(map(told, SIDES))
