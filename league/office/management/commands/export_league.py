from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone

from league.backups.archives import write_archive
from league.backups.package import writing
from league.office.management import base


class Command(base.Command):
    help = "Write one league, with its logs and rulebooks but no accounts, to an archive."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--league", required=True, metavar="SLUG")

    def handle(self, *args: Any, file: Path, league: str, **options: Any) -> None:
        found = base.league_named(league)
        with writing(file) as stream:
            write_archive(stream, found, timezone.now())
        self.stdout.write(f"The archive of {found} is in {file}")
