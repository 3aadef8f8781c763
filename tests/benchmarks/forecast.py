"""The forecast against the real rules, and its time.

Run: python -m tests.benchmarks.forecast [error] [life] [season] [time]
"""

import sys
from itertools import permutations
from random import Random
from statistics import mean, median
from time import process_time

from league.core.rules.cup import Cup
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import default_rules
from matches.rules.log.state import State
from matches.rules.season.schedule import round_robin
from pitches.rules.first_wear import first_wear
from pitches.rules.forecast import HORIZON, forecast, losses
from pitches.rules.levels import STANDARD, Pitch
from tests.pitches.simulation import CASES, PITCHES, VARIED, lives, play_match, real_wear, rolls_of

RULES, RATE = default_rules(), 4.8


def played(case, matches, random):
    rules, roof, climate = CASES[case]
    return real_wear(rules, roof, VARIED * (matches // len(VARIED)), random, climate)


def error(matches=18_000, runs=20_000, furthest=20):
    """The largest gap in the chance of closing, over ten pitches."""
    random = Random(1)
    others = [{track: random.randrange(20) for track in TRACKS} for _ in range(7)]
    print(f"case        gap at 5  at 1-{furthest}")
    for name, (rules, roof, climate) in CASES.items():
        wear, gaps = played(name, matches, random), {}
        for levels in [*PITCHES.values(), *others]:
            ended = lives(wear, levels, runs, furthest, random)
            future = forecast(rules, Pitch(levels, roof, climate), RATE)
            for ahead in range(1, furthest + 1):
                gap = sum(life <= ahead for life in ended) / runs - future.chance_within(ahead)
                gaps[ahead] = max(gaps.get(ahead, 0), abs(gap))
        print(f"{name:11} {gaps[5]:8.3f} {max(gaps.values()):8.3f}", flush=True)


def life(matches=6_000, runs=4_000):
    """The matches that a new pitch hosts."""
    random = Random(1)
    print("case        median simulated  forecast  eight in ten")
    for name, (rules, roof, climate) in CASES.items():
        ended = lives(played(name, matches, random), STANDARD, runs, HORIZON, random)
        future = forecast(rules, Pitch(STANDARD, roof, climate), RATE)
        figures = f"{median(ended):16g} {future.matches_left:9}  {future.likely_range}"
        print(f"{name:11} {figures}", flush=True)


def season(runs=200):
    """A first season of 12 teams in the open air, with no repairs."""
    print("rounds climates  worn   meet a rule  rules seen  closures")
    for legs, mixed, worn in (
        (1, False, False),
        (1, True, False),
        (1, True, True),
        (2, True, True),
    ):
        random = Random(1)
        found = [first_season(legs, random, mixed=mixed, worn=worn) for _ in range(runs)]
        share, seen, closed = (mean(column) for column in zip(*found, strict=True))
        print(f"{11 * legs:6} {mixed!s:9} {worn!s:6} {share:11.0%} {seen:11.1f} {closed:9.1f}")


def first_season(legs, random, *, mixed, worn):
    """The share of matches that meet a pitch rule, the rules that are met, and the closures."""
    climates = list(RULES.climate_names) * 3 if mixed else ["temperate"] * 12
    pitches = [dict(STANDARD) for _ in climates]
    for levels, climate in zip(pitches, climates, strict=True) if worn else ():
        for wear in first_wear("open", RULES.climate(climate), Cup(random=random)):
            levels[wear.track] += wear.level
    rolls, meeting, seen = rolls_of(RULES.kickoff.dice, random), [], set()
    for _, *teams in round_robin(range(12), legs):
        host = next((team for team in teams if 20 not in pitches[team].values()), None)
        levels, climate = (
            (STANDARD, "temperate") if host is None else (pitches[host], climates[host])
        )
        table = play_match(RULES, "open", levels, random.choice(VARIED), random, rolls, climate)
        state, met = State(), set()
        # The whistle's wear comes too late to be played on.
        for effect in table.effects[: table.in_play]:
            state = effect.apply(state)
            played_at = {track: min(level, 19) for track, level in state.levels.items()}
            met |= {
                (t, n) for t, n in played_at.items() if (c := RULES.pitch.cell(t, n)) and c.traits
            }
        meeting.append(bool(met))
        seen |= met
        if host is not None:
            pitches[host] = table.state.levels
    return mean(meeting), len(seen), sum(20 in levels.values() for levels in pitches)


def milliseconds(pitches, rate):
    """All that a page shows of these grounds, and their losses over a double round robin."""
    began = process_time()
    futures = tuple(forecast(RULES, pitch, rate) for pitch in pitches)
    for future in futures:
        _ = future.words, future.closing_chance, future.likely_range
    losses(futures, tuple(permutations(range(len(futures)), 2)))
    return (process_time() - began) * 1000


def time(rounds=9):
    random, rate = Random(1), RATE

    def worn(place):
        roof = {1: "dome", 2: "indoor"}.get(place % 6, "open")
        return Pitch({track: random.randrange(16) for track in TRACKS}, roof)

    print("grounds  median ms: cold  all changed  one changed  unchanged")
    for count in (1, 12, 24):
        taken = []
        for _ in range(rounds):
            # A rate not yet seen makes it cold.
            rate += 0.001
            first, second = ([worn(place) for place in range(count)] for _ in range(2))
            third = [worn(0), *second[1:]]
            taken.append([milliseconds(each, rate) for each in (first, second, third, third)])
        cold, changed, one, same = map(median, zip(*taken, strict=True))
        print(f"{count:7} {cold:16.0f} {changed:12.1f} {one:12.1f} {same:10.1f}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (error, life, season, time)}
    for name in sys.argv[1:] or parts:
        parts[name]()
