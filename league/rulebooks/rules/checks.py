"""What the types cannot hold. A rulebook that passes can be played."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, cast

import msgspec
from msgspec import inspect

from league.core.rules.dice import parse_dice
from league.core.rules.names import can_be_shown
from league.core.rules.refusal import Refusal
from league.core.rules.terms import race_name, term
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from league.rulebooks.rules import happenings as h
from league.rulebooks.rules import traits as t
from league.rulebooks.rules.base import TEMPERATE, TRACK_NAMES, UNUSABLE, Part, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.game import Career, CasualtyRow, Expenses, Limits, Options, StatRoll
from league.rulebooks.rules.hired import Prayer, Star
from league.rulebooks.rules.labels import KINDS, choice_label, kind_label, label_of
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
_UNKNOWN: Translated[str] = Translated(
    {
        "skill": gettext_noop("There is no skill called %(name)s."),
        "race": gettext_noop("There is no race called %(name)s."),
        "league": gettext_noop("There is no league called %(name)s."),
        "team rule": gettext_noop("There is no team rule called %(name)s."),
        "mark": gettext_noop("There is no race, league or team rule called %(name)s."),
        "weather": gettext_noop("There is no weather called %(name)s."),
        "star player": gettext_noop("There is no star player called %(name)s."),
    }
)
# By the field that tells entries apart, or orders them.
_REPEATED: Translated[str] = Translated(
    {
        "name": gettext_noop("More than one entry has the name %(value)s."),
        "level": gettext_noop("More than one entry has the level %(value)s."),
        "from_level": gettext_noop("More than one entry has the level %(value)s."),
        "rolls": gettext_noop("More than one entry has the rolls %(value)s."),
        "spp": gettext_noop("More than one title starts at %(value)s star player points."),
        "treasury": gettext_noop("More than one range starts at a treasury of %(value)s."),
    }
)
_ASKS: Translated[str] = Translated(
    {
        "roll_off": gettext_noop("a roll-off"),
        "random_player": gettext_noop("the draw of a random player"),
        "victim": gettext_noop("the rolls for a player who is hit"),
        "number": gettext_noop("the roll for {number}"),
    }
)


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
    for race in sorted(set(races_played) - known["race"]):
        text = _("A team of this league plays %(race)s, so it must stay under that name.")
        found.append((("races",), text % {"race": race_name(race)}))
    if not rules.races:
        found.append((("races",), _("There must be at least one race.")))
    if len(msgspec.json.encode(rules)) > MOST_BYTES:
        found.append(((), _("It is larger than %(size)s kB.") % {"size": MOST_BYTES // 1000}))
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
            yield here, _("It has no rolls.")
        if beyond := rolls - totals:
            yield (
                here,
                _("%(rolls)s cannot be rolled on %(dice)s.")
                % {"rolls": write_rolls(beyond), "dice": dice},
            )
        for other in dict.fromkeys(holders[roll] for roll in sorted(rolls & holders.keys())):
            shared = write_rolls((roll for roll in rolls if holders.get(roll) == other), dice)
            text = _("It overlaps %(row)s on %(rolls)s.")
            yield here, text % {"row": term(other) or _("another row"), "rolls": shared}
        name = row.weather if isinstance(row, ClimateRow) else getattr(row, "name", "")
        holders = dict.fromkeys(rolls, printable(name)) | holders
    if gap := totals - holders.keys():
        yield path, _("There is a gap: no row has %(rolls)s.") % {"rolls": write_rolls(gap, dice)}


def _edition_faults(part: Part, words: Words) -> Iterator[str]:
    """What belongs to another edition would not be played, so it is not passed over."""
    kind = type(part)
    if not words.uses(tag := tag_of(kind)):
        yield _("The %(edition)s has no effect “%(name)s”.") % {"edition": words.title, "name": tag}
    foreign: list[str] = []
    for name, slot in slots_of(kind).items():
        value = getattr(part, name)
        if not words.uses(f"{kind.__name__}.{name}"):
            if slot.default not in (value, msgspec.NODEFAULT):
                foreign.append(name)
        elif isinstance(slot.info, inspect.LiteralType):
            chosen = map(str, value if slot.many else [value])
            foreign += [each for each in chosen if not words.uses(each)]
    for name in foreign:
        yield _("The %(edition)s has no “%(name)s”.") % {"edition": words.title, "name": name}
    for stat, rule in words.stats.items():
        if (figure := getattr(part, stat, None)) and not rule.lowest <= figure <= rule.highest:
            yield _("%(stat)s runs from %(lowest)s to %(highest)s.") % {
                "stat": rule.name,
                "lowest": rule.write(rule.lowest),
                "highest": rule.write(rule.highest),
            }


def _value_faults(
    part: Part, slot: Slot, known: dict[str, set[str]], words: Words
) -> Iterator[str]:
    value = getattr(part, slot.name)
    if isinstance(value, int | None):
        return
    values = list(value) if isinstance(value, tuple | dict) else [value]
    texts = [each for each in values if isinstance(each, str) and each]
    if not all(map(can_be_shown, texts)):
        label = label_of(type(part), slot.name, words).text
        yield _("“%(field)s” holds a character that cannot be shown.") % {"field": label}
    elif slot.name == "name" and value != " ".join(value.split()):
        yield _("Its name has extra spaces.")
    elif holds_dice(slot) and (value or slot.default != ""):
        try:
            parse_dice(value)
        except Refusal as refusal:
            yield str(refusal)
    elif (sort := REFERENCES.get(slot.name)) and slot.name not in _MAY_BE_GONE:
        message = "race" if sort == "mark" and not known["league"] else sort
        for name in texts:
            if name not in known[sort]:
                yield _UNKNOWN[message] % {"name": choice_label(slot.name, name, words)}
    for twice in _repeated(values):
        label = label_of(type(part), slot.name, words).text
        yield _("“%(field)s” has %(value)s twice.") % {"field": label, "value": printable(twice)}


def _list_faults(slot: Slot, items: Sequence[Part]) -> Iterator[str]:
    listing = listing_of(slot.kinds[0])
    if len(items) > listing.most:
        yield _("It has %(number)s entries of one kind (%(kind)s), and may have %(most)s.") % {
            "number": gold(len(items)),
            "kind": listing.noun,
            "most": listing.most,
        }
    if key := listing.key or listing.order:
        values = [getattr(item, key) for item in items]
        for twice in _repeated(v.casefold() if isinstance(v, str) else v for v in values):
            shown = next(v for v in values if str(v).casefold() == str(twice))
            yield _REPEATED[key] % {"value": printable(shown)}


def _repeated(values: Iterable[Any]) -> list[Any]:
    return [value for value, count in Counter(values).items() if count > 1]


def _part_faults(rules: Rules, path: Path, part: Part) -> Iterator[str]:
    match part:
        case Rules(tables="book") if not rules.words.has("book_tables"):
            yield _("The %(edition)s is played with the house rules’ tables only.") % {
                "edition": rules.words.title
            }
        case EventRow():
            yield from _row_faults(rules, path, part)
        case Climate() if part.key == TEMPERATE:
            yield _("Temperate is the weather table itself. Give this climate another name.")
        case WeatherRow(has_level=False) if part.fixed_level:
            yield _("Weather without a level cannot have a fixed one.")
        case WeatherRow(has_level=False) if part.track:
            yield _("Weather without a level has nothing to add to a track.")
        case h.UnderdogFans() if part.amount < 1:
            yield _("The underdog must gain at least 1 %(fan)s.") % {"fan": rules.words.fan}
        case Cell():
            if part.level == UNUSABLE and part.traits:
                yield _("No match is played at level %(level)s, so it can have no effects.") % {
                    "level": UNUSABLE
                }
            if sum(isinstance(trait, t.Settles) for trait in part.traits) > 1:
                yield _("It can play as only one other level.")
        case t.Settles():
            yield from _settling_faults(rules, path, part)
        case h.Instruction() | h.NoteContest() | t.Reminder() | t.BallFlight() if (
            not part.text.strip()
        ):
            yield _("“%(effect)s” has no text.") % {
                "effect": kind_label(tag_of(type(part)), rules.words)
            }
        case t.Modifier(amount=0) | h.FirstTurnModifier(amount=0):
            yield _("A modifier of 0 does nothing. Give it an amount, or remove it.")
        case h.FirstTurnModifier(topics=()):
            yield _("The modifier for the first turn applies to nothing.")
        case h.FieldOfTheGods() if max(totals_of(part.level_dice), default=0) > UNUSABLE:
            yield _("%(dice)s can show more than %(level)s, where a track ends.") % {
                "dice": part.level_dice,
                "level": UNUSABLE,
            }
        case h.Transformation(race=""):
            if not any(race.position(part.position) for race in rules.races):
                yield _("No race has a position called %(name)s.") % {
                    "name": printable(part.position)
                }
        case h.Transformation() if race := rules.race(part.race):
            if not race.position(part.position):
                yield _("%(race)s has no position called %(name)s.") % {
                    "race": race_name(race.name),
                    "name": printable(part.position),
                }
        case Race():
            yield from _race_faults(rules, part)
        case CasualtyRow(dead=True) if msgspec.structs.replace(part, dead=False).lasts:
            yield _("A dead player can suffer nothing more.")
        case CasualtyRow(lasting=True) if path[0] == "lasting_injuries":
            yield _("A lasting injury cannot roll on its own table.")
        case Star():
            yield from _pair_faults(rules, part)
        case Prayer():
            yield from _prayer_faults(part)
        case Skill(draw=int(draw)):
            first = next(s for s in rules.skills if (s.category, s.draw) == (part.category, draw))
            if first is not part:
                yield _("%(skill)s has the same place in a random draw.") % {
                    "skill": printable(term(first.name))
                }
        case StatRoll(stats=()):
            yield _("It improves no stat.")
        case Limits() if not part.fewest_fans <= part.drafted_fans <= _most_fans(part):
            yield _("The limit at the draft must be between the fewest and the most.")
        case Career() if all(title.spp for title in part.titles):
            yield _("One title must start at 0 star player points.")
        case Options() if _cheapest_side(rules) > part.starting_budget:
            yield _(
                "The starting budget is too small for %(size)s players of any allowed race."
            ) % {"size": FULL_SIDE}
        case Expenses(step=0):
            yield _("The step in team value must be above 0.")


def _row_faults(rules: Rules, path: Path, row: EventRow) -> Iterator[str]:
    rolls_chaos = any(isinstance(effect, h.ChaosRoll) for effect in row.effects)
    if rolls_chaos and path[0] == "chaos":
        yield _("A Chaos Gods row cannot roll on its own table.")
    if shared := _clash(row.effects, rules.words):
        yield _("Two of its effects would share %(what)s. A row can have only one of them.") % {
            "what": shared
        }
    elif rolls_chaos and path[0] == "kickoff" and row.effects[1:]:
        others = [effect for effect in row.effects if not isinstance(effect, h.ChaosRoll)]
        for chaos in rules.chaos.rows:
            if not _clash(chaos.effects, rules.words) and (
                shared := _clash([*others, *chaos.effects], rules.words)
            ):
                yield _("It would share %(what)s with the Chaos Gods' %(row)s.") % {
                    "what": shared,
                    "row": printable(term(chaos.name)),
                }
    if row.indoors is not None:
        table = rules.chaos if path[0] == "chaos" else rules.kickoff
        instead = next((each for each in table.rows if row.indoors in each.rolls), None)
        if instead is None:
            yield _("Under a roof it is played as %(roll)s, and no row has that roll.") % {
                "roll": row.indoors
            }
        elif instead.indoors is not None:
            yield _("Under a roof it is played as %(roll)s, which is itself played as another.") % {
                "roll": row.indoors
            }


def _clash(effects: Sequence[h.Happening], words: Words) -> str:
    """What two of the effects would both ask for: a kick-off keeps one answer to a question."""
    ask = next(iter(_repeated(ask for effect in effects for ask in _asks(effect))), "")
    if ask in TRACK_NAMES:
        return _("the wear to %(track)s") % {"track": TRACK_NAMES[cast(Track, ask)]}
    if ask in KINDS:
        return _("one outcome (%(effect)s)") % {"effect": kind_label(ask, words)}
    return _ASKS.get(ask, "")


def _asks(effect: h.Happening) -> Iterator[str]:
    """Each is a track, a kind of effect or one of `_ASKS`."""
    if getattr(effect, "roll_off", None):
        yield "roll_off"
    if isinstance(effect, h.Wear):
        yield effect.track
    elif isinstance(effect, h.Vanishing | h.Mutation):
        yield "random_player"
    elif isinstance(effect, h.BallHitsPlayer | h.ThrownRock | h.Invasion | h.Snack | h.Stun):
        yield "victim"
    elif isinstance(effect, h.Instruction) and effect.dice:
        yield "number"
    elif not isinstance(effect, _MAY_REPEAT):
        yield tag_of(type(effect))


def _settling_faults(rules: Rules, path: Path, settles: t.Settles) -> Iterator[str]:
    if path[0] != "pitch":
        yield _("Only a level of the pitch can play as another level.")
        return
    cells: tuple[Cell, ...] = part_at(rules, path[:2])
    target = next((cell for cell in cells if cell.level == settles.plays_as), None)
    if target is None or target.level == UNUSABLE:
        yield _("It plays as level %(level)s, which has no row that can be played.") % {
            "level": settles.plays_as
        }
    elif any(isinstance(trait, t.Settles) for trait in target.traits):
        yield _("It plays as level %(level)s, which itself plays as another.") % {
            "level": settles.plays_as
        }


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
        yield _("In a pair, only the star with the price may name a partner.")
    elif partner and partner.cost:
        yield _("This star has the price of the pair, so %(partner)s must cost 0.") % {
            "partner": printable(partner.name)
        }


def _prayer_faults(prayer: Prayer) -> Iterator[str]:
    if bool(prayer.picks) != bool(prayer.skill or prayer.primary_skill or prayer.stat):
        yield _("Choose both who is affected and a skill or stat for them, or neither.")
    if bool(prayer.stat) != bool(prayer.amount):
        yield _("A change to a stat needs both the stat and an amount.")


def _race_faults(rules: Rules, race: Race) -> Iterator[str]:
    if rules.words.has("team_rules") and not race.leagues:
        yield _("It plays in no league.")
    for league, patron in race.league_patrons.items():
        if league not in race.leagues:
            yield _("It has a patron for %(league)s, and does not play there.") % {
                "league": printable(term(league))
            }
        if not rules.team_rules_of([patron]):
            yield _UNKNOWN["team rule"] % {"name": printable(term(patron))}
    if not race.positions:
        yield _("It has no positions.")
    elif sum(position.most for position in race.positions) < FULL_SIDE:
        yield _("Its positions allow fewer than %(size)s players in total.") % {"size": FULL_SIDE}
    if bool(race.raises_by) != bool(race.raises):
        yield _("To raise the dead it needs both a method and a position.")
    elif race.raises and not race.position(race.raises):
        yield _("It raises the dead as %(position)s, and has no such position.") % {
            "position": printable(race.raises)
        }
