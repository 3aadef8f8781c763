"""The time of `import_results`. Run: python -m tests.benchmarks.importing

It works in a temporary data folder. A DATABASE_URL must name a scratch database.
"""

import io
import secrets
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random
from time import perf_counter, process_time

from django.core.management import call_command

from tests.benchmarks.scratch import scratch_site

TEAMS = 100


def results(count, *, played=True):
    random = Random(1)
    lines = ["round,date,home,away,home_td,away_td,home_cas,away_cas"]
    for number in range(count):
        home, away = random.sample(range(TEAMS), 2)
        day = date(2005, 1, 1) + timedelta(weeks=number // 50)
        figures = [str(random.randrange(4)) * played for _ in range(4)]
        lines.append(f"{number // 50 + 1},{day},Club {home},Club {away},{','.join(figures)}")
    return "\n".join(lines)


def timed(label, text, slug):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "results.csv"
        file.write_text(text)
        began, used = perf_counter(), process_time()
        call_command("import_results", str(file), league=slug, season="All", stdout=io.StringIO())
    print(f"{label:32} {perf_counter() - began:6.1f} s, {process_time() - used:6.1f} s of CPU")


def main():
    run = secrets.token_hex(3)
    for count in (10_000, 20_000):
        timed(f"{count:,} new results", results(count), f"timing-{run}-{count}")
    timed("the 10,000 again", results(10_000), f"timing-{run}-10000")
    timed("10,000 fixtures", results(10_000, played=False), f"timing-{run}")
    timed("their 10,000 results", results(10_000), f"timing-{run}")


if __name__ == "__main__":
    with scratch_site():
        main()
