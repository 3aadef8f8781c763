"""Do the longest jobs in some leagues, through real HTTP, while phones tap in another.

python -m tests.benchmarks.locks [--only sqlite|postgres] [--jobs NAME...]
"""

import argparse
import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from tests.benchmarks.locks.jobs import JOBS
from tests.faults.table import Table
from tests.live.phone import Phone
from tests.live.postgres import Cluster
from tests.live.site import Site

TABLES, REST = 3, 1
HEADINGS = "job", "s", "CPU s", "lock s", "MB", "taps", "failed", "slowest tap s", "slowest read s"


def keep_asking(ask, replies, over):
    while not over.wait(REST):
        replies.append(ask())


def peak_memory(site):
    """In MB, since it was last asked. It needs Linux."""
    process = Path(f"/proc/{site.process.pid}")
    peak = int(re.search(r"VmHWM:\s*(\d+) kB", (process / "status").read_text())[1])
    (process / "clear_refs").write_text("5")
    return round(peak * 1024 / 1e6)


def row(*cells):
    print(
        "|", " | ".join(f"{c:.2f}" if type(c) is float else str(c) for c in cells), "|", flush=True
    )


def measure(site, jobs):
    """Returns the number of taps and reads that failed."""
    seeded = site.seed(TABLES, matches=40)
    site.python("-m", "tests.benchmarks.locks.seed")
    site.start(program=(sys.executable, "-m", "django"))
    tables, reader = [Table(site, each) for each in seeded], Phone(site).sign_in("away1")
    boss, taps, reads, over = Phone(site).sign_in("boss"), [], [], Event()
    monitor = Phone(site)
    row(*HEADINGS)
    with ThreadPoolExecutor(TABLES + 2) as pool:
        asking = [(table.tap, taps) for table in tables]
        asking += [(lambda: monitor.get("/healthz"), reads)]
        asking += [(lambda: reader.get("/leagues/live/standings/"), reads)]
        phones = [pool.submit(keep_asking, *each, over) for each in asking]
        try:
            time.sleep(3 * REST)
            tapped, read = len(taps), len(reads)
            for job in jobs:
                for name, reply in JOBS[job](boss):
                    # For the taps that were waiting for it.
                    time.sleep(REST)
                    new, seen = taps[tapped:], reads[read:]
                    tapped, read = tapped + len(new), read + len(seen)
                    times = (float(reply.headers[f"{what}-Seconds"]) for what in ("Cpu", "Lock"))
                    failed = sum(each.status != 200 for each in new + seen)
                    slowest = (max((x.seconds for x in each), default="") for each in (new, seen))
                    row(name, reply.seconds, *times, peak_memory(site), len(new), failed, *slowest)
        finally:
            over.set()
    for phone in phones:
        phone.result()
    failed = sum(each.status != 200 for each in taps + reads)
    print(f"{len(taps)} taps, {len(reads)} reads, {failed} failed. Load: {os.getloadavg()[1]:.1f}.")
    site.manage("audit")
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("sqlite", "postgres"))
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=list(JOBS))
    options, failed = parser.parse_args(), 0
    for database in [options.only] if options.only else ["sqlite", "postgres"]:
        print(database, flush=True)
        with ExitStack() as stack:
            url = stack.enter_context(Cluster()).url if database == "postgres" else ""
            folder, settings = stack.enter_context(TemporaryDirectory()), f"{__package__}.settings"
            site = stack.enter_context(Site(folder, url, DJANGO_SETTINGS_MODULE=settings))
            failed += measure(site, options.jobs)
    sys.exit(bool(failed))


main()
