"""Races, positions and skills of a rulebook, found under their other names."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from league.imports.reading.text import words
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, Race

SINGULARS = (("(ves|ven)$", "f"), ("men$", "man"), ("ies$", "y"), ("(?<=[^s])s$", ""), ("ie$", "y"))
MOST_WORDS_IN_A_SKILL = 4


@lru_cache(maxsize=4096)
def _stems(text: str) -> tuple[str, ...]:
    stems = []
    for word in words(text).split():
        for ending, singular in SINGULARS:
            word = re.sub(ending, singular, word)
        stems.append(word)
    return tuple(stem for stem in stems if stem not in ("and", "s"))


@cache
def _other_names() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((files(__package__) / "other_names.toml").read_text(encoding="utf-8"))


def _spellings(kind: str, name: str) -> list[tuple[str, ...]]:
    return [_stems(each) for each in (name, *_other_names()[kind].get(name, ()))]


def _find(kind: str, text: str, names: Iterable[str]) -> str | None:
    """A name of the rulebook comes before another name for something else."""
    key, names = "".join(_stems(text)), list(names)
    own = (name for name in names if "".join(_stems(name)) == key)
    other = (name for name in names if key in map("".join, _spellings(kind, name)))
    return text if text in names else next(own, None) or next(other, None)


def find_race(text: str, rules: Rules) -> Race | None:
    bare = re.sub(r"\(.*\)|\bteams?$", "", text, flags=re.IGNORECASE)
    names = [race.name for race in rules.races]
    return rules.race(_find("races", text, names) or _find("races", bare, names) or "")


def find_skill(text: str, rules: Rules) -> str | None:
    """Later editions add a figure, as in "Loner (4+)", which these rules do not have."""
    names = [skill.name for skill in rules.skills]
    return _find("skills", text, names) or _find("skills", re.sub(r"\(.*\)|[+\d]", "", text), names)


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
    """Also with words added or left out: "Skink Runner Lineman", "Black Orc"."""
    if name := _find("positions", text, (position.name for position in race.positions)):
        return race.position(name)
    said = set(_stems(text))
    of_race = {stem for spelling in _spellings("races", race.name) for stem in spelling}

    def likeness(position: Position) -> int:
        spellings = [set(each) for each in _spellings("positions", position.name)]
        shared = [said & each for each in spellings if each <= said or said <= each]
        return max((2 * len(each - of_race) + len(each) for each in shared), default=0)

    best = max(map(likeness, race.positions))
    likeliest = [position for position in race.positions if likeness(position) == best]
    return likeliest[0] if best and len(likeliest) == 1 else None
