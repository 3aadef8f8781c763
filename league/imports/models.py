from datetime import timedelta

from django.db import models

from league.core.models import NAME_LENGTH, InLeague, League, User
from league.teams.models import Team

UPLOAD_LASTS = timedelta(days=1)
UPLOADS_KEPT = 5


class Upload(models.Model):
    """A file between being sent and being saved. It is no part of a league's record."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+")
    sender = models.ForeignKey(User, models.CASCADE, related_name="+")
    sent_at = models.DateTimeField()
    name = models.CharField(max_length=NAME_LENGTH * 2)
    # Empty: as the file's header suggests.
    kind = models.CharField(max_length=10, blank=True)
    # Emptied once it has been saved.
    content = models.BinaryField()
    # A `Choices`, as last previewed.
    choices = models.JSONField(default=dict)
    # What saving it did; None until then.
    receipt = models.JSONField(null=True)

    class Meta:
        app_label = "office"


class OtherName(InLeague):
    """A name in a file that was matched to a team, so that the next file finds the same one."""

    name = models.CharField(max_length=NAME_LENGTH)
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")

    class Meta:
        app_label = "office"
        constraints = [models.UniqueConstraint(fields=["league", "name"], name="one_other_name")]
