"""Putting kits into this thread's database, which is an SQLite of their own."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from django.apps import apps
from django.db import connection, transaction
from django.db.models import JSONField, Model

from league.core.models import LedgerRow
from league.offline.kits import Kit
from league.teams.models import Player

M = TypeVar("M", bound=Model)

# Whose tables the phone has.
APPS = ("matches", "pitches", "league.teams", "league.rulebooks", "league.core")


def _models() -> dict[str, Any]:
    ours = (app for app in apps.get_app_configs() if app.name in APPS)
    return {model._meta.label_lower: model for app in ours for model in app.get_models()}


@cache
def _tables() -> tuple[str, ...]:
    with connection.schema_editor(collect_sql=True, atomic=False) as editor:
        for model in _models().values():
            editor.create_model(model)
    return tuple(editor.collected_sql)


def create_tables(kits: Sequence[Kit]) -> None:
    """New rows get ids above all those of the kits, some of which are unpacked only later."""
    tables = _tables()
    # Nothing is ever deleted here, and a kit of an older release may lack a table.
    connection.disable_constraint_checking()
    with transaction.atomic(), connection.cursor() as cursor:
        for statement in tables:
            cursor.execute(statement)
        for label, model in _models().items():
            highest = max((row["id"] for kit in kits for row in kit.rows.get(label, [])), default=0)
            cursor.execute(
                "INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)",
                [model._meta.db_table, highest],
            )


@transaction.atomic
def unpack(kit: Kit, earlier: Sequence[Kit] = ()) -> None:
    """Add a kit's rows. What the `earlier` kits brought stays as their matches have left it."""
    for label, model in _models().items():
        rows = (instance(model, row) for row in kit.rows.get(label, []))
        fitting = (row for row in rows if not any(_is_news_to(each, row) for each in earlier))
        model.objects.bulk_create(fitting, ignore_conflicts=True)


def _is_news_to(kit: Kit, row: Any) -> bool:
    """Whether it changes a team, player or ground of that kit, which was made without it."""
    if isinstance(row, Player):
        return row.team_id in kit.teams and row.serial > kit.last_serial(row.team_id)
    if not issubclass(type(row), LedgerRow) or row.effective_at <= kit.made_at:
        return False
    owners = kit.rows.get(row._meta.get_field("owner").related_model._meta.label_lower, [])
    return any(owner["id"] == row.owner_id for owner in owners)


def instance(model: type[M], row: dict[str, Any]) -> M:
    """A column that is newer than the kit has its default."""
    fields = (field for field in model._meta.concrete_fields if field.attname in row)
    return model(**{field.attname: _value(field, row[field.attname]) for field in fields})


def _value(field: Any, value: Any) -> Any:
    return value if isinstance(field, JSONField) else field.to_python(value)
