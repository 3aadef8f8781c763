"""Whatever passes the checks can be played: random rulebooks through the real engine."""

from random import Random

import msgspec
import pytest
from django.urls import reverse
from msgspec import inspect

from league.core.rules.cup import Cup, typed
from league.core.rules.dice import parse_dice
from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.additions import with_additions
from league.rulebooks.rules.base import ROOFS, TRACKS
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.checks import holds_dice, problems_in
from league.rulebooks.rules.outline import part_at, replaced, slots_in, slots_of, tag_of, without
from league.rulebooks.rules.publishing import problems_in_publishing
from league.rulebooks.rules.rosters import Position, Race
from league.rulebooks.rules.tables import (
    Cell,
    Climate,
    ClimateRow,
    EventRow,
    EventTable,
    WeatherRow,
    WeatherTable,
)
from league.teams.rules.drafts import draft_faults, starting_draft
from matches.actions.play.steps import take_step
from matches.rules.log import steps
from matches.rules.log.records import Record
from matches.rules.play import clock, engine
from pitches.models import Ground
from pitches.rules.forecast import forecast
from pitches.rules.levels import STANDARD, Pitch
from tests.builders import make_cast
from tests.rulebooks.edits import edited

DICE = ("d2", "d3", "d6", "2d6", "d20", "d66", "d100", "10d6")
WORDS = {
    "skill": ("Stunty", "Regeneration", "Decay", "Thick Skull", "Spikes"),
    "race": ("Human",),
    "position": ("Lineman",),
}
RULEBOOKS = 3
WORDS_OF = default_rules().words


def any_value(slot, random):
    if slot.optional and random.random() < 0.7:
        return None
    if slot.kinds:
        return any_part(random.choice([k for k in slot.kinds if WORDS_OF.uses(tag_of(k))]), random)
    if holds_dice(slot):
        return random.choice(DICE + ("",) * 3 * (slot.default == ""))
    if stat := WORDS_OF.stats.get(slot.name):
        return random.randint(stat.lowest, stat.highest)
    match slot.info:
        case inspect.LiteralType(values=values):
            return random.choice([value for value in values if WORDS_OF.uses(value)])
        case inspect.BoolType():
            return random.random() < 0.6
        case inspect.IntType(ge=lowest, le=highest):
            return random.choice([lowest, highest, random.randint(max(lowest, -3), 6)])
    return random.choice(WORDS.get(slot.name, ("{kicking} {0} %s <b>", "Mud")))


def any_part(kind, random, **given):
    def fill(slot):
        if not slot.many:
            return any_value(slot, random)
        return tuple(dict.fromkeys(any_value(slot, random) for _ in range(random.randint(1, 3))))

    return kind(**{slot.name: fill(slot) for slot in slots_in(kind, WORDS_OF)} | given)


def any_rows(kind, dice, random):
    rolls = parse_dice(dice).totals
    return tuple(any_part(kind, random, rolls=(roll,), name=f"Row {roll}") for roll in rolls)


def any_climate(random):
    dice = random.choice(DICE[:5])
    rolls = parse_dice(dice).totals
    rows = tuple(ClimateRow((roll,), f"Row {random.randint(1, 6)}") for roll in rolls)
    return Climate("Odd", dice, rows, random.choice(TRACKS))


def any_playable_rules(random):
    """Random throughout, less whatever the checks object to."""
    usual = default_rules()
    cells = {t: tuple(any_part(Cell, random, level=n) for n in range(1, 20)) for t in TRACKS}
    rules = msgspec.structs.replace(
        usual,
        kickoff=EventTable("d66", any_rows(EventRow, "d66", random)),
        chaos=EventTable("d2", any_rows(EventRow, "d2", random)),
        weather=WeatherTable("d6", random.choice(DICE), any_rows(WeatherRow, "d6", random)),
        climates=(any_climate(random),),
        pitch=type(usual.pitch)(**cells),
        options=any_part(type(usual.options), random, allowed_races=(), starting_budget=10**6),
        career=any_part(type(usual.career), random, titles=usual.career.titles),
        inducements=(),
        stars=(),
        races=(usual.race("Human"),),
    )
    while problems := problems_in(rules):
        for path in sorted({problem.path for problem in problems}, reverse=True):
            rules = mended(rules, path)
    return rules


