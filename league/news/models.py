from django.db import models
from django.utils.translation import gettext_lazy, pgettext_lazy

from league.core.models import Cause, InLeague

LONGEST_ANNOUNCEMENT = 1000
LONGEST_ADDRESS = 300


class Announcement(InLeague):
    """Its cause has the author and the time, and not the text, so that the text can be removed."""

    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    text = models.CharField(max_length=LONGEST_ANNOUNCEMENT)
    # Its last day on the front page.
    until = models.DateField()

    class Meta:
        app_label = "office"


class ChatTopic(models.TextChoices):
    RESULTS = "results", gettext_lazy("Results, with scorers, deaths and wear")
    GROUNDS = "grounds", gettext_lazy("Grounds that close or reopen, and the matches that move")
    DATES = "dates", gettext_lazy("Dates that two coaches have agreed")
    ANNOUNCEMENTS = "announcements", gettext_lazy("Announcements")
    WEEKLY = "weekly", gettext_lazy("The standings and overdue fixtures, on Monday mornings")


class Chat(InLeague):
    """Where a league's news is posted."""

    # A secret: whoever has it can post there.
    address = models.CharField(max_length=LONGEST_ADDRESS)
    topics = models.JSONField(default=list)
    # This site's own address, for the links in a post.
    site = models.CharField(max_length=LONGEST_ADDRESS)
    connected_at = models.DateTimeField()
    # The latest cause and the latest Monday whose news has gone into the outbox.
    heard = models.BigIntegerField(default=0)
    week = models.DateField()
    # Set by a rate limit, by a failure, and by the process that is sending.
    not_before = models.DateTimeField()
    failures = models.PositiveIntegerField(default=0)
    trouble = models.TextField(blank=True)
    # The service has said that the address is no good, and asks not to be tried again.
    stopped = models.BooleanField(default=False)

    class Meta:
        app_label = "office"
        constraints = [models.UniqueConstraint(fields=["league"], name="one_chat")]


class Fate(models.TextChoices):
    WAITING = "waiting", pgettext_lazy("chat post", "Waiting")
    SENT = "sent", pgettext_lazy("chat post", "Sent")
    FAILED = "failed", pgettext_lazy("chat post", "Not sent")
    # The service took it and then gave no answer. Sent again, it might be posted twice.
    UNANSWERED = "unsure", pgettext_lazy("chat post", "Sent, with no answer")
    # Kept only so that the next change of its subject can be told from no change.
    UNTOLD = "untold"


class Post(InLeague):
    """One message of the outbox."""

    chat = models.ForeignKey(Chat, models.CASCADE, related_name="posts")
    # What it is about, and how that stood: there is a new post only when this differs.
    subject = models.CharField(max_length=40)
    state = models.CharField(max_length=80)
    text = models.TextField()
    link = models.TextField(blank=True)
    made_at = models.DateTimeField()
    fate = models.CharField(max_length=7, choices=Fate, default=Fate.WAITING)

    class Meta:
        app_label = "office"
        indexes = [
            models.Index(fields=["chat", "subject"], name="posts_by_subject"),
            models.Index(fields=["chat", "fate"], name="posts_by_fate"),
        ]
