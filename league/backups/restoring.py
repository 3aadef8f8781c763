"""Putting a backup in the place of everything that the database holds."""

from datetime import datetime
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.backups import backups, rows
from league.backups.package import BACKUP, Package
from league.backups.schema import Schema, check_layout, rehearsal, replace_all_rows
from league.core.languages import speaking
from league.core.rules.refusal import Refusal

PAUSED = gettext_noop(
    "Posts are paused, since the site was restored from a backup. Send a test to resume them."
)


class Restored(NamedTuple):
    made_at: datetime
    # A backup of what was overwritten.
    replaced: Path | None


def restore(file: IO[bytes], now: datetime, *, overwrite: bool = False) -> Restored:
    """The real database is touched last, and in one transaction."""
    package = Package(file, BACKUP)
    schema = Schema.of_package(package)
    check_layout(package, backups.layout(schema.models()))
    _refuse_to_overwrite(overwrite)
    if schema.is_current:
        return _put_in_place(package, now, overwrite)
    with TemporaryFile(dir=settings.DATA_DIR) as upgraded:
        with rehearsal(package, schema):
            backups.write_backup(upgraded, package.manifest.made_at)
        return _put_in_place(Package(upgraded, BACKUP), now, overwrite)


def _refuse_to_overwrite(overwrite: bool) -> None:
    if not overwrite and backups.holds_data():
        raise Refusal(
            "This site already has leagues or accounts, and nothing was changed. "
            "To replace them all with the backup's, add --overwrite."
        )


def _put_in_place(package: Package, now: datetime, overwrite: bool) -> Restored:
    models = Schema.of_database().models()
    with transaction.atomic():
        if connection.vendor == "postgresql":
            tables = ", ".join(map(rows.quoted, models.values()))
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
        _refuse_to_overwrite(overwrite)
        replaced = None
        if backups.holds_data():
            replaced = backups.keep("before-restoring", f"{now:%Y-%m-%d-%H%M%S-%f}", now)
        replace_all_rows(package, models)
        # This may be a copy, beside a site that still posts.
        for language in set(models["core.league"].objects.values_list("language", flat=True)):
            chats = models["office.chat"].objects.filter(stopped=False, league__language=language)
            with speaking(language):
                chats.update(stopped=True, trouble=_(PAUSED))
    ContentType.objects.clear_cache()
    return Restored(package.manifest.made_at, replaced)
