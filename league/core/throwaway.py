"""Running real actions on a throwaway copy of one league, which takes no write lock.

In both databases a temporary table hides the real one of its name from its own connection. So each
table is copied into one just before it is first written to, and the rest are read where they are.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.db import connection, transaction

from league.core.models import InLeague, League

_WRITE = re.compile(r'(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "?(\w+)')
_FOREIGN_KEY = re.compile(r' REFERENCES "\w+" \("\w+"\) DEFERRABLE INITIALLY DEFERRED')


@contextmanager
def throwaway_copy(league: League | None) -> Iterator[None]:
    """Whatever is written inside is gone afterwards. None is for a league that is made inside."""
    with copying(league):
        yield
        transaction.set_rollback(True)


@contextmanager
def copying(league: League | None) -> Iterator["Copies"]:
    """The caller must roll the transaction back, or drop the copies."""
    copies = Copies(league)
    with _reading(), connection.execute_wrapper(copies):
        # An action locks the league's row, which on PostgreSQL is as good as a write.
        copies.make(League._meta.db_table)
        yield copies


def is_on_a_copy() -> bool:
    return any(isinstance(each, Copies) for each in connection.execute_wrappers)


@contextmanager
def _reading() -> Iterator[None]:
    """A transaction that sees one moment of the database, and keeps no writer waiting."""
    database: Any = connection
    database.ensure_connection()
    outermost, mode = not database.in_atomic_block, getattr(database, "transaction_mode", None)
    database.transaction_mode = "DEFERRED"
    try:
        with transaction.atomic():
            if outermost and connection.vendor == "postgresql":
                run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield
    finally:
        database.transaction_mode = mode


class Copies:
    def __init__(self, league: League | None) -> None:
        self.league_id = league.pk if league else 0
        self.by_league = {m._meta.db_table for m in apps.get_models() if issubclass(m, InLeague)}
        self.made: set[str] = set()
        self.schema = "temp" if connection.vendor == "sqlite" else "pg_temp"

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if sql.startswith("ROLLBACK TO"):
            # That takes back the copies which were made since the savepoint.
            self.made.clear()
        elif (write := _WRITE.match(sql)) and write[1] not in self.made:
            self.make(write[1])
        return execute(sql, *rest)

    def make(self, table: str) -> None:
        if table not in self.standing():
            copy = _copy_in_sqlite if connection.vendor == "sqlite" else _copy_in_postgres
            copy(table, self.real_rows(table))
        self.made.add(table)

    def real_rows(self, table: str) -> str:
        """A query for the rows that its copy starts with."""
        own = f"WHERE league_id = {self.league_id:d}" if table in self.by_league else ""
        return f"SELECT * FROM {_real(table)} {own}"

    def standing(self) -> list[str]:
        """The tables that have a copy, the first written first."""
        listing = "SELECT name FROM temp.sqlite_master WHERE type = 'table' ORDER BY rowid"
        if connection.vendor != "sqlite":
            listing = (
                "SELECT relname FROM pg_class WHERE relnamespace = pg_my_temp_schema() "
                "AND relkind = 'r' ORDER BY oid"
            )
        return [name for (name,) in run(listing) if name != "sqlite_sequence"]


def _real(table: str) -> str:
    schema = "main" if connection.vendor == "sqlite" else run("SELECT current_schema()")[0][0]
    return f'"{schema}"."{table}"'


def run(sql: str) -> list[Any]:
    with connection.wrap_database_errors:
        cursor = connection.connection.execute(sql)
        return list(cursor) if cursor.description else []


# A new row's id must follow the real table's: another league's rows may point to a lower one.


def _copy_in_sqlite(table: str, rows: str) -> None:
    (create,), *indexes = run(
        f"SELECT sql FROM main.sqlite_master WHERE tbl_name = '{table}' AND sql IS NOT NULL "
        "ORDER BY type = 'index'"
    )
    run(_FOREIGN_KEY.sub("", create).replace("CREATE TABLE", "CREATE TEMP TABLE", 1))
    if "AUTOINCREMENT" in create:
        last_id = f"SELECT * FROM main.sqlite_sequence WHERE name = '{table}'"
        run(f"INSERT INTO temp.sqlite_sequence {last_id}")
    run(f'INSERT INTO temp."{table}" {rows}')
    for (index,) in indexes:
        run(index)


def _copy_in_postgres(table: str, rows: str) -> None:
    real = _real(table)
    run(f'CREATE TEMP TABLE "{table}" (LIKE {real} INCLUDING ALL EXCLUDING IDENTITY)')
    next_id = f"nextval(pg_get_serial_sequence('{real}', 'id'))"
    run(f'ALTER TABLE pg_temp."{table}" ALTER id SET DEFAULT {next_id}')
    run(f'INSERT INTO pg_temp."{table}" {rows}')
    run(f'ANALYZE pg_temp."{table}"')
