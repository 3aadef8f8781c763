"""The time to pair a Swiss round. Run: python -m tests.benchmarks.swiss

It works in a temporary data folder. A DATABASE_URL must name a scratch database.
"""

import secrets
from random import Random
from time import perf_counter, process_time

from tests.benchmarks.scratch import scratch_site

ROUNDS = 12


def time_an_event(size):
    from league.teams.actions.signing import create_team
    from matches.actions.season.competitions import open_competition
    from matches.actions.season.seasons import create_season
    from matches.actions.season.swiss import pair_next_round
    from tests.builders import act_in, make_league
    from tests.matches.season.helpers import give_random_results

    act, random = act_in(make_league(f"swiss-{secrets.token_hex(3)}")), Random(size)
    teams = [create_team(act, f"Club {number}", "Human") for number in range(size)]
    season = create_season(act, "Spring")
    event = open_competition(act, season, "Open", "swiss", teams, roof="open", rounds=ROUNDS)
    times, locked_at = [], []
    act.check = lambda: locked_at.append(perf_counter())
    for _ in range(ROUNDS):
        began, used = perf_counter(), process_time()
        pair_next_round(act, event)
        times.append(
            (perf_counter() - began, process_time() - used, perf_counter() - locked_at[-1])
        )
        give_random_results(event, random)
    whole, cpu, locked = (max(column) for column in zip(*times, strict=True))
    print(f"{size} teams, slowest round: {whole:.2f} s, {cpu:.2f} s of CPU, {locked:.2f} s locked")


if __name__ == "__main__":
    with scratch_site():
        for size in (128, 127, 256):
            time_an_event(size)
