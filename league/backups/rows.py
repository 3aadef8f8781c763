"""Rows between a package and the database, for any model, present or historical."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import Annotated, Any, Literal

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.backends.base.operations import BaseDatabaseOperations
from django.utils.translation import gettext as _

from league.backups.package import ARCHIVE, Package
from league.core.rules.words import gold

# A NUL as JSON writes it. PostgreSQL can hold none.
NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")
# A day from either end, a moment can no longer be shown in every time zone.
_YEARS = range(2, 9999)
_PLAIN_TYPES: list[tuple[Any, Any]] = [
    (models.BooleanField, bool),
    (models.IntegerField, int),
    (models.CharField | models.TextField, str),
    (models.DateTimeField, Annotated[datetime, msgspec.Meta(tz=True)]),
    (models.DateField, date),
    (models.BinaryField, bytes),
    (models.FloatField, float),
    (models.JSONField, Any),
]


def label(model: Any) -> str:
    return str(model._meta.label_lower)


def fields_of(model: Any) -> dict[str, Any]:
    return {field.name: field for field in model._meta.concrete_fields}


def select(model: Any, columns: Sequence[str], **where: Any) -> Iterator[Any]:
    holds_files = any(isinstance(field, models.BinaryField) for field in fields_of(model).values())
    rows = model._base_manager.filter(**where).order_by("pk").values_list(*columns)
    yield from rows.iterator(chunk_size=1 if holds_files else 200)


def decoded(package: Package, model: Any) -> Iterator[tuple[Any, ...]]:
    """The model's rows in the package, each value of its column's type."""
    table, known = label(model), fields_of(model)
    columns = package.manifest.tables[table].columns
    strict = package.kind.tag == ARCHIVE.tag
    types = [(_limited_type if strict else _type)(known[name], package) for name in columns]
    decoder = msgspec.json.Decoder(tuple[*types])  # type: ignore[valid-type]
    for number, line in enumerate(package.lines(table), 1):
        try:
            row = decoder.decode(line)
            fault = _fault(line, row, columns, number) if strict else ""
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            fault = _explained(str(error), [known[name] for name in columns])
        if fault:
            raise package.kind.damaged(in_row(number, table, fault))
        yield row


def in_row(number: int, table: str, fault: str) -> str:
    return _("row %(number)s of %(table)s: %(fault)s") % {
        "number": gold(number),
        "table": table,
        "fault": fault,
    }


def wrong_value(column: str, error: str) -> str:
    return _("its %(column)s is wrong (%(error)s)") % {"column": column, "error": error}


def _type(field: Any, package: Package) -> Any:
    stored = field.target_field if field.is_relation else field
    # Anything else travels as text, which its field knows how to read.
    kind = next((kind for classes, kind in _PLAIN_TYPES if isinstance(stored, classes)), Any)
    return kind | None if field.null else kind


def _limited_type(field: Any, package: Package) -> Any:
    """The field's type, held to what both databases can store and to ids inside the package."""
    kind: Any
    if field.is_relation:
        part = package.manifest.tables.get(label(field.related_model))
        kind = Annotated[int, msgspec.Meta(ge=1, le=part.rows if part else 0)]
    elif field.choices:
        blank = [""] if field.blank and field.empty_strings_allowed else []
        kind = Literal[*dict(field.flatchoices), *blank]
    elif isinstance(field, models.IntegerField):
        least, most = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
        kind = Annotated[int, msgspec.Meta(ge=least, le=most)]
    elif isinstance(field, models.CharField):
        kind = Annotated[str, msgspec.Meta(max_length=field.max_length)]
    else:
        return _type(field, package)
    return kind | None if field.null else kind


def _fault(line: bytes, row: tuple[Any, ...], columns: list[str], number: int) -> str:
    if "id" in columns and row[columns.index("id")] != number:
        return _("it is out of order")
    if b"\\u0000" in line and NUL.search(line):
        return _("it holds a NUL character")
    if any(isinstance(value, date) and value.year not in _YEARS for value in row):
        return _("it has an impossible date")
    return ""


def _explained(error: str, fields: list[Any]) -> str:
    said, found, place = error.rpartition(" - at `$[")
    if not found:
        return _("it cannot be read (%(error)s)") % {"error": error[:200]}
    field = fields[int(place.partition("]")[0])]
    if field.is_relation:
        return _("its %(column)s is not in the file") % {"column": field.name}
    return wrong_value(field.name, said[:200])


def insert(model: Any, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Exactly these values, with no signal or clock. A column not named takes its default."""
    database = connections[DEFAULT_DB_ALIAS]
    others = fields_of(model)
    fields = [*(others.pop(name) for name in columns), *others.values()]
    defaults = [field.get_default() for field in others.values()]
    as_they_are = (models.IntegerField, models.CharField, models.TextField, models.ForeignKey)
    adapted = [(at, field) for at, field in enumerate(fields) if not isinstance(field, as_they_are)]

    def prepared(row: Sequence[Any]) -> list[Any]:
        values = [*row, *defaults]
        for at, field in adapted:
            values[at] = field.get_db_prep_save(values[at], database)
        return values

    names = ", ".join(database.ops.quote_name(field.column) for field in fields)
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor == "postgresql":
            with cursor.copy(f"COPY {quoted(model)} ({names}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(prepared(row))
        else:
            marks = ", ".join(["%s"] * len(fields))
            statement = f"INSERT INTO {quoted(model)} ({names}) VALUES ({marks})"
            cursor.executemany(statement, map(prepared, rows))  # type: ignore[arg-type]


def quoted(model: Any) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def reserve_ids(model: Any, count: int) -> Sequence[int]:
    """Reserve this many unused ids, in rising order.

    On SQLite, insert them before the transaction ends.
    """
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT array(SELECT nextval(ids) FROM pg_get_serial_sequence(%s, 'id') ids, "
                "generate_series(1, %s) ORDER BY 1)",
                [quoted(model), count],
            )
            reserved: list[int] = cursor.fetchone()[0]
            return reserved
        # Work on a copy leaves its connection a temporary table of this name, which would hide it.
        last_id = "SELECT seq FROM main.sqlite_sequence WHERE name = %s"
        cursor.execute(last_id, [model._meta.db_table])
        (last,) = cursor.fetchone() or (0,)
        return range(last + 1, last + 1 + count)


def move_sequence_past_rows(model: Any) -> None:
    """Never backwards: a sequence is not rolled back with its transaction. SQLite needs nothing."""
    if connection.vendor == "postgresql" and (field := model._meta.auto_field):
        column = connection.ops.quote_name(field.column)
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT setval(ids, greatest(nextval(ids), (SELECT max({column}) "
                f"FROM {quoted(model)}))) FROM pg_get_serial_sequence(%s, %s) ids",
                [quoted(model), field.column],
            )
