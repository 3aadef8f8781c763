"""Between seasons: who recovers, and what a team has to draft itself again with."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from league.core.rules.cup import Cup, Question
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import base_skill
from league.teams.rules.careers import Member, stats_lost
from league.teams.rules.value import ValuePart, ValueSum


class SeasonRecord(NamedTuple):
    played: int = 0
    won: int = 0
    drawn: int = 0


class Ailment(NamedTuple):
    """One thing that a d6 may rid a player of."""

    serial: int
    # "niggles", a stat, or the name of a skill.
    what: str
    words: str
    needs: int
    die: Question

    def passes(self, cup: Cup) -> tuple[bool, str]:
        roll = cup.roll(self.die.key, self.die.dice, self.die.label)
        gone = roll >= self.needs
        if gone:
            words = _("%(ailment)s is gone (d6: %(roll)s, needs %(needs)s)")
        else:
            words = _("%(ailment)s stays (d6: %(roll)s, needs %(needs)s)")
        return gone, words % {"ailment": self.words, "roll": roll, "needs": self.needs}


def ailments(roster: Sequence[Member], rules: Rules, *, apothecary: bool) -> Iterator[Ailment]:
    needs = rules.redraft.recovery_needs
    to_heal = needs - 1 if apothecary else needs
    for player in roster:
        found = [("niggles", _("A niggling injury"), to_heal)] * player.niggles
        for stat, points in stats_lost(player).items() if player.resting else ():
            words = _("A loss of %(stat)s") % {"stat": rules.words.stat(stat).name}
            found += [(stat, words, to_heal)] * points
        gained = (skill for skill in player.skills if skill not in player.base_skills)
        found += [(skill, term(skill), needs) for skill in gained if base_skill(skill) == "Hatred"]
        for place, (what, words, target) in enumerate(found, 1):
            label = f"{player}: {words} ({target}+)"
            die = Question("roll", f"recover_{player.serial}_{place}", label, "d6")
            yield Ailment(player.serial, what, words, target, die)


def earnings(record: SeasonRecord, rules: Rules) -> list[ValuePart]:
    pay = rules.redraft
    played, won, drawn = record
    earned = [
        (
            ngettext("%(count)s match played", "%(count)s matches played", played),
            played,
            pay.fixture,
        ),
        (ngettext("%(count)s win", "%(count)s wins", won), won, pay.win),
        (ngettext("%(count)s draw", "%(count)s draws", drawn), drawn, pay.draw),
    ]
    return [ValuePart(label % {"count": count}, count * each) for label, count, each in earned]


def budget(treasury: int, earned: Sequence[ValuePart], rules: Rules) -> ValueSum:
    """A treasury below 0 is a debt, which comes out of it."""
    parts = [
        ValuePart(_("Every team"), rules.redraft.budget),
        ValuePart(_("Treasury"), treasury),
        *earned,
    ]
    cap = rules.redraft.cap
    if cap and (over := sum(part.gold for part in parts) - cap) > 0:
        parts.append(ValuePart(_("Over the cap of %(gold)s") % {"gold": gold(cap)}, -over))
    return ValueSum(_("Budget"), parts, _("What is not spent is the new treasury."))


def fee(player: Member, rules: Rules) -> int:
    return player.seasons * rules.redraft.fee
