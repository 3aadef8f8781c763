"""Measure the pages and a full match night, through real HTTP.

    python -m tests.benchmarks.speed [--only pages|crowd] [--keep FOLDER]

It makes its own installations and its own PostgreSQL cluster. Run it on an idle machine.
"""

import argparse
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed import crowd, pages
from tests.live.postgres import Cluster, programs
from tests.live.site import Site


def with_history(seasons, kept, scratch):
    """A site on a copy of a twelve-team league, which is played first if it is not in `kept`."""
    made = kept / f"{seasons}-seasons"
    if not made.exists():
        draft = Site(scratch / f"playing-{seasons}")
        draft.manage("migrate")
        draft.manage("demo", "--teams", "12", "--seasons", str(seasons))
        shutil.copytree(draft.folder, made)
    copy = shutil.copytree(made, scratch / f"serving-{seasons}")
    return Site(copy, DJANGO_SETTINGS_MODULE="tests.benchmarks.speed.settings")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("pages", "crowd"))
    parser.add_argument("--keep", type=Path, help="keep the played leagues here, for the next run")
    parser.add_argument("--seasons", type=int, default=20, help="of the long history")
    parser.add_argument("--seconds", type=int, default=60, help="that the crowd plays")
    options = parser.parse_args()
    # Or one phone's reading of a page would be counted in another's wait.
    sys.setswitchinterval(0.0002)
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        if options.only != "crowd":
            with ThreadPoolExecutor() as pool:
                kept, lengths = options.keep or scratch, (2, options.seasons)
                short, long = pool.map(lambda n: with_history(n, kept, scratch), lengths)
            with short, long:
                pages.compare(short, long)
        if options.only != "pages":
            with Site(scratch / "sqlite") as site:
                crowd.full_night("SQLite", site, options.seconds)
            if not programs():
                sys.exit("PostgreSQL's server is not installed, so it was not measured.")
            with Cluster() as cluster, Site(scratch / "postgres", cluster.url) as site:
                crowd.full_night("PostgreSQL", site, options.seconds)


main()
