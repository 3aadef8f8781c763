"""Filling a chat's outbox from what has been committed, and sending from it in order."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, F, Max, OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.languages import speaking
from league.core.models import Cause
from league.core.rules.refusal import Refusal
from league.news.chat import services
from league.news.chat.subjects import Subjects, latest_monday
from league.news.models import Announcement, Chat, Fate, Post

# How long a process has a chat to itself. If it is killed, another takes over after this.
LEASE = 3 * services.PATIENCE
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=5), timedelta(hours=1)
# By then it is no longer news.
GIVE_UP_AFTER = timedelta(days=2)
# Both services ask that an address which they answer like this is not tried again.
_GONE = (401, 403, 404, 410)

log = logging.getLogger("turfwar.chat")


def serve_chats(now: datetime) -> None:
    """One round over every chat of the site. A chat that fails holds up no other."""
    for chat in chats_with_work(now):
        try:
            serve_chat(chat, timezone.now())
        except Exception:
            # Its lease has yet to run out, which is the wait before the next try.
            log.exception("Posting to the chat of %s failed, and will be tried again.", chat.league)


def chats_with_work(now: datetime) -> list[Chat]:
    """The chats that have something to gather or to send. One query, and no write."""
    causes = Cause.objects.filter(league=OuterRef("league")).order_by("-pk")
    chats = Chat.objects.filter(not_before__lte=now).annotate(
        latest=Subquery(causes.values("pk")[:1]),
        waiting=Exists(Post.objects.filter(chat=OuterRef("pk"), fate=Fate.WAITING)),
    )
    return [
        chat
        for chat in chats.select_related("league")
        if (chat.waiting and not chat.stopped)
        or chat.latest > chat.heard
        or latest_monday(chat.league, now) > chat.week
    ]


def serve_chat(chat: Chat, now: datetime) -> None:
    """Bring its outbox up to date and send one post, unless another process is doing so."""
    as_read = Chat.objects.filter(pk=chat.pk, not_before=chat.not_before, heard=chat.heard)
    if not as_read.update(not_before=now + LEASE):
        return
    # Matches no row once the commissioner has changed the settings, which end a lease.
    leased = Chat.objects.filter(pk=chat.pk, not_before=now + LEASE)
    with speaking(chat.league.language):
        gather(chat, now, leased)
        waiting = chat.posts.filter(fate=Fate.WAITING)
        waiting.filter(made_at__lt=now - GIVE_UP_AFTER).update(fate=Fate.FAILED)
        post = waiting.order_by("pk").first()
        # A stopped chat still gathers, so that its news grows old and no new address gets it all.
        if post and not chat.stopped and leased.exists():
            _send(chat, post, leased)
        else:
            leased.update(not_before=now)


def gather(chat: Chat, now: datetime, row: QuerySet[Chat], *, tell: bool = True) -> None:
    """Add a post for each subject that stands otherwise than was last posted."""
    # Read first: what is done meanwhile is then looked at again, and found to be no change.
    latest = Cause.objects.filter(league=chat.league).aggregate(pk=Max("pk"))["pk"]
    subjects = list(Subjects(chat, now))
    earlier = chat.posts.filter(subject__in=[each.name for each in subjects]).order_by("pk")
    states = dict(earlier.values_list("subject", "state"))
    posts = []
    for subject in subjects:
        if subject.state == (was := states.get(subject.name, "")):
            continue
        told = tell and subject.text and subject.topic in chat.topics
        text = subject.again if was and subject.again else subject.text
        parts = services.in_parts(text) if told else [""]
        posts += [
            Post(
                league=chat.league,
                chat=chat,
                subject=subject.name,
                state=subject.state,
                text=part,
                made_at=now,
                fate=Fate.WAITING if told else Fate.UNTOLD,
            )
            for part in parts
        ]
        posts[-1].link = chat.site + subject.path
    with transaction.atomic():
        if row.update(heard=latest, week=max(chat.week, latest_monday(chat.league, now))):
            Post.objects.bulk_create(posts)
            _withdraw_removed_announcements(chat)


def _withdraw_removed_announcements(chat: Chat) -> None:
    posts = chat.posts.filter(subject__startswith="announcement ")
    standing = Announcement.objects.filter(league=chat.league).values_list("pk", flat=True)
    if posts.exists():
        posts.exclude(subject__in=[f"announcement {pk}" for pk in standing]).delete()


def _send(chat: Chat, post: Post, leased: QuerySet[Chat]) -> None:
    service, its_row = services.service_of(chat.address), Post.objects.filter(pk=post.pk)
    try:
        address = services.checked_address(chat.address)
    except Refusal:
        trouble = _("This site no longer allows posts to %(service)s.") % {"service": service}
        leased.update(stopped=True, trouble=trouble)
        return
    status, wait, too_slow, needs_a_thread = services.send(address, post.text, post.link)
    # A wait runs from the answer.
    now = timezone.now()
    named = {"service": service, "status": status}
    if status and 200 <= status < 300:
        its_row.update(fate=Fate.SENT)
        leased.update(not_before=now + wait, failures=0, trouble="")
    elif too_slow:
        its_row.update(fate=Fate.UNANSWERED)
        trouble = _("%(service)s did not answer in time, so a post may not have arrived.") % named
        leased.update(
            not_before=now + _longer_wait(chat), failures=F("failures") + 1, trouble=trouble
        )
    elif needs_a_thread:
        trouble = _(
            "That webhook belongs to a forum channel. Paste one of a text channel, or the same "
            "address with ?thread_id= and the id of one of the forum’s posts at its end."
        )
        leased.update(stopped=True, trouble=trouble)
    elif status == 429:
        trouble = _("%(service)s asks us to slow down.") % named if wait > LEASE else ""
        leased.update(not_before=now + wait, trouble=trouble)
    elif status in _GONE:
        trouble = (
            _("%(service)s no longer takes posts at this address (%(status)s). Paste a new one.")
            % named
        )
        leased.update(stopped=True, trouble=trouble)
    elif status and status < 500 and status != 408:
        its_row.update(fate=Fate.FAILED)
        trouble = _("%(service)s refused a post (%(status)s), which was not sent.") % named
        leased.update(not_before=now + wait, trouble=trouble)
    else:
        wait = max(wait, _longer_wait(chat))
        if status:
            what = _("%(service)s has a fault (%(status)s).") % named
        else:
            what = _("%(service)s does not answer.") % named
        trouble = " ".join([what, _("Posts are kept for two days, and tried again.")])
        leased.update(not_before=now + wait, failures=F("failures") + 1, trouble=trouble)


def _longer_wait(chat: Chat) -> timedelta:
    doubled: timedelta = FIRST_RETRY * 2 ** min(chat.failures, 20)
    return min(doubled, LONGEST_RETRY)
