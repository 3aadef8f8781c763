from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone

from league.core.rules.refusal import Refusal
from league.office.exports.backups import write_backup
from league.office.exports.package import writing
from league.office.exports.schema import Schema
from league.office.management import base


class Command(base.Command):
    help = "Write every league and account to one file. Matches can go on meanwhile."
    # It also reads a database that is behind the code, as before an upgrade.
    needs_migrated_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not Schema.of_database().migrations:
            raise Refusal(base.NOT_MIGRATED)
        with writing(file) as stream:
            write_backup(stream, timezone.now())
        self.stdout.write(f"The backup is in {file}. It holds every account: keep it private.")
