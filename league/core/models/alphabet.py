"""`order_by("name__alphabetical")`: one alphabet, whatever the database and its locale."""

from typing import Any

from django.db import models
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from league.core.rules.names import FILED_UNDER, LETTERS, PASSED_OVER, alphabetical


@models.CharField.register_lookup
class Alphabetical(models.Transform):
    lookup_name = function = "alphabetical"

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        name, given = compiler.compile(self.lhs)
        key = f'(translate({name}, %s, %s) || chr(1) || {name}) COLLATE "C"'
        return key, [*given, LETTERS + PASSED_OVER, FILED_UNDER, *given]


@receiver(connection_created)
def _teach_sqlite(connection: Any, **_: object) -> None:
    if connection.vendor == "sqlite":
        connection.connection.create_function("alphabetical", 1, alphabetical, deterministic=True)
