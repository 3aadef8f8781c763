"""The career that a player brings to a league that moves here in mid-season."""

import re
from collections import Counter
from typing import NamedTuple

from league.core.rules.refusal import Refusal
from league.rulebooks.rules.book import Rules


class Past(NamedTuple):
    spp: int = 0
    skills: tuple[str, ...] = ()
    # A stat's name for each point gained, and for each point lost to injury.
    raised: tuple[str, ...] = ()
    lowered: tuple[str, ...] = ()
    niggles: int = 0
    missing: bool = False

    def stat_changes(self) -> Counter[str]:
        changes = Counter(self.raised)
        changes.subtract(self.lowered)
        return changes


def read_gains(text: str, rules: Rules) -> Past:
    """Skills and stat changes as a team sheet lists them: "Block, +MA, -AV"."""

    def plain(name: str) -> str:
        return re.sub(r"\W", "", name.casefold())

    known = {plain(skill.name): skill.name for skill in rules.skills} | {"spikes": "Spikes"}
    skills, raised, lowered = list[str](), list[str](), list[str]()
    for word in filter(None, map(str.strip, re.split("[,;]", text))):
        if found := re.fullmatch(r"([-+−–])\s*1?\s*(ma|st|ag|av)", word.lower()):
            (raised if found[1] == "+" else lowered).append(found[2])
        elif plain(word) in known:
            skills.append(known[plain(word)])
        else:
            raise Refusal(f"“{word}” is no skill of this league, nor a change such as +MA or -AV.")
    return Past(skills=tuple(dict.fromkeys(skills)), raised=tuple(raised), lowered=tuple(lowered))
