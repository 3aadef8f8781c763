from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy

from league.core.models.leagues import NAME_LENGTH, League

LONGEST_CONTACT = 120


class User(AbstractUser):
    # What the league sees; the username is only for signing in.
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    is_owner = models.BooleanField(default=False)
    # Set on a demo's accounts, which can do nothing outside that league.
    demo_league = models.ForeignKey(League, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return self.name or self.username


class Role(models.IntegerChoices):
    """Each role can do all that a lower one can."""

    VISITOR = 0, gettext_lazy("Visitor")
    COACH = 1, gettext_lazy("Coach")
    COMMISSIONER = 2, gettext_lazy("Commissioner")


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role, default=Role.COACH)
    # Only the league's members see it.
    contact = models.CharField(max_length=LONGEST_CONTACT, blank=True, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "user"], name="one_membership")]
