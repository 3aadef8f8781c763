"""The thread of each serving process that sends the chats' posts."""

import logging
import threading
import time
from functools import cache

from django.db import connection
from django.utils import timezone

from league.news.chat.outbox import chats_with_work, serve_chat

LOOK_EVERY = 2
AFTER_A_FAULT = 60

log = logging.getLogger("turfwar.chat")


def make_a_round() -> None:
    for chat in chats_with_work(timezone.now()):
        serve_chat(chat, timezone.now())


@cache
def start_courier() -> None:
    """Once in a process. A second thread, if two calls race, does no harm: chats are leased."""
    threading.Thread(target=_keep_going, name="chat posts", daemon=True).start()


def _keep_going() -> None:
    while True:
        time.sleep(LOOK_EVERY)
        try:
            make_a_round()
        except Exception:
            log.exception("Posting to the chats failed, and will be tried again.")
            connection.close()
            time.sleep(AFTER_A_FAULT)
        connection.close_if_unusable_or_obsolete()
