"""What differs between two rulebooks, in words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from league.core.rules.terms import term
from league.core.rules.translation import Translated, gettext_noop, ngettext, pgettext
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold, listed
from league.rulebooks.rules.base import Part
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.describe import (
    describe_band,
    describe_climate,
    describe_effect,
    describe_row,
    describe_weather,
)
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.game import Advancement, CasualtyRow, MistakeBand, StatRoll, Title
from league.rulebooks.rules.happenings import Happening
from league.rulebooks.rules.hired import Inducement, Prayer, Star
from league.rulebooks.rules.labels import choice_label, label_of, mark_name
from league.rulebooks.rules.outline import Path, dice_at, listing_of, place_of, slots_of, title_of
from league.rulebooks.rules.rolls import write_rolls
from league.rulebooks.rules.rosters import Position, Race, Skill, TeamRule
from league.rulebooks.rules.tables import (
    Cell,
    Climate,
    ClimateRow,
    EventRow,
    WeatherBand,
    WeatherRow,
)

_WHEN_EMPTY: Translated[str] = Translated(
    {
        "allowed_races": gettext_noop("every race"),
        **dict.fromkeys(("plays_for", "only_for"), gettext_noop("any team")),
        **dict.fromkeys(("new_pitch", "repair", "dome", "prepare"), gettext_noop("not for sale")),
        **dict.fromkeys(
            ("assistant_coaches", "cheerleaders", "most_fans", "mercenaries", "cap"),
            gettext_noop("no limit"),
        ),
    }
)
_MISTAKES: Translated[str] = Translated(
    {
        "catastrophe": gettext_noop("catastrophe"),
        "major": gettext_noop("major incident"),
        "minor": gettext_noop("minor incident"),
    }
)


class RuleChange(NamedTuple):
    path: Path
    place: str
    # A field's label, or "Added" or "Removed".
    what: str
    before: str = ""
    after: str = ""


def changes_between(old: Rules, new: Rules) -> list[RuleChange]:
    return list(_Comparison(old, new).parts(old, new, ()))


def summary_of(part: Any, words: Words) -> str:
    """What an entry, or an effect, says in a line."""
    match part:
        case EventRow():
            return describe_row(part, words)
        case WeatherRow():
            return describe_weather(part)
        case WeatherBand():
            return describe_band(part)
        case Climate():
            return describe_climate(part)
        case ClimateRow():
            return f"{write_rolls(part.rolls)}: {term(part.weather)}."
        case Cell():
            return part.text or _("No effect")
        case CasualtyRow():
            return (
                _("the player dies")
                if part.dead
                else part.lasting_effects or _("no lasting effect")
            )
        case Race():
            names = listed(term(position.name) for position in part.positions) or _("No positions")
            return _sentences(
                names, _("Re-rolls cost %(gold)s.") % {"gold": gold(part.reroll_cost)}
            )
        case Position():
            stats, skills = words.profile_line(part), ", ".join(map(term, part.skills))
            return f"{_on_offer(part.most, part.cost)}. {stats}. {skills}".strip()
        case Star():
            return _star(part, words)
        case Skill():
            terms = "; ".join(filter(None, (term(part.category), skill_terms(part))))
            return _sentences(terms, term(part.reminder)) if part.reminder else terms
        case Inducement():
            return _inducement(part)
        case TeamRule():
            return _team_rule(part)
        case Prayer():
            return _sentences(term(part.text))
        case Advancement():
            return _advancement(part)
        case StatRoll():
            return f"{write_rolls(part.rolls)}: {_either(stat.upper() for stat in part.stats)}."
        case MistakeBand():
            risks = (
                f"{write_rolls(rolls)} {_MISTAKES[name]}" for name, rolls in part.risks.items()
            )
            return _("From %(gold)s: %(risks)s.") % {
                "gold": gold(part.treasury),
                "risks": ", ".join(risks) or _("no risk"),
            }
        case Title():
            return ngettext(
                "%(title)s from %(count)s point.", "%(title)s from %(count)s points.", part.spp
            ) % {"title": term(part.name), "count": part.spp}
        case _ if isinstance(part, Happening):
            return describe_effect(part, words)
    return f"{term(part.text)}."


def _either(names: Iterable[str]) -> str:
    *first, last = [term(name) for name in names] or [""]
    return _("%(first)s or %(last)s") % {"first": ", ".join(first), "last": last} if first else last


def _on_offer(most: int, cost: int) -> str:
    return _("0-%(most)s at %(gold)s") % {"most": most, "gold": gold(cost)}


def _advancement(step: Advancement) -> str:
    return _(
        "%(title)s: a random primary skill costs %(random)s SPP, a chosen one %(chosen)s, "
        "a secondary skill %(secondary)s and a stat %(stat)s."
    ) % {
        "title": term(step.name),
        "random": step.random_primary,
        "chosen": step.chosen_primary,
        "secondary": step.chosen_secondary,
        "stat": step.stat,
    }


def _star(star: Star, words: Words) -> str:
    price = gold(star.cost)
    if star.partner:
        price = _("%(gold)s, with %(partner)s") % {"gold": price, "partner": star.partner}
    hirers = (
        _("Plays for %(teams)s, but not %(others)s") if star.not_for else _("Plays for %(teams)s")
    )
    return _sentences(
        _("Banned") if star.banned else "",
        price if star.cost else "",
        words.profile_line(star),
        ", ".join(map(term, star.skills)),
        star.special_rule and _("Special rule: %(name)s") % {"name": term(star.special_rule)},
        hirers
        % {
            "teams": shown("plays_for", star.plays_for, words),
            "others": listed(map(mark_name, star.not_for)),
        },
    )


def skill_terms(skill: Skill) -> str:
    barred, needed = listed(map(term, skill.barred_with)), _either(skill.needs_one_of)
    terms = (
        _("elite") if skill.elite else "",
        barred and _("not with %(skills)s") % {"skills": barred},
        needed and _("needs %(skills)s") % {"skills": needed},
    )
    return "; ".join(filter(None, terms))


def _inducement(offer: Inducement) -> str:
    others = (
        f"{mark_name(mark)}: {_on_offer(offer.most_for({mark}), offer.cost_for({mark}))}"
        for mark in offer.race_costs | offer.race_limits
    )
    apothecary = {
        True: _("Only for races that may have an apothecary"),
        False: _("Only for races that may not have an apothecary"),
    }
    teams, star = listed(map(mark_name, offer.only_for)), offer.not_with_star
    return _sentences(
        _on_offer(offer.most, offer.cost),
        term(offer.text),
        *others,
        teams and _("Only for %(teams)s") % {"teams": teams},
        "" if offer.apothecary_races is None else apothecary[offer.apothecary_races],
        _("Not with the star %(star)s") % {"star": star} if star else "",
    )


def _team_rule(rule: TeamRule) -> str:
    said = []
    if (count := rule.casualty_spp) is not None:
        said.append(
            ngettext(
                "A casualty earns %(count)s star player point.",
                "A casualty earns %(count)s star player points.",
                count,
            )
            % {"count": count}
        )
    if (count := rule.touchdown_spp) is not None:
        said.append(
            ngettext(
                "A touchdown earns %(count)s star player point.",
                "A touchdown earns %(count)s star player points.",
                count,
            )
            % {"count": count}
        )
    if rule.costless_keyword:
        text = _("The list cost of each %(keyword)s is left out of the current team value.")
        said.append(text % {"keyword": term(rule.costless_keyword)})
    if rule.captain_skill:
        text = _("One player, who is not a Big Guy, has %(skill)s for free.")
        said.append(text % {"skill": term(rule.captain_skill)})
    return _sentences(*said, term(rule.text)) or _("Gives access to star players and inducements.")


def _sentences(*said: str) -> str:
    return " ".join(each if each[-1] in ".!?" else f"{each}." for each in said if each)


def shown(field: str, value: Any, words: Words, dice: str = "") -> str:
    """A field's value in words."""
    if value is None or value in ("", (), {}):
        return _WHEN_EMPTY.get(field) or pgettext("an empty value", "none")
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int):
        if rule := next((rule for stat, rule in words.stats.items() if stat == field), None):
            return rule.write(value)
        return gold(value)
    if isinstance(value, dict):
        return listed(f"{mark_name(name)} {shown('', each, words)}" for name, each in value.items())
    if isinstance(value, str):
        return choice_label(field, value, words)
    if field == "rolls":
        return write_rolls(value, dice)
    if isinstance(value[0], Part):
        return " ".join(summary_of(each, words) for each in value)
    return listed(choice_label(field, each, words) for each in value)


