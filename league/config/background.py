"""The one background loop of a serving process: chat posts and the daily backup."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache

from django.db import connection
from django.utils import timezone

from league.backups.backups import back_up_if_due
from league.core.rules.refusal import Refusal
from league.news.chat.outbox import serve_chats

TICK = timedelta(seconds=2)
AFTER_A_FAULT = timedelta(minutes=1)

log = logging.getLogger("turfwar.background")


@dataclass
class Job:
    name: str
    run: Callable[[datetime], object]
    every: timedelta
    not_before: datetime | None = None

    def run_if_due(self, now: datetime) -> None:
        if self.not_before and now < self.not_before:
            return
        self.not_before = now + max(self.every, AFTER_A_FAULT)
        try:
            self.run(now)
        except Refusal as refusal:
            log.error("%s failed, and will be tried again. %s", self.name, refusal)
        except Exception:
            log.exception("%s failed, and will be tried again.", self.name)
        else:
            self.not_before = now + self.every


@cache
def start_background_work() -> None:
    """Start this process's loop, once. Each job is safe to run in several processes at a time."""
    threading.Thread(target=_loop, name="background", daemon=True).start()


def _loop() -> None:
    jobs = [
        Job("Today's backup", back_up_if_due, timedelta(minutes=10)),
        Job("Posting to the chats", serve_chats, TICK),
    ]
    while True:
        for job in jobs:
            job.run_if_due(timezone.now())
            connection.close_if_unusable_or_obsolete()
        time.sleep(TICK.total_seconds())
