from datetime import timedelta

from django.db import models

from league.core.models import NAME_LENGTH, Cause, InLeague, League, User
from league.core.models.causes import KEY_LENGTH
from league.teams.models import Team
from matches.models import Entry, Match, Season
from pitches.models import Ground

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
    # That of the request that brought it, which writes no cause.
    key = models.CharField(max_length=KEY_LENGTH, blank=True, default="")

    class Meta:
        app_label = "office"


class OtherName(InLeague):
    """A name in a file that was matched to a team, so that the next file finds the same one."""

    name = models.CharField(max_length=NAME_LENGTH)
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")

    class Meta:
        app_label = "office"
        constraints = [models.UniqueConstraint(fields=["league", "name"], name="one_other_name")]


class ImportRecord(InLeague):
    """One saved import, kept so that it can be taken back."""

    name = models.CharField(max_length=NAME_LENGTH * 2)
    summary = models.JSONField(default=list)
    first_cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    last_cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    taken_back = models.ForeignKey(Cause, models.SET_NULL, null=True, related_name="+")

    class Meta:
        app_label = "office"


class ImportedRow(InLeague):
    """A row that an import made or changed. One of the six columns names it."""

    record = models.ForeignKey(ImportRecord, models.CASCADE, related_name="rows")
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    ground = models.ForeignKey(Ground, models.CASCADE, null=True, related_name="+")
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    other_name = models.ForeignKey(OtherName, models.CASCADE, null=True, related_name="+")
    # Each changed field's value before and after. None if the import made the row.
    changes = models.JSONField(null=True)

    class Meta:
        app_label = "office"
