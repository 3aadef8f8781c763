from django.db import models

from league.core.models import Cause, InLeague
from matches.models.fixtures import Match
from pitches.models import Ground


class Event(InLeague):
    """One entry of a match's log. Events are only ever appended."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="events")
    number = models.PositiveIntegerField()
    cause = models.OneToOneField(Cause, models.CASCADE, related_name="event")
    # The venue, on the event that fixes it. The body holds no database id.
    ground = models.ForeignKey(Ground, models.SET_NULL, null=True, related_name="+")
    # A `matches.rules.log.Record` as JSON.
    body = models.TextField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_number")]


class Allowance(InLeague):
    """The commissioner's word that a purchase stands, although a correction took its grounds."""

    purchase = models.OneToOneField(Cause, models.CASCADE, related_name="allowance")
    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
