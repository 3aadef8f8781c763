"""The error and the time of the forecast. Run: python -m tests.benchmarks.forecast"""

from random import Random
from time import process_time

from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import default_rules
from matches.rules.forecast import forecast
from pitches.rules.levels import Pitch
from tests.matches.simulation import PITCHES, VARIED, lives, real_wear, stormy

MATCHES, RUNS, AHEAD, RATE = 72_000, 40_000, 20, 4.8


def milliseconds(rules, roof, levels):
    began = process_time()
    future = forecast(rules, Pitch(levels, roof), RATE)
    _ = future.words, future.closing_chance, future.likely_range
    return (process_time() - began) * 1000


def main():
    random = Random(1)
    others = [{track: random.randrange(20) for track in TRACKS} for _ in range(7)]
    default = default_rules()
    cases = [("default", default, roof) for roof in ("open", "dome", "indoor")]
    print("rules    roof    error at 5  at 1-20  first ms  other pitch ms  again ms")
    for name, rules, roof in [*cases, ("edited", stormy(default), "open")]:
        times = [milliseconds(rules, roof, PITCHES[each]) for each in ("new", "half-worn", "new")]
        wear = real_wear(rules, roof, VARIED * (MATCHES // len(VARIED)), random)
        errors = {}
        for levels in [*PITCHES.values(), *others]:
            ended = lives(wear, levels, RUNS, AHEAD, random)
            future = forecast(rules, Pitch(levels, roof), RATE)
            for ahead in range(1, AHEAD + 1):
                error = sum(life <= ahead for life in ended) / RUNS - future.chance_within(ahead)
                errors[ahead] = max(errors.get(ahead, 0), abs(error))
        print(
            f"{name:8} {roof:7} {errors[5]:10.3f} {max(errors.values()):8.3f} "
            f"{times[0]:9.0f} {times[1]:15.1f} {times[2]:9.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
