from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse

NAME_LENGTH = 60
REASON_LENGTH = 300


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
        return reverse("league", args=[self.slug])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class InLeague(models.Model):
    """A row that belongs to one league. Actions refuse those of any other."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+")

    class Meta:
        abstract = True
