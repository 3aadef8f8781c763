"""Thousands of rows, a batch at a time, so that they are never all in memory."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from django.db.models import Model, QuerySet

T = TypeVar("T")
M = TypeVar("M", bound=Model)

BATCH = 500


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        yield batch


def loaded_in_batches(rows: QuerySet[M]) -> Iterator[list[M]]:
    """The rows, a batch at a time. Unlike with `iterator`, their table may change meanwhile."""
    for ids in batches(rows.order_by("pk").values_list("pk", flat=True)):
        yield list(rows.filter(pk__in=ids).order_by("pk"))
