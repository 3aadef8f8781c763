from django.db import models

from league.core.models import Cause, InLeague


class Rulebook(InLeague):
    """One numbered version of a league's rules. It never changes once it is saved."""

    number = models.PositiveIntegerField()
    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    # `Rules` as JSON, and its SHA-256, by which a process remembers what it has parsed.
    text = models.TextField()
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="one_version")]
