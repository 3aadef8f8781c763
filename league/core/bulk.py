"""Thousands of rows, a batch at a time, so that they are never all in memory."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet

T = TypeVar("T")
M = TypeVar("M", bound=Model)

BATCH = 500


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        yield batch


def loaded_in_batches(rows: QuerySet[M]) -> Iterator[list[M]]:
    """Unlike with `iterator`, their table may be written to meanwhile."""
    for ids in batches(rows.order_by("pk").values_list("pk", flat=True)):
        yield list(rows.filter(pk__in=ids).order_by("pk"))


def insert_all(rows: Iterable[Model]) -> None:
    """As `prepared.insert`, for rows of one model. `bulk_create` takes several times as long."""
    database = connections[DEFAULT_DB_ALIAS]
    for batch in batches(rows):
        meta = batch[0]._meta
        fields = [field for field in meta.concrete_fields if not field.primary_key]
        names = ", ".join(f'"{field.column}"' for field in fields)
        blanks = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(batch))
        columns = [_stored(field, batch, database) for field in fields]
        with database.cursor() as cursor:
            cursor.execute(
                f'INSERT INTO "{meta.db_table}" ({names}) VALUES {blanks} RETURNING id',
                [value for values in zip(*columns, strict=True) for value in values],
            )
            for row, (pk,) in zip(batch, sorted(cursor.fetchall()), strict=True):
                row.pk, row._state.adding, row._state.db = pk, False, database.alias


def _stored(field: Any, rows: list[Model], database: Any) -> list[Any]:
    """Most columns hold few values, so each is made ready once."""
    values = [vars(row)[field.attname] for row in rows]
    if not all(issubclass(kind, Hashable) for kind in set(map(type, values))):
        return [field.get_db_prep_save(value, database) for value in values]
    ready = {value: field.get_db_prep_save(value, database) for value in set(values)}
    return [ready[value] for value in values]
