"""Kill the server with SIGKILL while matches are played, and check what it kept.

    python -m tests.faults.kill [--kills 50] [--postgres] [--seed 1]

It makes its own installation, and with --postgres its own cluster, in a temporary folder.
"""

import argparse
import os
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from io import StringIO
from random import Random
from tempfile import TemporaryDirectory
from threading import Semaphore

import django
from django.core.management import CommandError, call_command
from django.db import connection

from tests.faults.table import Table
from tests.live.phone import NO_ANSWER
from tests.live.postgres import Cluster
from tests.live.site import PATIENCE, Site

TABLES = 4
MOST_TAPS_BETWEEN_KILLS = 40


def play_until_killed(site, tables, random):
    taps = Semaphore(0)

    def play(table):
        try:
            with suppress(*NO_ANSWER):
                while True:
                    table.play(1)
                    taps.release()
        finally:
            taps.release(MOST_TAPS_BETWEEN_KILLS)

    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [pool.submit(play, table) for table in tables]
        try:
            started, wanted = time.monotonic(), random.randint(5, MOST_TAPS_BETWEEN_KILLS)
            for _ in range(wanted):
                assert taps.acquire(timeout=PATIENCE), "Play has stalled."
            # Somewhere within the next tap, however fast this machine is.
            time.sleep(random.random() * (time.monotonic() - started) / wanted)
            stopped = any(each.done() for each in playing)
        finally:
            site.kill()
    for each in playing:
        each.result()
    assert not stopped, "A phone got no answer before the kill."


def check(tables, tally):
    from tests.faults.evidence import Evidence

    evidence = Evidence()
    if faults := list(evidence.faults(tables)):
        sys.exit("\n".join(faults))
    report = StringIO()
    try:
        call_command("audit", stdout=report)
    except CommandError:
        sys.exit(report.getvalue() or "The audit could not run.")
    # Or SQLite would not have to recover its write-ahead log after the next kill.
    connection.close()
    for table in tables:
        if evidence.is_saved(table.unanswered):
            tally["saved"] += 1
            table.play(1)
            assert table.coach.revision == evidence.revision(table), "A repeated tap counted twice."
        elif table.unanswered:
            tally["not saved"] += 1
    return evidence


def run(site, kills, seed):
    seeded = site.seed(TABLES, matches=kills + 2)
    os.environ.update(site.environment)
    django.setup()
    site.start()
    tables = [Table(site, table, seed) for table in seeded]
    random, tally = Random(seed), Counter()
    for _ in range(kills):
        play_until_killed(site, tables, random)
        site.start()
        evidence = check(tables, tally)
    played = sum(log.match.status == "played" for log in evidence.logs.values())
    print(
        f"{connection.vendor}: {kills} kills, {played} matches finished. "
        f"All {sum(len(table.acknowledged) for table in tables)} acknowledged taps were kept. "
        f"Of the taps cut off, {tally['saved']} were saved whole and {tally['not saved']} "
        "not at all. Every audit was clean."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50, choices=range(1, 1001), metavar="N")
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--seed", type=int, default=1, help="for the taps and the kills' moments")
    options = parser.parse_args()
    with ExitStack() as stack:
        url = stack.enter_context(Cluster()).url if options.postgres else ""
        site = stack.enter_context(Site(stack.enter_context(TemporaryDirectory()), url))
        run(site, options.kills, options.seed)


if __name__ == "__main__":
    main()
