"""What the commissioner does with the league's chat."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.news.chat.outbox import gather
from league.news.chat.services import checked_address, service_of
from league.news.chat.subjects import latest_monday
from league.news.models import Chat, ChatTopic, Fate

_AFRESH = {"stopped": False, "failures": 0, "trouble": ""}


@action
def connect_chat(act: Act, address: str, topics: Collection[str], site: str) -> None:
    """Connect the league's chat. With no address, the stored one stays.

    What happened before the first is not posted.
    """
    row = Chat.objects.filter(league=act.league)
    kept = row.first()
    if not (address or kept):
        raise Refusal("Paste the webhook’s address.")
    fields: dict[str, object] = {
        "topics": [t for t in ChatTopic.values if t in topics],
        "site": site,
    }
    if address:
        fields |= {"address": checked_address(address), "not_before": act.at, **_AFRESH}
        words = _("News is posted to %(service)s") % {"service": service_of(address)}
    else:
        words = _("The choice of news for the chat is changed")
    cause = act.cause(CauseKind.NOTICE, words)
    if not row.update(**fields):
        week = latest_monday(act.league, act.at)
        chat = Chat.objects.create(
            league=act.league, connected_at=act.at, heard=cause.pk, week=week, **fields
        )
        gather(chat, act.at, row, tell=False)


@action
def post_a_test(act: Act) -> None:
    """It also tries a service again that had failed, but keeps to a rate limit."""
    row = Chat.objects.filter(league=act.league)
    if not (chat := row.first()):
        raise Refusal("Paste the webhook’s address first.")
    act.cause(CauseKind.NOTICE, _("A test is sent to the chat"))
    if chat.stopped or chat.failures:
        row.update(not_before=act.at, **_AFRESH)
    chat.posts.get_or_create(
        league=act.league,
        subject="test",
        fate=Fate.WAITING,
        defaults={
            "text": _("This is a test. News of %(league)s will be posted here.")
            % {"league": act.league},
            "link": chat.site + act.league.page("league"),
            "made_at": act.at,
        },
    )


@action
def disconnect_chat(act: Act) -> None:
    if Chat.objects.filter(league=act.league).delete()[0]:
        act.cause(CauseKind.NOTICE, _("News is no longer posted to a chat"))
