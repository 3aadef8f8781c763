from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler


@contextmanager
def throwaway_database() -> Iterator[None]:
    """An empty SQLite in the place of this thread's database.

    It is the default, not a second alias, so that no data migration can reach the real one.
    """
    with TemporaryDirectory(prefix="rehearsal-", dir=settings.DATA_DIR) as folder:
        options = {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(folder) / "rehearsal.sqlite3",
            "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
        }
        real = connections[DEFAULT_DB_ALIAS]
        throwaway = ConnectionHandler({DEFAULT_DB_ALIAS: options})[DEFAULT_DB_ALIAS]
        connections[DEFAULT_DB_ALIAS] = throwaway
        try:
            yield
        finally:
            connections[DEFAULT_DB_ALIAS] = real
            throwaway.close()
