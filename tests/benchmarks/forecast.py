"""The forecast against the real rules, and its time.

Run: python -m tests.benchmarks.forecast [error] [life] [time]
"""

import sys
from itertools import permutations
from random import Random
from statistics import median
from time import process_time

from league.rulebooks.rules.base import ROOFS, TRACKS
from league.rulebooks.rules.book import default_rules
from pitches.rules.forecast import HORIZON, forecast, losses, new_pitch_life
from pitches.rules.levels import STANDARD, Pitch
from tests.pitches.simulation import PITCHES, VARIED, lives, real_wear, stormy

RULES, RATE = default_rules(), 4.8


def played(rules, roof, matches, random):
    return real_wear(rules, roof, VARIED * (matches // len(VARIED)), random)


def error(matches=72_000, runs=40_000, furthest=20):
    """The largest gap in the chance of closing, over ten pitches."""
    random = Random(1)
    others = [{track: random.randrange(20) for track in TRACKS} for _ in range(7)]
    cases = [*(("default", RULES, roof) for roof in ROOFS), ("edited", stormy(RULES), "open")]
    print(f"rules    roof    gap at 5  at 1-{furthest}")
    for name, rules, roof in cases:
        wear, gaps = played(rules, roof, matches, random), {}
        for levels in [*PITCHES.values(), *others]:
            ended = lives(wear, levels, runs, furthest, random)
            future = forecast(rules, Pitch(levels, roof), RATE)
            for ahead in range(1, furthest + 1):
                gap = sum(life <= ahead for life in ended) / runs - future.chance_within(ahead)
                gaps[ahead] = max(gaps.get(ahead, 0), abs(gap))
        print(f"{name:8} {roof:7} {gaps[5]:8.3f} {max(gaps.values()):8.3f}", flush=True)


def life(matches=12_000, runs=8_000):
    """The matches that a new pitch hosts."""
    random = Random(1)
    print("roof    median simulated  forecast  eight in ten")
    for roof in ROOFS:
        ended = lives(played(RULES, roof, matches, random), STANDARD, runs, HORIZON, random)
        future = new_pitch_life(RULES, roof, RATE)
        figures = f"{median(ended):16g} {future.matches_left:9}  {future.likely_range}"
        print(f"{roof:7} {figures}", flush=True)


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
    parts = {part.__name__: part for part in (error, life, time)}
    for name in sys.argv[1:] or parts:
        parts[name]()
