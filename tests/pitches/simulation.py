"""Matches played through the real rules, to hold the forecast against."""

from msgspec.structs import replace

from league.core.rules.cup import Cup, typed
from league.core.rules.dice import parse_dice
from league.core.rules.fold import Balance, Bounds, fold_row
from league.rulebooks.rules import happenings
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.happenings import ChaosRoll, Wear, WeatherChange
from league.rulebooks.rules.tables import EventRow, EventTable, WeatherRow, WeatherTable
from matches.rules.log import steps
from matches.rules.log.field import PitchChanged
from matches.rules.log.state import State
from matches.rules.log.team_sheets import Setting, TeamSheet
from matches.rules.play import engine
from matches.rules.play.engine import play
from matches.rules.play.start import start
from matches.rules.sides import BySide

TEAMS = BySide(TeamSheet("Mudlarks"), TeamSheet("Ravens"))
# Kick-offs in a run of matches. Both average 4.8.
STEADY, VARIED = (4, 5, 5, 5, 5), (2, 3, 4, 4, 5, 5, 5, 6, 6, 8)
PITCHES = {
    "new": {"dry": 0, "wet": 0, "icy": 0, "cut": 0},
    "half-worn": {"dry": 9, "wet": 11, "icy": 4, "cut": 10},
    "nearly ruined": {"dry": 17, "wet": 16, "icy": 18, "cut": 16},
}


def stormy(rules):
    """A rulebook with other weather, mending, busier gods, and their levels given back."""
    weather = WeatherTable(
        "d6",
        "d4",
        (
            WeatherRow((1, 2), "Fog"),
            WeatherRow((3, 4, 5), "Monsoon", track="wet"),
            WeatherRow((6,), "Clear", has_level=False),
        ),
    )
    changed = {
        "Bad Kick": (happenings.Wear("icy", "d6", dome_bonus=-2), happenings.Wear("dry", amount=2)),
        "Blitz": (happenings.Wear("cut", amount=-3),),
        "Quick Snap": (happenings.FieldOfTheGods(),),
        "Perfect Defence": (happenings.FieldOfTheGods(),),
    }
    rows = tuple(
        EventRow(row.rolls, row.name, changed.get(row.name, row.effects), row.indoors)
        for row in rules.kickoff.rows
    )
    return replace(
        rules,
        weather=weather,
        kickoff=replace(rules.kickoff, rows=rows),
        options=replace(rules.options, chaos_restores_level=True),
    )


HOUSE = default_rules()
# The rules, roof and climate of each case that the forecast is held against.
CASES = {
    **{roof: (HOUSE, roof, "temperate") for roof in ("open", "dome", "indoor")},
    **{each.key: (HOUSE, "open", each.key) for each in HOUSE.climates},
    "book": (default_rules("bb2025", "book"), "open", "temperate"),
    "book, dome": (default_rules("bb2025", "book"), "dome", "temperate"),
    "edited": (stormy(HOUSE), "open", "temperate"),
}


def play_match(rules, roof, levels, kickoffs, random, events, climate="temperate"):
    """The table after the whistle. `events` supplies the kick-off rolls; the rest are thrown."""
    table = engine.new_table(State(), rules, Cup((), random, take_defaults=True))
    setting = Setting(TEAMS, 1, ground="The Bog", roof=roof, pitch=dict(levels), climate=climate)
    start(table, steps.Start("home", gate=False), setting)
    for _ in range(kickoffs):
        # The number of kick-offs is given, so the clock is held still.
        table.state = replace(table.state, phase="setup")
        table.cup = Cup(typed({"event": next(events)}), random, take_defaults=True)
        play(table, steps.KickOff())
    table.in_play = len(table.effects)
    play(table, steps.Whistle(forced=True))
    return table


def rolls_of(dice, random):
    """Totals without end, from shuffled sets in which each has its exact share."""
    totals = [
        total for total, odds in parse_dice(dice).odds.items() for _ in range(round(odds * 3600))
    ]
    while True:
        random.shuffle(totals)
        yield from totals


def real_wear(rules, roof, lengths, random, climate="temperate"):
    """The pitch changes of matches of so many kick-offs."""
    rolls, new = rolls_of(rules.kickoff.dice, random), PITCHES["new"]
    tables = (play_match(rules, roof, new, each, random, rolls, climate) for each in lengths)
    return [[each for each in table.effects if isinstance(each, PitchChanged)] for table in tables]


def lives(wear, levels, runs, most, random):
    """For each run, the match that closes the ground, or `most` + 1. Each draws from `wear`."""
    bounds, opening = Bounds(0, 20), {track: Balance(levels[track]) for track in TRACKS}

    def life():
        pitch = dict(opening)
        for number, changes in enumerate(random.choices(wear, k=most), 1):
            for each in changes:
                pitch[each.track] = fold_row(pitch[each.track], each.op, each.amount, bounds)
            if any(pitch[each.track].value == 20 for each in changes):
                return number
        return most + 1

    return [life() for _ in range(runs)]


def intricate(rules, wear=""):
    """10d100 weather, and 40 kick-off rows that each call 40 Chaos rows.

    Those change the weather, and add to Cut. Given dice, they roll them for every track.
    """

    def gods(n):
        tracks = TRACKS if wear else ["cut"]
        return WeatherChange(), *(Wear(track, wear, n % 5 - 2) for track in tracks)

    def table(name, effects):
        rows = (EventRow((n,), f"{name} {n}", effects(n)) for n in range(1, 41))
        return EventTable("d40", tuple(rows))

    rows = rules.weather.rows
    shared = [replace(r, rolls=tuple(range(10 + n, 1001, len(rows)))) for n, r in enumerate(rows)]
    return replace(
        rules,
        weather=replace(rules.weather, dice="10d100", rows=tuple(shared)),
        kickoff=table("Kick-off", lambda n: (ChaosRoll(),)),
        chaos=table("Chaos", gods),
    )
