"""Measure the pages and a full match night, through real HTTP.

    python -m tests.benchmarks.speed [--only pages|crowd] [--edition NAME] [--keep FOLDER]

It makes its own installations and its own PostgreSQL cluster. Run it on an idle machine.
"""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from league.rulebooks.rules.editions import EDITIONS
from tests.benchmarks.speed import crowd, pages
from tests.live.postgres import Cluster, programs
from tests.live.site import Site


def with_history(edition, seasons, kept, scratch):
    """A site on a copy of a twelve-team league, which is played first if it is not in `kept`."""
    made = kept / f"{edition}-{seasons}-seasons"
    if not made.exists():
        draft = Site(scratch / f"playing-{edition}-{seasons}")
        draft.manage("migrate")
        draft.manage("demo", "--teams", "12", "--seasons", str(seasons), "--edition", edition)
        shutil.copytree(draft.folder, made)
    copy = shutil.copytree(made, scratch / f"serving-{edition}-{seasons}")
    return Site(copy, DJANGO_SETTINGS_MODULE="tests.benchmarks.speed.settings")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("pages", "crowd"))
    parser.add_argument("--keep", type=Path, help="keep the played leagues here, for the next run")
    parser.add_argument("--seasons", type=int, default=2, help="of the league's history")
    parser.add_argument("--edition", choices=EDITIONS, help="for the pages; by default, each")
    parser.add_argument("--matches", type=int, default=pages.MATCHES, help="that the phone plays")
    parser.add_argument("--seconds", type=int, default=60, help="that the crowd plays")
    options = parser.parse_args()
    # Or one phone's reading of a page would be counted in another's wait.
    sys.setswitchinterval(0.0002)
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        editions = [options.edition] if options.edition else EDITIONS
        for edition in () if options.only == "crowd" else editions:
            with with_history(edition, options.seasons, options.keep or scratch, scratch) as site:
                print(edition)
                pages.measure(site, options.matches)
        if options.only != "pages":
            with Site(scratch / "sqlite") as site:
                crowd.full_night("SQLite", site, options.seconds)
            if not programs():
                sys.exit("PostgreSQL's server is not installed, so it was not measured.")
            with Cluster() as cluster, Site(scratch / "postgres", cluster.url) as site:
                crowd.full_night("PostgreSQL", site, options.seconds)


main()
