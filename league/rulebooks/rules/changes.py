"""What differs between two rulebooks, in words."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from league.core.rules.words import counted, gold, listed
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
from league.rulebooks.rules.labels import choice_label, label_of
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

_WHEN_EMPTY = {
    "allowed_races": "every race",
    **dict.fromkeys(("plays_for", "only_for"), "any team"),
    **dict.fromkeys(("new_pitch", "repair", "dome", "prepare"), "not for sale"),
    **dict.fromkeys(
        ("assistant_coaches", "cheerleaders", "most_fans", "mercenaries", "cap"), "no limit"
    ),
}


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
            return f"{write_rolls(part.rolls)}: {part.weather}."
        case Cell():
            return part.text or "No effect"
        case CasualtyRow():
            return "the player dies" if part.dead else part.lasting_effects or "no lasting effect"
        case Race():
            names = listed(position.name for position in part.positions) or "No positions"
            return f"{names}. Re-rolls cost {gold(part.reroll_cost)}."
        case Position():
            stats = words.profile_line(part)
            return f"0-{part.most} at {gold(part.cost)}. {stats}. {', '.join(part.skills)}".strip()
        case Star():
            return _star(part, words)
        case Skill():
            terms = "; ".join(filter(None, (part.category, skill_terms(part))))
            return _sentences(terms, part.reminder) if part.reminder else terms
        case Inducement():
            return _inducement(part)
        case TeamRule():
            return _team_rule(part, words)
        case Prayer():
            return _sentences(part.text)
        case Advancement():
            return (
                f"{part.name}: {part.random_primary} points for a random {words.normal} skill, "
                f"{part.chosen_primary} chosen, {part.chosen_secondary} {words.double}, "
                f"{part.stat} a stat."
            )
        case StatRoll():
            return f"{write_rolls(part.rolls)}: {' or '.join(stat.upper() for stat in part.stats)}."
        case MistakeBand():
            risks = (f"{write_rolls(rolls)} {name}" for name, rolls in part.risks.items())
            return f"From {gold(part.treasury)}: {', '.join(risks) or 'no risk'}."
        case Title():
            return f"{part.name} from {counted(part.spp, 'point')}."
        case _ if isinstance(part, Happening):
            return describe_effect(part, words)
    return f"{part.text}."


def _star(star: Star, words: Words) -> str:
    hirers = f"Plays for {shown('plays_for', star.plays_for, words)}"
    return _sentences(
        "Banned" if star.banned else "",
        f"{gold(star.cost)}{f', with {star.partner}' if star.partner else ''}" if star.cost else "",
        words.profile_line(star),
        ", ".join(star.skills),
        star.special_rule and f"Special rule: {star.special_rule}",
        f"{hirers}, but not {listed(star.not_for)}" if star.not_for else hirers,
    )


def skill_terms(skill: Skill) -> str:
    terms = (
        "elite" if skill.elite else "",
        f"not with {listed(skill.barred_with)}" if skill.barred_with else "",
        f"needs {' or '.join(skill.needs_one_of)}" if skill.needs_one_of else "",
    )
    return "; ".join(filter(None, terms))


def _inducement(offer: Inducement) -> str:
    others = (
        f"{mark}: 0-{offer.most_for({mark})} at {gold(offer.cost_for({mark}))}"
        for mark in offer.race_costs | offer.race_limits
    )
    apothecary = {True: "Only with an apothecary allowed", False: "Only with no apothecary allowed"}
    return _sentences(
        f"0-{offer.most} at {gold(offer.cost)}",
        offer.text,
        *others,
        f"Only for {listed(offer.only_for)}" if offer.only_for else "",
        "" if offer.apothecary_races is None else apothecary[offer.apothecary_races],
        f"Not with the star {offer.not_with_star}" if offer.not_with_star else "",
    )


def _team_rule(rule: TeamRule, words: Words) -> str:
    earns = {"A casualty": rule.casualty_spp, "A touchdown": rule.touchdown_spp}
    keyword, skill = rule.costless_keyword, rule.captain_skill
    said = _sentences(
        *(
            f"{deed} earns {counted(spp, 'star player point')}"
            for deed, spp in earns.items()
            if spp is not None
        ),
        keyword and f"The list cost of each {keyword} is left out of the {words.value}",
        f"One player, who is no Big Guy, has {skill} for nothing" if skill else "",
        rule.text,
    )
    return said or "Opens star players and inducements."


def _sentences(*said: str) -> str:
    return " ".join(each if each[-1] in ".!?" else f"{each}." for each in said if each)


def shown(field: str, value: Any, words: Words, dice: str = "") -> str:
    """A field's value in words."""
    if value is None or value in ("", (), {}):
        return _WHEN_EMPTY.get(field, "none")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        if rule := next((rule for stat, rule in words.stats.items() if stat == field), None):
            return rule.write(value)
        return f"{value:,}"
    if isinstance(value, dict):
        return listed(f"{name} {shown('', each, words)}" for name, each in value.items())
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
                    after += " (with a detail changed)"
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
                    here, place_of(self.new, here), "Added", after=summary_of(entry, self.new.words)
                )
                if isinstance(entry, Race):
                    yield from self.entries((), entry.positions, (*here, "positions"))
        place = place_of(self.new, path)
        for index, entry in enumerate(old):
            if index not in earlier.values():
                gone = f"{place}, {title_of(entry, dice_at(self.old, path))}"
                yield RuleChange(path, gone, "Removed", before=summary_of(entry, self.new.words))
        kept = [earlier[index] for index in sorted(earlier)]
        if kept != sorted(kept) and not listing_of(type(new[0])).order:
            yield RuleChange(path, place, "Put in a new order")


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
