from django.db import models

from league.core.models import NAME_LENGTH, Cause, InLeague
from league.core.models.causes import KEY_LENGTH


class Rulebook(InLeague):
    """One numbered version of a league's rules. It never changes once it is saved."""

    number = models.PositiveIntegerField()
    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    # `Rules` as JSON, and its SHA-256, by which a process remembers what it has parsed.
    text = models.TextField()
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="one_version")]


class Draft(InLeague):
    """The next version, shared by the league's commissioners. It need not be playable yet."""

    based_on = models.PositiveIntegerField()
    text = models.TextField()
    editor_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    edited_at = models.DateTimeField()
    # Of the form that last changed it. An edit writes no cause to hold that key.
    last_key = models.CharField(max_length=KEY_LENGTH, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league"], name="one_rulebook_draft")]
