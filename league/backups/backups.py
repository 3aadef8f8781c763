"""Backups of the whole installation, and those that the site takes by itself."""

import logging
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Any, NamedTuple

from django.conf import settings

from league.backups import rows
from league.backups.package import BACKUP, Content, Manifest, write_package, writing
from league.backups.schema import Schema
from league.core.models import League, User
from league.core.rules.refusal import Refusal
from league.core.snapshot import snapshot

# How many are kept of each sort.
KEPT = {"daily": 14, "on-stopping": 5, "before-migrating": 5, "before-restoring": 5}

log = logging.getLogger("turfwar.backups")


def layout(models: dict[str, Any]) -> dict[str, list[str]]:
    """Everything but sessions, each of which would sign in whoever held the file."""
    tables = {table: list(rows.fields_of(model)) for table, model in models.items()}
    tables.pop("sessions.session", None)
    return tables


def write_backup(file: IO[bytes], at: datetime) -> Manifest:
    """Back up the database as it is, even if its migrations are behind the code."""
    with snapshot():
        schema = Schema.of_database()
        models = schema.models()
        contents = (
            Content(table, columns, rows.select(models[table], columns))
            for table, columns in layout(models).items()
        )
        return write_package(file, BACKUP, at, schema.migrations, contents)


def holds_data() -> bool:
    return League.objects.exists() or User.objects.exists()


def folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def kept(sort: str) -> list[Path]:
    """The backups of this sort, newest first."""
    return sorted(folder().glob(f"{sort}-*.backup"), reverse=True)


class BackupFile(NamedTuple):
    at: datetime
    name: str
    size: int


def all_kept() -> list[BackupFile]:
    files = ((path.name, path.stat()) for sort in KEPT for path in kept(sort))
    found = (
        BackupFile(datetime.fromtimestamp(s.st_mtime, UTC), name, s.st_size) for name, s in files
    )
    return sorted(found, reverse=True)


def keep(sort: str, stamp: str, now: datetime) -> Path:
    """Write one into the backups folder, and only then drop the oldest of its sort."""
    path = _write(sort, stamp, now)
    drop_oldest(path, sort)
    return path


def _write(sort: str, stamp: str, now: datetime) -> Path:
    path = folder() / f"{sort}-{stamp}.backup"
    try:
        folder().mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise Refusal(f"{folder()} cannot be made: {error.strerror}.") from None
    with writing(path) as file:
        write_backup(file, now)
    # What a process that was killed while writing has left behind.
    yesterday = (now - timedelta(days=1)).timestamp()
    for draft in folder().glob(".*.part"):
        if draft.stat().st_mtime < yesterday:
            draft.unlink(missing_ok=True)
    return path


def drop_oldest(newest: Path, sort: str) -> None:
    others = [each for each in kept(sort) if each != newest]
    for old in others[KEPT[sort] - 1 :]:
        old.unlink(missing_ok=True)


def back_up_before_migrating(now: datetime) -> Path | None:
    """It replaces only backups of the same state of the tables.

    So an upgrade that fails half way, day after day, keeps the one that the old release can read.
    Call `drop_oldest` once the upgrade has succeeded.
    """
    if not (applied := len(Schema.of_database().migrations)):
        return None
    path = _write("before-migrating", f"{now:%Y-%m-%d}-{applied:04}", now)
    for other in kept("before-migrating"):
        if other != path and other.stem.endswith(f"-{applied:04}"):
            other.unlink(missing_ok=True)
    return path


def back_up_on_stopping(now: datetime) -> Path | None:
    return keep("on-stopping", f"{now:%Y-%m-%d-%H%M%S}", now) if holds_data() else None


def back_up_if_due(now: datetime) -> Path | None:
    today = f"{now:%Y-%m-%d}"
    if any(today in each.name for each in kept("daily")) or not holds_data():
        return None
    path = keep("daily", today, now)
    log.info("Today's backup is %s", path.name)
    return path
