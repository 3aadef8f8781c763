"""Races, positions and skills of a rulebook, found under their other names."""

import re
from collections.abc import Iterable
from functools import lru_cache

from league.imports.reading.findings import quoted
from league.imports.reading.text import words
from league.imports.reading.vocabulary import data
from league.rulebooks.rules.book import Rules, default_rules
from league.rulebooks.rules.editions import EDITIONS
from league.rulebooks.rules.rosters import Position, Race

SINGULARS = (("(?<=[^s])s$", ""), ("ven?$", "f"), ("men$", "man"), ("ie$", "y"))
MOST_WORDS_IN_A_SKILL = 4


@lru_cache(maxsize=4096)
def _stems(text: str) -> tuple[str, ...]:
    stems = []
    for word in words(text).split():
        for ending, singular in SINGULARS:
            word = re.sub(ending, singular, word)
        stems.append(word)
    return tuple(stem for stem in stems if stem not in ("and", "s"))


def _key(text: str) -> str:
    return "".join(_stems(text))


@lru_cache(maxsize=4096)
def _spellings(kind: str, name: str) -> list[tuple[str, ...]]:
    """A name with no entry of its own may be another name in one: Tomb Kings, under Khemri."""
    entries = data("other_names")[kind]
    groups = ([head, *others] for head, others in entries.items())
    among = (group for group in groups if _key(name) in map(_key, group))
    return [_stems(each) for each in (name, *(entries.get(name) or next(among, ())))]


def _find(kind: str, text: str, names: Iterable[str]) -> str | None:
    """A name of the rulebook comes before another name for something else."""
    key, names = _key(text), list(names)
    own = (name for name in names if _key(name) == key)
    other = (name for name in names if key in map("".join, _spellings(kind, name)))
    return text if text in names else next(own, None) or next(other, None)


def find_race(text: str, rules: Rules) -> Race | None:
    bare = re.sub(r"\(.*\)|\bteams?$", "", text, flags=re.IGNORECASE)
    names = [race.name for race in rules.races]
    return rules.race(_find("races", text, names) or _find("races", bare, names) or "")


def not_a_race(text: str, rules: Rules) -> str:
    others = (default_rules(name) for name in EDITIONS if name != rules.edition)
    but = (f", but of the {each.words.title}" for each in others if find_race(text, each))
    return f"{quoted(text)} is not a race of this league{next(but, '')}"


def find_skill(text: str, rules: Rules) -> str | None:
    """The skill of this name. It keeps a parameter, as in "Loner (4+)", if these rules have one."""
    names = [skill.name for skill in rules.skills]
    bare = re.sub(r"\(.*\)|[+\d]", "", text)
    skill = rules.skill(_find("skills", text, names) or _find("skills", bare, names) or "")
    if not skill or not skill.parameter:
        return skill.name if skill else None
    said = re.search(r"[2-6]" if skill.parameter == "roll" else r"(?<=\()\w[^()]{0,30}", text)
    mark = "+" if skill.parameter == "roll" else ""
    return f"{skill.name} ({said[0].strip().title()}{mark})" if said else skill.name


def split_skills(text: str, rules: Rules) -> list[str]:
    """Skills apart only by spaces, slashes or line breaks. Empty unless every word is in one."""
    rest, skills = re.findall(r"[^\s/]+", re.sub(r"\(.*?\)", "", text[:300])), []
    names = [skill.name for skill in rules.skills]
    while rest:
        for length in range(min(len(rest), MOST_WORDS_IN_A_SKILL), 0, -1):
            if skill := _find("skills", " ".join(rest[:length]), names):
                break
        else:
            return []
        skills.append(skill)
        del rest[:length]
    return skills


def find_position(text: str, race: Race) -> Position | None:
    """The position of this name, even with words added or left out, as in "Black Orc"."""
    if name := _find("positions", text, (position.name for position in race.positions)):
        return race.position(name)
    said = set(_stems(text))
    of_race = {stem for spelling in _spellings("races", race.name) for stem in spelling}

    def likeness(*names: str) -> int:
        spellings = [set(each) for name in names for each in _spellings("positions", name)]
        shared = [said & each for each in spellings if each <= said or said <= each]
        return max((2 * len(each - of_race) + len(each) for each in shared), default=0)

    # Failing its name, a position is known by that name's last word in any language, and then by
    # its keywords: an Eagle Warrior is a Lineman.
    fits = {
        each: (likeness(each.name), likeness(each.name.split()[-1]), likeness(*each.keywords))
        for each in race.positions
    }
    likeliest = [each for each, fit in fits.items() if any(fit) and fit == max(fits.values())]
    return likeliest[0] if len(likeliest) == 1 else None
