"""Statements that are compiled once, for the few that every action runs.

The ORM takes several times longer to write such a statement than the database takes to run it.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import ModelIterable

Row = TypeVar("Row")


class Blank(Expression):
    """In a filter, the place of a number or a text that is given by name at each call."""

    def __init__(self, name: str) -> None:
        super().__init__(output_field=Field())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Compiled(NamedTuple):
    sql: str
    params: tuple[Any, ...]
    compiler: Any
    converters: Any


class Prepared(Generic[Row]):
    """A query of whole rows with no `select_related`, or a `values_list` that is not flat."""

    def __init__(self, rows: "QuerySet[Any, Row]") -> None:
        self._rows = rows
        self._by_vendor: dict[str, _Compiled] = {}

    def _compile(self, database: Any) -> _Compiled:
        compiler = self._rows.query.clone().get_compiler(connection=database)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([column for column, _, _ in compiler.select])
        self._by_vendor[database.vendor] = compiled = _Compiled(sql, params, compiler, converters)
        return compiled

    def __call__(self, **values: int | str) -> list[Row]:
        database = connections[DEFAULT_DB_ALIAS]
        sql, params, compiler, converters = self._by_vendor.get(database.vendor) or self._compile(
            database
        )
        with database.cursor() as cursor:
            cursor.execute(sql, [values[p.name] if isinstance(p, Blank) else p for p in params])
            rows: Any = cursor.fetchall()
        if converters:
            rows = map(tuple, compiler.apply_converters(rows, converters))
        if self._rows._iterable_class is ModelIterable:
            names = [field.attname for field in self._rows.model._meta.concrete_fields]
            return [self._rows.model.from_db(database.alias, names, row) for row in rows]
        return list(rows)

    def first(self, **values: int | str) -> Row | None:
        return next(iter(self(**values)), None)


@cache
def _columns_by_pk(model: Any) -> tuple[list[str], Prepared[tuple[Any, ...]]]:
    names = [field.attname for field in model._meta.concrete_fields]
    return names, Prepared(model.objects.filter(pk=Blank("pk")).order_by().values_list(*names))


def reload(row: Model) -> None:
    """As `refresh_from_db`: the rows that it points to are read again when next asked for."""
    names, by_pk = _columns_by_pk(type(row))
    values = by_pk.first(pk=row.pk)
    if values is None:
        raise cast(Any, row).DoesNotExist(f"{row._meta.object_name} {row.pk} is no longer there.")
    vars(row).update(zip(names, values, strict=True), _prefetched_objects_cache={})
    row._state.fields_cache = {}


@cache
def _inserting(model: Any) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join("%s" for _ in fields)
    return (
        f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({blanks}) RETURNING id',
        fields,
    )


@lru_cache(maxsize=512)
def _updating(model: Any, names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields = [model._meta.get_field(name) for name in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {columns} WHERE id = %s', fields


def _stored(row: Model, fields: list[Any], database: Any) -> list[Any]:
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


def insert(row: Model) -> None:
    """As `save`, for a new row whose related rows were saved before it was made."""
    database, (sql, fields) = connections[DEFAULT_DB_ALIAS], _inserting(type(row))
    with database.cursor() as cursor:
        cursor.execute(sql, _stored(row, fields, database))
        [(row.pk,)] = cursor.fetchall()
    row._state.adding, row._state.db = False, database.alias


def update(row: Model, changes: Mapping[str, object]) -> None:
    """Set these fields, in memory and in the database."""
    for name, value in changes.items():
        setattr(row, name, value)
    database, (sql, fields) = connections[DEFAULT_DB_ALIAS], _updating(type(row), tuple(changes))
    with database.cursor() as cursor:
        cursor.execute(sql, [*_stored(row, fields, database), row.pk])
