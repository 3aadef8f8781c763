from collections.abc import Collection
from functools import lru_cache
from typing import Any, Self
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models.base import ModelState
from django.urls import reverse

from league.core.rules.names import NAME_LENGTH as NAME_LENGTH

REASON_LENGTH = 300


@lru_cache(maxsize=8192)
def _reversed(route: str, *parts: int | str) -> str:
    """Remembered, since `reverse` is slow beside the rest of a row, and a page has many links."""
    return reverse(route, args=parts)


class League(models.Model):
    slug = models.SlugField(max_length=NAME_LENGTH, unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    public = models.BooleanField(default=True)
    is_demo = models.BooleanField(default=False)
    time_zone = models.CharField(max_length=NAME_LENGTH, default="UTC")
    founded_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.page("league")

    def page(self, route: str, *rows: models.Model | int | str) -> str:
        """The path of one of the league's routes, given its rows or their ids."""
        return _reversed(route, self.slug, *(getattr(row, "pk", row) for row in rows))

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class InLeague(models.Model):
    """A row that belongs to one league. Actions refuse those of any other."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+")

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        """Without `__init__`, whose signals nothing hears, and which takes five times as long."""
        row = cls.__new__(cls)
        vars(row).update(zip(field_names, values, strict=True), _state=ModelState())
        row._state.adding, row._state.db = False, db
        return row
