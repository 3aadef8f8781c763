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
    copies = _Copies(league)
    with _reading(), connection.execute_wrapper(copies.before_each_statement):
        # An action locks the league's row, which on PostgreSQL is as good as a write.
        copies.make(League._meta.db_table)
        yield
        transaction.set_rollback(True)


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
                _run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield
    finally:
        database.transaction_mode = mode


class _Copies:
    def __init__(self, league: League | None) -> None:
        self.league_id = league.pk if league else 0
        self.by_league = {m._meta.db_table for m in apps.get_models() if issubclass(m, InLeague)}
        self.made: set[str] = set()

    def before_each_statement(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if sql.startswith("ROLLBACK TO"):
            # That takes back the copies which were made since the savepoint.
            self.made.clear()
        elif (write := _WRITE.match(sql)) and write[1] not in self.made:
            self.make(write[1])
        return execute(sql, *rest)

    def make(self, table: str) -> None:
        rows = f"WHERE league_id = {self.league_id:d}" if table in self.by_league else ""
        (_copy_in_sqlite if connection.vendor == "sqlite" else _copy_in_postgres)(table, rows)
        self.made.add(table)


def _run(sql: str) -> list[Any]:
    with connection.wrap_database_errors:
        cursor = connection.connection.execute(sql)
        return list(cursor) if cursor.description else []


# A new row's id must follow the real table's: another league's rows may point to a lower one.


def _copy_in_sqlite(table: str, rows: str) -> None:
    if _run(f"SELECT 1 FROM temp.sqlite_master WHERE name = '{table}'"):
        return
    (create,), *indexes = _run(
        f"SELECT sql FROM main.sqlite_master WHERE tbl_name = '{table}' AND sql IS NOT NULL "
        "ORDER BY type = 'index'"
    )
    _run(_FOREIGN_KEY.sub("", create).replace("CREATE TABLE", "CREATE TEMP TABLE", 1))
    if "AUTOINCREMENT" in create:
        last_id = f"SELECT * FROM main.sqlite_sequence WHERE name = '{table}'"
        _run(f"INSERT INTO temp.sqlite_sequence {last_id}")
    _run(f'INSERT INTO temp."{table}" SELECT * FROM main."{table}" {rows}')
    for (index,) in indexes:
        _run(index)


def _copy_in_postgres(table: str, rows: str) -> None:
    ((copied, schema),) = _run(f"SELECT to_regclass('pg_temp.{table}'), current_schema()")
    if copied:
        return
    real = f'"{schema}"."{table}"'
    _run(f'CREATE TEMP TABLE "{table}" (LIKE {real} INCLUDING ALL EXCLUDING IDENTITY)')
    next_id = f"nextval(pg_get_serial_sequence('{real}', 'id'))"
    _run(f'ALTER TABLE pg_temp."{table}" ALTER id SET DEFAULT {next_id}')
    _run(f'INSERT INTO pg_temp."{table}" SELECT * FROM {real} {rows}')
    _run(f'ANALYZE pg_temp."{table}"')
