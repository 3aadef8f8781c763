"""Long work is done on a copy of the league, and only what it changed is written under the lock.

The changes never leave the database, so that takes one or two statements a table.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django.apps import apps
from django.db import IntegrityError, connection, transaction

from league.core.models import Cause, League
from league.core.rules.refusal import Refusal
from league.core.throwaway import Copies, copying, is_on_a_copy, run

T = TypeVar("T")

# Work that changes no more rows than this is short enough to be done again under the lock.
FEW_ROWS = 2000
TRIES = 2
BUSY = (
    "The league is busy: it kept changing while this was worked out, so nothing was saved. "
    "Send it again when no match is being played."
)


def work_apart(league: League | None, work: Callable[[], T], keep: Callable[[T], bool]) -> T:
    """Save what `work` does, if `keep` likes its outcome. None is for a league that it makes.

    If the league changes meanwhile, `work` runs again. Its new rows may be saved under other ids,
    so load them afresh.
    """
    if is_on_a_copy():
        return _in_place(work, keep)
    for _ in range(TRIES):
        with copying(league) as copies:
            latest, outcome = _latest_cause(copies.league_id), work()
            if not keep(outcome):
                transaction.set_rollback(True)
                return outcome
            changes = [_Changes(copies, table) for table in copies.standing()]
        try:
            if _saved(copies.league_id, latest, [each for each in changes if each.rows]):
                return outcome
        finally:
            for each in changes:
                each.forget()
        if sum(each.rows for each in changes) <= FEW_ROWS:
            return _in_place(work, keep)
    raise Refusal(BUSY)


def _in_place(work: Callable[[], T], keep: Callable[[T], bool]) -> T:
    with transaction.atomic():
        outcome = work()
        transaction.set_rollback(not keep(outcome))
    return outcome


def _latest_cause(league_id: int) -> int | None:
    return Cause.objects.filter(league=league_id).values_list("pk", flat=True).last()


def _saved(league_id: int, latest: int | None, changes: list["_Changes"]) -> bool:
    with suppress(IntegrityError), transaction.atomic():
        list(League.objects.select_for_update(no_key=True).filter(pk=league_id).values("pk"))
        # A few things, such as a step that waits for its die, change a row and write no cause.
        if _latest_cause(league_id) != latest or any(each.overtaken() for each in changes):
            return False
        shifts = {each.table: (each.last_id, _last_id(each.table)) for each in changes}
        for each in changes:
            each.write(shifts)
        return True
    return False


def _last_id(table: str) -> int:
    """On SQLite, other leagues go on to use the ids that the copy gave out. Not on PostgreSQL."""
    if connection.vendor != "sqlite":
        return 0
    return int(run(f"SELECT total(seq) FROM main.sqlite_sequence WHERE name = '{table}'")[0][0])


class _Changes:
    """Takes the place of a table's copy: the rows that go or change, and those that come."""

    def __init__(self, copies: Copies, table: str) -> None:
        self.table, self.last_id = table, _last_id(table)
        self.old, self.new = f'"old_{table}"', f'"new_{table}"'
        real, copy = copies.real_rows(table), f'SELECT * FROM "{table}"'
        run(f"CREATE TEMP TABLE {self.old} AS {real} EXCEPT {copy}")
        run(f"CREATE TEMP TABLE {self.new} AS {copy} EXCEPT {real} ORDER BY id")
        run(f'DROP TABLE {copies.schema}."{table}"')
        self.rows = sum(run(f"SELECT count(*) FROM {each}")[0][0] for each in (self.old, self.new))
        self.its_rows = f'FROM "{table}" WHERE id IN (SELECT id FROM {self.old})'

    def overtaken(self) -> bool:
        return bool(run(f"SELECT * FROM {self.old} EXCEPT SELECT * {self.its_rows} LIMIT 1"))

    def write(self, shifts: dict[str, tuple[int, int]]) -> None:
        (model,) = (each for each in apps.get_models() if each._meta.db_table == self.table)
        fields = model._meta.concrete_fields
        columns = ", ".join(f'"{field.column}"' for field in fields)
        values = ", ".join(_shifted(field, shifts) for field in fields)
        # A changed row is replaced. Foreign keys are checked at the commit, when it is back.
        run(f"DELETE {self.its_rows}")
        run(f'INSERT INTO "{self.table}" ({columns}) SELECT {values} FROM {self.new}')

    def forget(self) -> None:
        run(f"DROP TABLE {self.old}")
        run(f"DROP TABLE {self.new}")


def _shifted(field: Any, shifts: dict[str, tuple[int, int]]) -> str:
    """A column's value, with the id of a new row moved past those that were used meanwhile."""
    model = field.model if field.primary_key else field.related_model
    was, now = shifts.get(model._meta.db_table, (0, 0)) if model else (0, 0)
    column = f'"{field.column}"'
    return column if was == now else f"{column} + ({column} > {was}) * {now - was}"
