from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the database at one moment, and no writer waits for it."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        # `atomic` would take SQLite's write lock. A savepoint begins a transaction without it.
        with connection.cursor() as cursor:
            cursor.execute("SAVEPOINT snapshot")
            try:
                yield
            finally:
                cursor.execute("RELEASE snapshot")
