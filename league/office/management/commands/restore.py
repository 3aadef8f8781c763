from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone
from django.utils.translation import ngettext

from league.backups.package import reading
from league.backups.restoring import restore
from league.core.models import League, User
from league.office.management import base


class Command(base.Command):
    help = "Make this installation what a backup holds. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--overwrite", action="store_true", help="replace the leagues and accounts here"
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        with reading(file) as stream:
            made_at, replaced = restore(stream, timezone.now(), overwrite=overwrite)
        count = League.objects.count()
        leagues = ngettext("%(count)s league", "%(count)s leagues", count) % {"count": count}
        count = User.objects.count()
        accounts = ngettext("%(count)s account", "%(count)s accounts", count) % {"count": count}
        self.stdout.write(f"Restored {leagues} and {accounts}, as of {made_at:%Y-%m-%d %H:%M %Z}.")
        if replaced:
            self.stdout.write(f"What was here before is kept in {replaced}")
