"""Telling the machine's troubles from the program's."""

import errno
import sqlite3
from typing import Literal

from django.db import InterfaceError, OperationalError

Outage = Literal["disk", "database", "busy"]

POSTGRES_DISK_FULL = "53100"
POSTGRES_LOCK_TIMEOUT = "55P03"
# At a quota or a size limit SQLite reports a failed write, not a full disk.
SQLITE_CANNOT_GROW = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)


def outage(error: BaseException | None) -> Outage | None:
    """What failed beneath us, if this error or one that led to it says so."""
    found: Outage | None = None
    while error:
        if (
            getattr(error, "errno", None) in (errno.ENOSPC, errno.EFBIG)
            or getattr(error, "sqlite_errorcode", None) in SQLITE_CANNOT_GROW
            or getattr(error, "sqlstate", None) == POSTGRES_DISK_FULL
        ):
            return "disk"
        # The low byte is the primary code.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            return "busy"
        if getattr(error, "sqlstate", None) == POSTGRES_LOCK_TIMEOUT:
            return "busy"
        if isinstance(error, OperationalError | InterfaceError):
            found = "database"
        error = error.__context__
    return found
