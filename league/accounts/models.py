"""Ways in. These belong to the installation, not to a league: an archive brings none of them."""

from datetime import datetime

from django.db import models
from django.db.models import F, Q

from league.core.models import League, User
from league.teams.models import Team


class Purpose(models.TextChoices):
    SET_UP = "set_up"
    INVITATION = "invitation"
    RESET = "reset"


class Links(models.QuerySet["Link"]):
    def open(self, now: datetime) -> "Links":
        # A hand-over lapses if the team has meanwhile gone to someone else.
        still_to_give = Q(team__coach=None) | Q(team__coach=F("person"))
        return self.filter(still_to_give, closed=False, expires_at__gt=now)

    def close(self) -> None:
        self.update(closed=True)


class Link(models.Model):
    """A secret address that lets its holder in. Only a hash of its token is kept."""

    purpose = models.CharField(max_length=10, choices=Purpose)
    digest = models.CharField(max_length=64, unique=True)
    # Both are empty for a link that was made in the shell.
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="+")
    maker = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # Whose password it resets, or who coached the team when it was offered.
    person = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # The team that an invitation hands over.
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    # Whether it stays open after use, as one that is posted in a group chat must.
    for_many = models.BooleanField(default=False)
    uses = models.PositiveIntegerField(default=0)
    made_at = models.DateTimeField()
    expires_at = models.DateTimeField()
    # Spent or revoked.
    closed = models.BooleanField(default=False)

    objects = Links.as_manager()

    class Meta:
        app_label = "office"


class SignInAttempt(models.Model):
    """A recent try that has not succeeded. Names and addresses are kept only as keyed hashes."""

    source = models.CharField(max_length=64, db_index=True)
    account = models.CharField(max_length=64)
    at = models.DateTimeField(db_index=True)

    class Meta:
        app_label = "office"
