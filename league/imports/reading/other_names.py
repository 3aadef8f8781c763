"""Races, positions and skills of a rulebook, found under their names in any language."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from league.core.rules.terms import Term, all_terms
from league.core.rules.translation import gettext as _
from league.imports.reading.findings import quoted
from league.imports.reading.text import words
from league.imports.reading.vocabulary import data
from league.rulebooks.rules.book import Rules, default_rules
from league.rulebooks.rules.editions import EDITIONS
from league.rulebooks.rules.rosters import Position, Race

SINGULARS = (("(?<=[^s])s$", ""), ("ven?$", "f"), ("men$", "man"), ("ie$", "y"))
MOST_WORDS_IN_A_SKILL = 5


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


@cache
def _terms() -> dict[tuple[str, str], list[Term]]:
    """By kind and key, which joins two editions' spellings of one name: Side Step, Sidestep."""
    terms = defaultdict(list)
    for each in all_terms():
        terms[each.kind, _key(each.english)].append(each)
    return dict(terms)


def _translations(kind: str, name: str) -> list[str]:
    terms = _terms().get((kind, _key(name)), ())
    return [name, *(spelling for each in terms for spelling in each.spellings)]


def _synonyms(kind: str, name: str) -> list[str]:
    """A name with no entry of its own may be another name in one: Tomb Kings, under Khemri."""
    entries = data("other_names")[kind]
    groups = ([head, *others] for head, others in entries.items())
    among = (group for group in groups if _key(name) in map(_key, group))
    return list(entries.get(name, next(among, ())))


@lru_cache(maxsize=4096)
def _spellings(kind: str, name: str) -> list[tuple[str, ...]]:
    names = (name, *_synonyms(kind, name))
    return [_stems(spelling) for each in names for spelling in _translations(kind, each)]


@lru_cache(maxsize=256)
def _index(kind: str, names: tuple[str, ...]) -> dict[str, str]:
    """Where two share a spelling: an own name first, then its translation, then a synonym."""
    own = [(_key(name), name) for name in names]
    translated = [(_key(each), name) for name in names for each in _translations(kind, name)]
    others = [("".join(each), name) for name in names for each in _spellings(kind, name)]
    return dict(reversed(own + translated + others))


def _find(kind: str, text: str, names: Iterable[str]) -> str | None:
    names = tuple(names)
    return text if text in names else _index(kind, names).get(_key(text))


def find_race(text: str, rules: Rules) -> Race | None:
    bare = re.sub(r"\(.*\)|\bteams?$", "", text, flags=re.IGNORECASE)
    names = [race.name for race in rules.races]
    return rules.race(_find("race", text, names) or _find("race", bare, names) or "")


def not_a_race(text: str, rules: Rules) -> str:
    others = (default_rules(name) for name in EDITIONS if name != rules.edition)
    if other := next((each for each in others if find_race(text, each)), None):
        return _("%(text)s is not a race of this league, but of the %(edition)s.") % {
            "text": quoted(text),
            "edition": other.words.title,
        }
    return _("%(text)s is not a race of this league.") % {"text": quoted(text)}


def find_skill(text: str, rules: Rules) -> str | None:
    """The skill of this name. It keeps a parameter, as in "Loner (4+)", if these rules have one."""
    names = [skill.name for skill in rules.skills]
    bare = re.sub(r"\(.*\)|[+\d]", "", text)
    skill = rules.skill(_find("skill", text, names) or _find("skill", bare, names) or "")
    if not skill or not skill.parameter:
        return skill.name if skill else None
    said = re.search(r"[2-6]" if skill.parameter == "roll" else r"(?<=\()\w[^()]{0,30}", text)
    if not said:
        return skill.name
    parameter = f"{said[0]}+" if skill.parameter == "roll" else _keyword(said[0].strip(), rules)
    return f"{skill.name} ({parameter})"


def _keyword(text: str, rules: Rules) -> str:
    """The English for what stands in a skill's bracket, as in "Animosidad (Todos)"."""
    keywords = {word for race in rules.races for each in race.positions for word in each.keywords}
    for keyword in sorted({"All", *keywords}):
        known = (
            each for kind in ("race", "position", "word") for each in _translations(kind, keyword)
        )
        if _key(text) in map(_key, known):
            return keyword
    return text.title()


def split_skills(text: str, rules: Rules) -> list[str]:
    """Skills apart only by spaces, slashes or line breaks. Empty unless every word is in one."""
    rest, skills = re.findall(r"[^\s/]+", re.sub(r"\(.*?\)", "", text[:300])), []
    names = [skill.name for skill in rules.skills]
    while rest:
        for length in range(min(len(rest), MOST_WORDS_IN_A_SKILL), 0, -1):
            if skill := _find("skill", " ".join(rest[:length]), names):
                break
        else:
            return []
        skills.append(skill)
        del rest[:length]
    return skills


def find_position(text: str, race: Race) -> Position | None:
    """The position of this name, even with words added or left out, as in "Black Orc"."""
    if name := _find("position", text, (position.name for position in race.positions)):
        return race.position(name)
    said = set(_stems(text))
    of_race = {stem for spelling in _spellings("race", race.name) for stem in spelling}

    def likeness(*names: str) -> int:
        spellings = [set(each) for name in names for each in _spellings("position", name)]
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
