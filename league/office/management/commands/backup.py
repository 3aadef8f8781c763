from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone

from league.backups.backups import back_up_if_due, write_backup
from league.backups.package import writing
from league.backups.schema import Schema
from league.core.rules.refusal import Refusal
from league.office.management import base


class Command(base.Command):
    help = "Write every league and account to one file. Matches can go on meanwhile."
    # It also reads a database that is behind the code, as before an upgrade.
    needs_migrated_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group(required=True)
        where.add_argument("file", nargs="?", type=Path, metavar="FILE")
        where.add_argument(
            "--daily", action="store_true", help="take today's in the backups folder, as serve does"
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if not Schema.of_database().migrations:
            raise Refusal(base.NOT_MIGRATED)
        if file:
            with writing(file) as stream:
                write_backup(stream, timezone.now())
        else:
            file = back_up_if_due(timezone.now())
        said = f"The backup is in {file}. It holds every account: keep it private."
        self.stdout.write(said if file else "None is due: today has one, or the site is empty.")
