"""Which migrations a database or a file stands at, and bringing a file's rows up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.db import (
    DataError,
    IntegrityError,
    connection,
    transaction,
)
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from league.backups import rows
from league.backups.package import Package
from league.core.empty_database import throwaway_database
from league.core.rules.refusal import Refusal

# By its migrations, the SQL that makes an empty database.
_EMPTY: dict[tuple[str, ...], str] = {}


class Schema:
    """The tables as they are after a set of migrations, named like "core.0001_initial"."""

    def __init__(self, loader: MigrationLoader, migrations: set[str]) -> None:
        self._loader = loader
        self._keys = [key for key in loader.graph.nodes if ".".join(key) in migrations]
        self.migrations = sorted(".".join(key) for key in self._keys)
        self.is_current = len(self._keys) == len(loader.graph.nodes)

    @classmethod
    def of_database(cls) -> "Schema":
        loader = MigrationLoader(connection)
        applied = {key for key in loader.applied_migrations if key[0] in loader.migrated_apps}
        if applied - set(loader.disk_migrations):
            raise Refusal(
                "A newer release of Turfwar has migrated this database. Use that release, or "
                "restore an older backup into an empty data folder or database."
            )
        return cls(loader, {".".join(key) for key in applied})

    @classmethod
    def of_package(cls, package: Package) -> "Schema":
        loader, named = MigrationLoader(None), set(package.manifest.migrations)
        schema = cls(loader, named)
        if named - set(schema.migrations):
            raise package.kind.too_new()
        needed = {each for key in schema._keys for each in loader.graph.forwards_plan(key)}
        if not named or needed != set(schema._keys):
            raise package.kind.damaged(_("its list of migrations has a gap"))
        return schema

    def models(self) -> dict[str, Any]:
        registry = apps if self.is_current else self._loader.project_state(self._keys).apps
        found = registry.get_models(include_auto_created=True)
        with_tables = (model for model in found if model._meta.managed and not model._meta.proxy)
        return {rows.label(model): model for model in sorted(with_tables, key=rows.label)}

    def create(self) -> None:
        """Migrate an empty SQLite database to here. It takes seconds, so only the first is."""
        if script := _EMPTY.get(key := tuple(self.migrations)):
            connection.cursor().executescript(script)
            return
        executor = MigrationExecutor(connection)
        everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
        plan = [step for step in everything if (step[0].app_label, step[0].name) in self._keys]
        executor.migrate(self._keys, plan)
        _EMPTY[key] = "".join(connection.connection.iterdump())


def check_layout(package: Package, expected: dict[str, list[str]]) -> None:
    tables = package.manifest.tables
    for table in sorted(tables.keys() ^ expected.keys()):
        fault = (
            _("%(table)s is missing") if table in expected else _("%(table)s does not belong in it")
        )
        raise package.kind.damaged(fault, table=table[:80])
    for table, columns in expected.items():
        if sorted(tables[table].columns) != sorted(columns):
            raise package.kind.damaged(
                _("%(table)s does not have the columns that it should"), table=table
            )


def replace_all_rows(package: Package, models: dict[str, Any]) -> None:
    """Call inside a transaction. A table that the package lacks is left empty."""
    with connection.cursor() as cursor:
        for model in models.values():
            cursor.execute(f"DELETE FROM {rows.quoted(model)}")
    try:
        for table, part in package.manifest.tables.items():
            known = rows.fields_of(models[table]) if table in models else {}
            if not known or len(known.keys() & part.columns) != len(part.columns):
                raise package.kind.damaged(
                    _("%(table)s does not fit its migrations"), table=table[:80]
                )
            rows.insert(models[table], part.columns, rows.decoded(package, models[table]))
        connection.check_constraints()
    except (IntegrityError, DataError, OverflowError) as error:
        reason = " ".join(str(error).split())
        raise package.kind.damaged(
            _("the database refuses its rows (%(error)s)"), error=reason[:300]
        ) from None
    for model in models.values():
        rows.move_sequence_past_rows(model)


@contextmanager
def rehearsal(package: Package, schema: Schema) -> Iterator[None]:
    """Meanwhile this thread's database is a throwaway one with the package's rows, up to date."""
    with throwaway_database():
        schema.create()
        with transaction.atomic():
            replace_all_rows(package, schema.models())
        if not schema.is_current:
            executor = MigrationExecutor(connection)
            executor.migrate(executor.loader.graph.leaf_nodes())
        yield
