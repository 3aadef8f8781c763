"""The career that a player brings to a league that moves here in mid-season."""

import re
from collections import Counter
from typing import NamedTuple

from league.core.rules.refusal import Refusal
from league.core.rules.terms import race_name, term
from league.rulebooks.rules.book import Rules
from league.teams.rules.careers import Member, open_skills


class Past(NamedTuple):
    spp: int = 0
    skills: tuple[str, ...] = ()
    # A stat's name for each point gained, and for each point lost to injury.
    raised: tuple[str, ...] = ()
    lowered: tuple[str, ...] = ()
    niggles: int = 0
    missing: bool = False
    # None: what his gains would have cost him.
    spp_spent: int | None = None
    seasons: int = 0

    def stat_changes(self) -> Counter[str]:
        changes = Counter(self.raised)
        changes.subtract(self.lowered)
        return changes


def gain_examples(rules: Rules) -> dict[str, str]:
    """For a sentence that tells how to type what `read_gains` reads."""
    stat = rules.words.stat
    return {"skill": term("Block"), "gain": f"+{stat('ma').short}", "loss": f"-{stat('av').short}"}


def read_gains(text: str, rules: Rules) -> Past:
    """Skills and stat changes as a team sheet lists them: "Block, +MA, -AV".

    They may be in English, or as the reader is shown them.
    """

    def plain(name: str) -> str:
        return re.sub(r"\W", "", name.casefold())

    names = [*(skill.name for skill in rules.skills), "Spikes"]
    known = {plain(term(name)): name for name in names} | {plain(name): name for name in names}
    stats = {rule.short.lower(): stat for stat, rule in rules.words.stats.items()}
    stats |= {stat: stat for stat in rules.words.stats}
    skills, raised, lowered = list[str](), list[str](), list[str]()
    for word in filter(None, map(str.strip, re.split("[,;]", text))):
        name, _bracket, parameter = word.removesuffix(")").partition("(")
        skill = rules.skill(known.get(plain(name), ""))
        if (found := re.fullmatch(r"([-+−–])\s*1?\s*(\w+)", word.lower())) and found[2] in stats:
            (raised if found[1] == "+" else lowered).append(stats[found[2]])
        elif plain(word) in known:
            skills.append(known[plain(word)])
        elif skill and skill.parameter:
            skills.append(f"{skill.name} ({english_keyword(parameter, rules)})")
        else:
            raise Refusal(
                "“%(word)s” is not a skill of this league, "
                "or a change such as %(gain)s or %(loss)s.",
                word=word,
                **gain_examples(rules),
            )
    return Past(skills=tuple(dict.fromkeys(skills)), raised=tuple(raised), lowered=tuple(lowered))


def price_of(player: Member, past: Past, rules: Rules) -> int:
    """The points that these gains cost if each skill was chosen. 0 where none are spent."""
    chosen = {each.name: each.kind for each in open_skills(player, rules)}
    kinds = [chosen[name] for name in past.skills if name in chosen] + ["stat"] * len(past.raised)
    return sum(
        {"normal": step.chosen_primary, "double": step.chosen_secondary}.get(kind, step.stat)
        for step, kind in zip(rules.career.advancements, kinds, strict=False)
    )


def english_keyword(shown: str, rules: Rules) -> str:
    """What stands in a skill's bracket, as it is stored."""
    keywords = {word for race in rules.races for each in race.positions for word in each.keywords}
    spellings = (term, race_name)
    english = {name(word).casefold(): word for word in (*keywords, "All") for name in spellings}
    return english.get(shown.strip().casefold(), shown.strip().title())
