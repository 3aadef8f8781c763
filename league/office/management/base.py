"""What all of the project's commands share."""

from pathlib import Path
from typing import Any, cast

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from league.core.languages import speaking
from league.core.models import League
from league.core.rules.refusal import Refusal
from league.core.rules.translation import ENGLISH
from league.core.rules.words import listed

NOT_MIGRATED = (
    "The database is not ready: run the `migrate` command first "
    "(`turfwar migrate`, or `python manage.py migrate` in a checkout)."
)


def migrations_are_due() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def league_named(slug: str) -> League:
    leagues = {league.slug: league for league in League.objects.order_by("slug")}
    if slug not in leagues:
        known = f"This site has {listed(leagues)}." if leagues else "This site has none yet."
        raise Refusal(f"No league has the address “{slug}”. {known}")
    return leagues[slug]


def content_of(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None


class Command(BaseCommand):
    """Speaks English, and ends with one line and status 1 for whatever its user can put right."""

    # False for a command that migrates by itself, or that needs no tables.
    needs_migrated_database = True
    requires_system_checks = []

    @speaking(ENGLISH)
    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            if self.needs_migrated_database and migrations_are_due():
                raise Refusal(NOT_MIGRATED)
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
        except OperationalError as error:
            reason = " ".join(str(_failure_to_connect() or error).split())
            raise CommandError(f"The database cannot be used: {reason}") from error
        except OSError as error:
            raise CommandError(str(error)) from error


def _failure_to_connect() -> Exception | None:
    """PostgreSQL's pool says only that it waited in vain. A direct try says why."""
    backend: Any = connection
    if backend.vendor == "postgresql":
        try:
            backend.Database.connect(**backend.get_connection_params()).close()
        except backend.Database.Error as error:
            return cast(Exception, error)
    return None