def mended(rules, path):
    part = part_at(rules, path)
    if isinstance(part, EventRow) and part.indoors is not None:
        return replaced(rules, (*path, "indoors"), None)
    if isinstance(part, EventRow):
        return replaced(rules, (*path, "effects"), part.effects[1:])
    if isinstance(part, WeatherRow):
        return replaced(rules, path, msgspec.structs.replace(part, track=None, fixed_level=None))
    path = (*path, 0) if isinstance(part, tuple) else path
    return replaced(rules, path[:-1], without(part_at(rules, path[:-1]), path[-1]))


@pytest.mark.parametrize("seed", range(RULEBOOKS))
def test_a_rulebook_that_passes_the_checks_can_be_played(db, client, seed):
    random = Random(seed)
    rules, roof = any_playable_rules(random), list(ROOFS)[seed % 3]
    assert sum(len(row.effects) > 1 for row in rules.kickoff.rows) >= 8
    ground = {"roof": roof} | {track: random.randint(0, 19) for track in TRACKS}
    cast = make_cast({"ground": ground, "apothecary": 1, "assistant_coaches": 2}, {"players": 4})
    publish_rules(cast.act(), rules, "Anything goes")
    Ground.objects.update(climate="odd")
    assert client.get(reverse("rules", args=["mud"])).status_code == 200
    assert client.get(reverse("rule_changes", args=["mud", 2])).status_code == 200
    assert client.get(reverse("match_sheet", args=["mud", cast.match.pk])).status_code == 200
    assert 0 <= forecast(rules, Pitch(STANDARD, roof, "odd"), kickoffs=1).chance_within(1) <= 1

    def step(one):
        act = cast.act(seed=random.random())
        return take_step(act, cast.match, one, take_defaults=True).state

    state = step(steps.Start("home"))
    for roll in parse_dice("d66").totals * 2:
        table = engine.new_table(
            state, rules, Cup(typed({"event": roll}), random, take_defaults=True)
        )
        engine.play(table, steps.KickOff())
        asked = [answer.key for answer in table.cup.used]
        assert len(asked) == len(set(asked)), "one answer would have to serve two questions"
        record = engine.record_of(table, steps.KickOff())
        assert msgspec.json.decode(msgspec.json.encode(record), type=Record).title == record.title

    while state.phase != "full_time":
        turns = clock.scoring_turns(state, "home")
        if state.phase == "setup":
            state = step(steps.KickOff())
        elif len(turns) > 2 and state.kickoffs < 12:
            state = step(steps.Touchdown("home", turns[1]))
        else:
            state = step(steps.EndHalf())
    assert step(steps.Whistle()).phase == "over"


def test_a_league_s_own_wording_is_read_out_at_the_kick_off(cast):
    rules = edited(("kickoff", "rows", 0), wording="{kicking} sing to {receiving}.")
    publish_rules(cast.act(), rules, "Songs")
    take_step(cast.act(), cast.match, steps.Start("away"))
    log = take_step(cast.act(), cast.match, steps.KickOff(), given=typed({"event": 11}))
    assert log.standing[-1].record.lines == ("Ravens sing to Mudlarks.",)


@pytest.mark.parametrize("price", [0, 100_000_000])
def test_a_bare_house_roster_at_any_price_gives_a_legal_team(price):
    usual = default_rules()
    gnomes = Race("Gnome", price, (Position("Digger", 11, 0, 1, 1, 1, 1),))
    prices = type(usual.prices)(**dict.fromkeys(slots_of(type(usual.prices)), price))
    rules = msgspec.structs.replace(usual, races=(*usual.races, gnomes), prices=prices)
    assert problems_in(rules) == []
    draft = starting_draft("Gnome", rules, Random(1))
    assert (len(draft.players), list(draft_faults(draft, rules))) == (11, [])


@pytest.mark.parametrize("defaults", [("crp",), ("bb2025",), ("bb2025", "book")])
def test_the_rules_that_we_ship_can_be_published(defaults):
    assert problems_in_publishing(default_rules(*defaults), ()) == []


@pytest.mark.parametrize("edition", ["crp", "bb2025"])
def test_every_skill_has_a_reminder_and_a_league_keeps_its_own(edition):
    shipped = default_rules(edition)
    assert all(skill.reminder for skill in shipped.skills)
    older = edited(("skills", 1), edited(("skills", 0), shipped, reminder="Ours."), reminder="")
    assert with_additions(older) == edited(("skills", 0), shipped, reminder="Ours.")
