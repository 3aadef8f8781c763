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


class Clash(InLeague):
    """A way in which a match was played that no longer follows from the matches before it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="clashes")
    # Which clash of its match it is, such as "home:out:7".
    key = models.CharField(max_length=40)
    words = models.TextField()
    # The commissioner's word that the match stands as it was played.
    accepted = models.ForeignKey(Cause, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name_plural = "clashes"
        constraints = [models.UniqueConstraint(fields=["match", "key"], name="one_clash")]
