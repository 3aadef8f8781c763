from django.db import models
from django.utils.translation import gettext_noop

from league.core.models import InLeague, User
from league.core.rules.translation import Translated
from league.teams.models import Team
from matches.models import Match


class LogStatus(models.TextChoices):
    COUNTED = "counted"
    WAITING = "waiting"
    SET_ASIDE = "set aside"
    # Set aside or replaced by somebody else, and its recorder has yet to agree.
    OVERRULED = "overruled"


_STANDINGS: Translated[str] = Translated(
    {
        LogStatus.COUNTED: gettext_noop("log counted"),
        LogStatus.WAITING: gettext_noop("log waiting"),
        LogStatus.SET_ASIDE: gettext_noop("log set aside"),
        LogStatus.OVERRULED: gettext_noop("log overruled"),
    }
)


class PhoneLog(InLeague):
    """A log that a phone has sent, and how much of it is in its match."""

    # The log's `id`.
    token = models.CharField(max_length=40, unique=True)
    # The longest version of it that has come, as JSON.
    body = models.TextField()
    title = models.TextField()
    recorder = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    received_at = models.DateTimeField()
    # None where it has been deleted.
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    home = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+")
    away = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+")

    standing = models.CharField(max_length=9, choices=LogStatus)
    # Why it waits, or who set it aside.
    why = models.TextField(blank=True)
    # For each event that the phone has added and that is in the match, its number there.
    numbers = models.JSONField(default=list)

    class Meta:
        app_label = "office"

    @property
    def standing_label(self) -> str:
        return _STANDINGS[self.standing]
