from django.db import models

from league.core.models import Membership


class Opens(models.TextChoices):
    CALENDARS = "calendars", "calendar feeds"
    API = "api", "JSON API"


class FeedToken(models.Model):
    """Lets a program read a private league as a member. It goes when the member does."""

    membership = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    opens = models.CharField(max_length=10, choices=Opens)
    # With the site's secret this gives the token again; a copy of the database alone does not.
    seed = models.CharField(max_length=64)
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField()

    class Meta:
        app_label = "office"
        constraints = [models.UniqueConstraint(fields=["membership", "opens"], name="one_token")]
