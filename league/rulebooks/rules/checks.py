"""What the types cannot hold. A rulebook that passes can be played."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import inspect

from league.core.rules.dice import parse_dice
from league.core.rules.names import can_be_shown
from league.core.rules.refusal import Refusal
from league.rulebooks.rules import happenings as h
from league.rulebooks.rules import traits as t
from league.rulebooks.rules.base import TEMPERATE, UNUSABLE, Part
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.game import Career, CasualtyRow, Expenses, Limits, Options, StatRoll
from league.rulebooks.rules.hired import Prayer, Star
from league.rulebooks.rules.labels import kind_label, label_of
from league.rulebooks.rules.outline import (
    Path,
    Slot,
    dice_at,
    listing_of,
    part_at,
    place_of,
    printable,
    slots_of,
    tag_of,
    walk,
)
from league.rulebooks.rules.problems import Problem, Unplayable
from league.rulebooks.rules.rolls import totals_of, write_rolls
from league.rulebooks.rules.rosters import BORROWED_SKILLS, FULL_SIDE, Race, Skill, base_skill
from league.rulebooks.rules.tables import Cell, Climate, ClimateRow, EventRow, WeatherRow

MOST_BYTES = 250_000
# The fields that hold names, and of what. A mark is a race, a league or a team rule.
REFERENCES = {
    "skill": "skill",
    "skills": "skill",
    "barred_with": "skill",
    "race": "race",
    "allowed_races": "race",
    "needs_one_of": "skill",
    "captain_skill": "skill",
    "team_rules": "team rule",
    "patrons": "team rule",
    "league_patrons": "league",
    "weather": "weather",
    "partner": "star player",
    "not_with_star": "star player",
    **dict.fromkeys(("race_costs", "race_limits", "only_for", "plays_for", "not_for"), "mark"),
}
# A star outlasts a race that the league removes.
_MAY_BE_GONE = ("plays_for", "not_for")
_TABLES: tuple[Path, ...] = (
    ("kickoff", "rows"),
    ("chaos", "rows"),
    ("weather", "rows"),
    ("casualties",),
    ("lasting_injuries",),
    ("prayers",),
    ("career", "stat_rolls"),
)
_MAY_REPEAT = (h.Instruction, h.FirstTurnModifier, h.ExtraCard)


def names_known(rules: Rules) -> dict[str, list[str]]:
    races = [race.name for race in rules.races]
    leagues = sorted({league for race in rules.races for league in race.leagues})
    team_rules = [rule.name for rule in rules.team_rules]
    return {
        "skill": sorted({*_skills_known(rules), *BORROWED_SKILLS}),
        "race": races,
        "league": leagues,
        "team rule": team_rules,
        "mark": [*leagues, *team_rules, *races],
        "weather": [row.name for row in rules.weather.rows],
        "star player": [star.name for star in rules.stars],
    }


def _skills_known(rules: Rules) -> Iterator[str]:
    """One that takes a parameter is known with every roll, or with every keyword in use."""
    held = {skill for race in rules.races for each in race.positions for skill in each.skills}
    held.update(skill for star in rules.stars for skill in star.skills)
    for skill in rules.skills:
        yield skill.name
        if skill.parameter == "roll":
            yield from (f"{skill.name} ({roll}+)" for roll in range(2, 7))
        elif skill.parameter:
            yield from (each for each in held if base_skill(each) == skill.name)


def holds_dice(slot: Slot) -> bool:
    return slot.name.endswith("dice")


def check_rules(rules: Rules) -> None:
    if problems := problems_in(rules):
        raise Unplayable(problems)


def problems_in(rules: Rules, races_played: Collection[str] = ()) -> list[Problem]:
    known = {sort: set(names) for sort, names in names_known(rules).items()}
    found: list[tuple[Path, str]] = []
    words = rules.words
    for path in _TABLES:
        if words.uses(f"{type(part_at(rules, path[:-1])).__name__}.{path[-1]}"):
            found += _coverage(rules, path)
    for index in range(len(rules.climates)):
        found += _coverage(rules, ("climates", index, "rows"))
    for path, part in walk(rules):
        found += [(path, text) for text in _edition_faults(part, words)]
        for slot in slots_of(type(part)).values():
            value = getattr(part, slot.name)
            if not slot.kinds:
                found += [(path, text) for text in _value_faults(part, slot, known, words)]
            elif slot.many:
                found += [((*path, slot.name), text) for text in _list_faults(slot, value)]
        found += [(path, text) for text in _part_faults(rules, path, part)]
    found += [
        (("races",), f"A team of this league plays {race}, so it must stay under that name.")
        for race in sorted(set(races_played) - known["race"])
    ]
    if not rules.races:
        found.append((("races",), "There must be at least one race."))
    if len(msgspec.json.encode(rules)) > MOST_BYTES:
        found.append(((), f"It is larger than {MOST_BYTES // 1000} kB."))
    return [Problem(path, place_of(rules, path), text) for path, text in dict.fromkeys(found)]


def _coverage(rules: Rules, path: Path) -> Iterator[tuple[Path, str]]:
    dice = dice_at(rules, path)
    totals = set(totals_of(dice))
    if not totals:
        return
    holders: dict[int, str] = {}
    for index, row in enumerate(part_at(rules, path)):
        here, rolls = (*path, index), set(row.rolls)
        if not rolls:
            yield here, "It has no rolls."
        if beyond := rolls - totals:
            yield here, f"{write_rolls(beyond)} cannot be rolled on {dice}."
        for other in dict.fromkeys(holders[roll] for roll in sorted(rolls & holders.keys())):
            shared = write_rolls((roll for roll in rolls if holders.get(roll) == other), dice)
            yield here, f"It overlaps {other} on {shared}."
        name = row.weather if isinstance(row, ClimateRow) else getattr(row, "name", "another row")
        holders = dict.fromkeys(rolls, printable(name)) | holders
    if gap := totals - holders.keys():
        yield path, f"There is a gap: no row has {write_rolls(gap, dice)}."


def _edition_faults(part: Part, words: Words) -> Iterator[str]:
    """What belongs to another edition would not be played, so it is not passed over."""
    kind = type(part)
    if not words.uses(tag := tag_of(kind)):
        yield f"The {words.title} has no effect “{tag}”."
    for name, slot in slots_of(kind).items():
        value = getattr(part, name)
        if not words.uses(f"{kind.__name__}.{name}"):
            if slot.default not in (value, msgspec.NODEFAULT):
                yield f"The {words.title} has no “{name}”."
        elif isinstance(slot.info, inspect.LiteralType):
            chosen = map(str, value if slot.many else [value])
            yield from (f"The {words.title} has no “{c}”." for c in chosen if not words.uses(c))
    for stat, rule in words.stats.items():
        if (figure := getattr(part, stat, None)) and not rule.lowest <= figure <= rule.highest:
            yield f"{rule.name} runs from {rule.write(rule.lowest)} to {rule.write(rule.highest)}."


def _value_faults(
    part: Part, slot: Slot, known: dict[str, set[str]], words: Words
) -> Iterator[str]:
    value = getattr(part, slot.name)
    if isinstance(value, int | None):
        return
    label = label_of(type(part), slot.name, words).text
    values = list(value) if isinstance(value, tuple | dict) else [value]
    texts = [each for each in values if isinstance(each, str) and each]
    if not all(map(can_be_shown, texts)):
        yield f"“{label}” holds a character that cannot be shown."
    elif slot.name == "name" and value != " ".join(value.split()):
        yield "Its name has stray spaces."
    elif holds_dice(slot) and (value or slot.default != ""):
        try:
            parse_dice(value)
        except Refusal as refusal:
            yield str(refusal)
    elif (sort := REFERENCES.get(slot.name)) and slot.name not in _MAY_BE_GONE:
        mark = "race, league or team rule" if known["league"] else "race"
        noun = mark if sort == "mark" else sort
        yield from (f"There is no {noun} called {n}." for n in texts if n not in known[sort])
    for twice in _repeated(values):
        yield f"“{label}” has {printable(twice)} twice."


def _list_faults(slot: Slot, items: Sequence[Part]) -> Iterator[str]:
    listing = listing_of(slot.kinds[0])
    if len(items) > listing.most:
        yield f"It has {len(items):,} of a kind ({listing.noun}), and may have {listing.most}."
    if key := listing.key or listing.order:
        values = [getattr(item, key) for item in items]
        for twice in _repeated(v.casefold() if isinstance(v, str) else v for v in values):
            shown = next(v for v in values if str(v).casefold() == str(twice))
            label = {"spp": "star player points", "from_level": "level"}.get(key, key)
            yield f"More than one {listing.noun} has the {label} {printable(shown)}."


def _repeated(values: Iterable[Any]) -> list[Any]:
    return [value for value, count in Counter(values).items() if count > 1]


def _part_faults(rules: Rules, path: Path, part: Part) -> Iterator[str]:
    match part:
        case Rules(tables="book") if not rules.words.has("book_tables"):
            yield f"The {rules.words.title} is played with the house rules’ tables only."
        case EventRow():
            yield from _row_faults(rules, path, part)
        case Climate() if part.key == TEMPERATE:
            yield "Temperate is the weather table itself. Give this climate another name."
        case WeatherRow(has_level=False) if part.fixed_level:
            yield "Weather without a level cannot have a fixed one."
        case WeatherRow(has_level=False) if part.track:
            yield "Weather without a level has nothing to add to a track."
        case h.UnderdogFans() if part.amount < 1:
            yield f"The underdog must gain at least 1 {rules.words.fan}."
        case Cell():
            if part.level == UNUSABLE and part.traits:
                yield f"No match is played at {UNUSABLE}, so it can have no effects."
            if sum(isinstance(trait, t.Settles) for trait in part.traits) > 1:
                yield "It can play as only one other level."
        case t.Settles():
            yield from _settling_faults(rules, path, part)
        case h.Instruction() | h.NoteContest() | t.Reminder() | t.BallFlight() if (
            not part.text.strip()
        ):
            yield f"“{kind_label(tag_of(type(part)), rules.words)}” has no words."
        case t.Modifier(amount=0) | h.FirstTurnModifier(amount=0):
            yield "A modifier of 0 does nothing. Give it an amount, or remove it."
        case h.FirstTurnModifier(topics=()):
            yield "The modifier for the first turn applies to nothing."
        case h.FieldOfTheGods() if max(totals_of(part.level_dice), default=0) > UNUSABLE:
            yield f"{part.level_dice} can show more than {UNUSABLE}, where a track ends."
        case h.Transformation(race=""):
            if not any(race.position(part.position) for race in rules.races):
                yield f"No race has a position called {printable(part.position)}."
        case h.Transformation() if race := rules.race(part.race):
            if not race.position(part.position):
                yield f"{race.name} has no position called {printable(part.position)}."
        case Race():
            yield from _race_faults(rules, part)
        case CasualtyRow(dead=True) if msgspec.structs.replace(part, dead=False).lasts:
            yield "A dead player can suffer nothing more."
        case CasualtyRow(lasting=True) if path[0] == "lasting_injuries":
            yield "A lasting injury cannot roll on its own table."
        case Star():
            yield from _pair_faults(rules, part)
        case Prayer():
            yield from _prayer_faults(part)
        case Skill(draw=int(draw)):
            first = next(s for s in rules.skills if (s.category, s.draw) == (part.category, draw))
            if first is not part:
                yield f"{printable(first.name)} has the same place in a random draw."
        case StatRoll(stats=()):
            yield "It improves no stat."
        case Limits() if not part.fewest_fans <= part.drafted_fans <= _most_fans(part):
            yield "The limit at the draft must lie between the fewest and the most."
        case Career() if all(title.spp for title in part.titles):
            yield "One title must start at 0 star player points."
        case Options() if _cheapest_side(rules) > part.starting_budget:
            yield f"The starting budget buys {FULL_SIDE} players of no allowed race."
        case Expenses(step=0):
            yield "The step in team value must be above 0."


def _row_faults(rules: Rules, path: Path, row: EventRow) -> Iterator[str]:
    rolls_chaos = any(isinstance(effect, h.ChaosRoll) for effect in row.effects)
    if rolls_chaos and path[0] == "chaos":
        yield "A Chaos Gods row cannot roll on its own table."
    if shared := _clash(row.effects, rules.words):
        yield f"Two of its effects would share {shared}. A row can have only one such."
    elif rolls_chaos and path[0] == "kickoff" and row.effects[1:]:
        others = [effect for effect in row.effects if not isinstance(effect, h.ChaosRoll)]
        for chaos in rules.chaos.rows:
            if not _clash(chaos.effects, rules.words) and (
                shared := _clash([*others, *chaos.effects], rules.words)
            ):
                yield f"It would share {shared} with the Chaos Gods' {printable(chaos.name)}."
    if row.indoors is not None:
        table = rules.chaos if path[0] == "chaos" else rules.kickoff
        instead = next((each for each in table.rows if row.indoors in each.rolls), None)
        if instead is None:
            yield f"Under a roof it is played as {row.indoors}, and no row has that roll."
        elif instead.indoors is not None:
            yield f"Under a roof it is played as {row.indoors}, which is itself played as another."


def _clash(effects: Sequence[h.Happening], words: Words) -> str:
    """What two of the effects would both ask for: a kick-off keeps one answer to a question."""
    return next(iter(_repeated(ask for effect in effects for ask in _asks(effect, words))), "")


def _asks(effect: h.Happening, words: Words) -> Iterator[str]:
    if getattr(effect, "roll_off", None):
        yield "a roll-off"
    if isinstance(effect, h.Wear):
        yield f"the wear to {effect.track.title()}"
    elif isinstance(effect, h.Vanishing | h.Mutation):
        yield "the draw of a random player"
    elif isinstance(effect, h.BallHitsPlayer | h.ThrownRock | h.Invasion | h.Snack | h.Stun):
        yield "the rolls for a player who is hit"
    elif isinstance(effect, h.Instruction) and effect.dice:
        yield "the roll for {number}"
    elif not isinstance(effect, _MAY_REPEAT):
        yield f"one outcome ({kind_label(tag_of(type(effect)), words).lower()})"


def _settling_faults(rules: Rules, path: Path, settles: t.Settles) -> Iterator[str]:
    if path[0] != "pitch":
        yield "Only a level of the pitch can play as another level."
        return
    cells: tuple[Cell, ...] = part_at(rules, path[:2])
    target = next((cell for cell in cells if cell.level == settles.plays_as), None)
    if target is None or target.level == UNUSABLE:
        yield f"It plays as level {settles.plays_as}, which has no row that can be played."
    elif any(isinstance(trait, t.Settles) for trait in target.traits):
        yield f"It plays as level {settles.plays_as}, which itself plays as another."


def _cheapest_side(rules: Rules) -> int:
    allowed = rules.options.allowed_races
    costs = (
        sorted(each.cost for each in race.positions for _ in range(min(each.most, FULL_SIDE)))
        for race in rules.races
        if not allowed or race.name in allowed
    )
    return min((sum(each[:FULL_SIDE]) for each in costs), default=0)


def _most_fans(limits: Limits) -> int:
    return limits.drafted_fans if limits.most_fans is None else limits.most_fans


def _pair_faults(rules: Rules, star: Star) -> Iterator[str]:
    partner = rules.star(star.partner) if star.partner else None
    if partner and partner.partner:
        yield "Of a pair, only the one with the price names his partner."
    elif partner and partner.cost:
        yield f"The price of a pair stands here, so {printable(partner.name)} must cost 0."


def _prayer_faults(prayer: Prayer) -> Iterator[str]:
    if bool(prayer.picks) != bool(prayer.skill or prayer.primary_skill or prayer.stat):
        yield "A skill or a change to a stat needs somebody to fall on, and the reverse."
    if bool(prayer.stat) != bool(prayer.amount):
        yield "A change to a stat needs both the stat and an amount."


def _race_faults(rules: Rules, race: Race) -> Iterator[str]:
    if rules.words.has("team_rules") and not race.leagues:
        yield "It plays in no league."
    for league, patron in race.league_patrons.items():
        if league not in race.leagues:
            yield f"It has a patron for {printable(league)}, and does not play there."
        if not rules.team_rules_of([patron]):
            yield f"There is no team rule called {printable(patron)}."
    if not race.positions:
        yield "It has no positions."
    elif sum(position.most for position in race.positions) < FULL_SIDE:
        yield f"Its positions allow fewer than {FULL_SIDE} players in all."
    if bool(race.raises_by) != bool(race.raises):
        yield "To raise the dead it needs both a way and a position."
    elif race.raises and not race.position(race.raises):
        yield f"It raises the dead as {printable(race.raises)}, and has no such position."
