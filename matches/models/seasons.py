from django.db import models

from league.core.models import NAME_LENGTH, InLeague
from league.teams.models import Team


class Season(InLeague):
    name = models.CharField(max_length=NAME_LENGTH)
    # Seasons are in the order of this, so an imported old one comes before the current one.
    started_at = models.DateTimeField()

    class Meta:
        ordering = ["started_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="one_season_of_a_name")
        ]

    def __str__(self) -> str:
        return self.name


class Entry(InLeague):
    """A team's place in a season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.CASCADE, related_name="entries")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "team"], name="one_entry")]
