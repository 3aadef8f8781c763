from functools import lru_cache
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse

from league.core.rules.names import NAME_LENGTH as NAME_LENGTH
from league.core.rules.translation import ENGLISH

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
    # That of its logs, causes and chat posts, and of its pages unless a reader chooses another.
    language = models.CharField(max_length=10, default=ENGLISH)
    founded_at = models.DateTimeField()
    # The cache's key, which every action replaces. It is random, so that a database that is
    # restored never meets a page that was cached for another state.
    revision = models.UUIDField(default=uuid4)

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


def save_fields(row: models.Model, **fields: object) -> None:
    """Set these fields on a saved row, in memory and in the database."""
    for name, value in fields.items():
        setattr(row, name, value)
    row.save(update_fields=fields)
