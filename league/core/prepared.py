"""Statements that are compiled once: those that every action runs, and those of the main pages.

The ORM takes some ten times longer to write such a statement than the database takes to run it.
"""

from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime
from enum import Enum
from functools import cache, lru_cache
from typing import Any, Generic, ParamSpec, TypeVar, cast

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, JSONField, Model, QuerySet
from django.db.models.query import (  # type: ignore[attr-defined]
    FlatValuesListIterable,
    ModelIterable,
    ValuesListIterable,
    get_related_populators,
)

P = ParamSpec("P")
Row = TypeVar("Row")
_NO_IDS = "SELECT 0 WHERE 1 = 0"


class Prepared(Generic[P, Row]):
    """Decorates a function that builds a query, and gives the query's rows as a list.

    The function is run once, with a blank for each positional argument, which it can only put into
    a filter: a row, number, text or time, or a list of ids. Keyword arguments and None are passed
    as they are, and each set of them has a statement of its own.
    """

    def __init__(self, build: "Callable[P, QuerySet[Any, Row]]") -> None:
        self._build = build

    def __call__(self, *values: P.args, **shape: P.kwargs) -> list[Row]:
        database = connections[DEFAULT_DB_ALIAS]
        given = tuple(value is not None for value in values)
        statement = _statement(self._build, database.vendor, given, tuple(shape.items()))
        return list(statement.run(database, values))

    def first(self, *values: P.args, **shape: P.kwargs) -> Row | None:
        return next(iter(self(*values, **shape)), None)


class _Blank(Expression):
    def __init__(self, place: int) -> None:
        super().__init__(output_field=Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Statement:
    def __init__(self, rows: Any) -> None:
        self.kind = rows._iterable_class
        known = (ModelIterable, ValuesListIterable, FlatValuesListIterable)
        if self.kind not in known or rows._prefetch_related_lookups:
            raise TypeError("Only whole rows and a plain `values_list` can be prepared.")
        self.compiler = compiler = rows.query.clone().get_compiler(DEFAULT_DB_ALIAS)
        sql, self.params = compiler.as_sql()
        *self.before_each, self.end = sql.split("%s")
        self.converters = compiler.get_converters([column for column, _, _ in compiler.select])
        for place, (_, column) in self.converters.items():
            if isinstance(column.output_field, JSONField):
                self.converters[place] = [_from_json], column

    def run(self, database: Any, values: tuple[Any, ...]) -> Iterator[Any]:
        sql, params = [], []
        for before, param in zip(self.before_each, self.params, strict=True):
            given = _bound(values[param.place], database) if isinstance(param, _Blank) else [param]
            sql += [before, ", ".join(["%s"] * len(given)) or _NO_IDS]
            params += given
        with database.cursor() as cursor:
            cursor.execute("".join(sql) + self.end, params)
            rows = cursor.fetchall()
        if self.converters:
            rows = self.compiler.apply_converters(rows, self.converters)
        if self.kind is ModelIterable:
            return self._models(rows)
        return map(tuple, rows) if self.kind is ValuesListIterable else (row[0] for row in rows)

    def _models(self, rows: Any) -> Iterator[Model]:
        """As `ModelIterable` makes them."""
        select, info = self.compiler.select, self.compiler.klass_info
        own = slice(info["select_fields"][0], info["select_fields"][-1] + 1)
        names = [column.target.attname for column, _, _ in select[own]]
        related = get_related_populators(info, select, DEFAULT_DB_ALIAS)
        for row in rows:
            made = info["model"].from_db(DEFAULT_DB_ALIAS, names, row[own])
            for each in related:
                each.populate(row, made)
            for name, place in self.compiler.annotation_col_map.items():
                setattr(made, name, row[place])
            yield made


@lru_cache(maxsize=512)
def _statement(build: Any, vendor: str, given: tuple[bool, ...], shape: Any) -> _Statement:
    blanks = (_Blank(place) if is_given else None for place, is_given in enumerate(given))
    return _Statement(build(*blanks, **dict(shape)))


def _from_json(text: str | None, *_: object) -> object:
    """A player has eight such columns, which Django's own reader takes ten times as long over."""
    return text and msgspec.json.decode(text)


def _bound(value: Any, database: Any) -> list[Any]:
    match value:
        case list():
            return value
        case Model():
            return [value.pk]
        case Enum():
            return [value.value]
        case datetime():
            return [database.ops.adapt_datetimefield_value(value)]
        case date():
            return [database.ops.adapt_datefield_value(value)]
    return [value]


@Prepared
def _by_pk(pk: int, *, model: Any) -> "QuerySet[Any]":
    rows: QuerySet[Any] = model.objects.filter(pk=pk).order_by()
    return rows


def reload(row: Model) -> None:
    """As `refresh_from_db`: the rows that it points to are read again when next asked for."""
    fresh = _by_pk.first(row.pk, model=type(row))
    if fresh is None:
        raise cast(Any, row).DoesNotExist(f"{row._meta.object_name} {row.pk} is no longer there.")
    vars(row).update(vars(fresh), _prefetched_objects_cache={})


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
