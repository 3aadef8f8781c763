"""The demos of the other editions, which are played once the site is up."""

import logging
import threading

from django.db import connection
from django.utils import timezone

from league.accounts.forms.leagues import DEMO_SLUG
from league.core.models import League
from league.core.rules.translation import ENGLISH
from league.demo.actions import USUAL_SIZE, make_demo
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.editions import EDITIONS

log = logging.getLogger("turfwar.demo")
# A writer who waits for SQLite tries again every tenth of a second, so this rest lets them in.
PAUSE = 0.15


def start_other_demos() -> None:
    threading.Thread(target=_play_in_thread, name="demos", daemon=True).start()


def play_other_demos() -> None:
    first = League.objects.filter(slug=DEMO_SLUG, is_demo=True).first()
    for edition in EDITIONS:
        slug = f"{DEMO_SLUG}-{edition}"
        if first and current_rules(first).edition == edition:
            continue
        if not League.objects.filter(slug=slug).exists():
            now, language = timezone.now(), first.language if first else ENGLISH
            made = make_demo(
                slug,
                now,
                report=log.debug,
                edition=edition,
                language=language,
                pause=PAUSE,
                **USUAL_SIZE,
            )
            log.info("%s is ready at %s", made, made.get_absolute_url())


def _play_in_thread() -> None:
    try:
        play_other_demos()
    except Exception:
        log.exception("A demo could not be played, and will be tried again at the next start.")
    finally:
        connection.close()