class _Comparison(NamedTuple):
    old: Rules
    new: Rules

    def parts(self, old: Part, new: Part, path: Path) -> Iterator[RuleChange]:
        for name, slot in slots_of(type(new)).items():
            was, now, here = getattr(old, name), getattr(new, name), (*path, name)
            if was == now:
                continue
            if slot.holds_entries:
                yield from self.entries(was, now, here)
            elif slot.kinds and not slot.many:
                yield from self.parts(was, now, here)
            else:
                before = shown(name, was, self.old.words, dice_at(self.old, here))
                after = shown(name, now, self.new.words, dice_at(self.new, here))
                if before == after:
                    after = _("%(value)s (with a detail changed)") % {"value": after}
                label = label_of(type(new), name, self.new.words).text
                yield RuleChange(path, place_of(self.new, path), label, before, after)

    def entries(self, old: Sequence[Part], new: Sequence[Part], path: Path) -> Iterator[RuleChange]:
        earlier = _paired(old, new)
        for index, entry in enumerate(new):
            here = (*path, index)
            if index in earlier:
                yield from self.parts(old[earlier[index]], entry, here)
            else:
                yield RuleChange(
                    here,
                    place_of(self.new, here),
                    _("Added"),
                    after=summary_of(entry, self.new.words),
                )
                if isinstance(entry, Race):
                    yield from self.entries((), entry.positions, (*here, "positions"))
        place = place_of(self.new, path)
        for index, entry in enumerate(old):
            if index not in earlier.values():
                gone = f"{place}, {title_of(entry, dice_at(self.old, path))}"
                yield RuleChange(path, gone, _("Removed"), before=summary_of(entry, self.new.words))
        kept = [earlier[index] for index in sorted(earlier)]
        if kept != sorted(kept) and not listing_of(type(new[0])).order:
            yield RuleChange(path, place, _("Put in a new order"))


def _paired(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new entry's index, that of the old entry that it was: by its key, else renamed."""
    if not old or not new:
        return {}
    key = listing_of(type(new[0])).key
    pairs: dict[int, int] = {}
    likenesses: tuple[Callable[[Any], object], ...] = (
        lambda entry: getattr(entry, key),
        lambda entry: getattr(entry, "rolls", None) or msgspec.structs.replace(entry, **{key: ""}),
    )
    for likeness in likenesses:
        free = {i: likeness(entry) for i, entry in enumerate(old) if i not in pairs.values()}
        for index, entry in enumerate(new):
            mark = None if index in pairs else likeness(entry)
            if (was := next((i for i in free if free[i] == mark), None)) is not None:
                pairs[index] = was
                del free[was]
    return pairs
