from collections.abc import Callable
from datetime import datetime
from hashlib import sha256

from django.db import transaction

from league.core.languages import speaking
from league.core.models import League
from league.core.rules.refusal import Refusal
from league.core.rules.translation import ENGLISH
from league.demo import cast
from league.demo.history import DemoHistory
from league.rulebooks.rules.editions import EditionName

MOST_SEASONS = 100
USUAL_SIZE = {"teams": 6, "seasons": 2, "seed": 1}


def make_demo(
    slug: str,
    now: datetime,
    *,
    teams: int,
    seasons: int,
    seed: int,
    report: Callable[[str], None],
    edition: EditionName = "crp",
    language: str = ENGLISH,
    pause: float = 0,
) -> League:
    """A public demo league. It takes the place of a demo at that address, never of a real league.

    It is played in private at another address, one match a transaction, so that a running site
    is not locked meanwhile and nobody ever sees half a demo.
    """
    if not 2 <= teams <= cast.MOST_TEAMS:
        raise Refusal(f"A demo has 2 to {cast.MOST_TEAMS} teams.")
    if not 1 <= seasons <= MOST_SEASONS:
        raise Refusal(f"A demo has 1 to {MOST_SEASONS} seasons.")
    _refuse_real_league(slug)
    unfinished = f"unfinished-demo-{sha256(slug.encode()).hexdigest()[:12]}"
    League.objects.filter(slug=unfinished, is_demo=True).delete()
    with speaking(language):
        history = DemoHistory(unfinished, cast.demo_rules(edition), teams, seasons, seed, now)
        history.play(report, pause)
    league = history.league
    with transaction.atomic():
        _refuse_real_league(slug)
        League.objects.filter(slug=slug, is_demo=True).delete()
        league.slug, league.public = slug, True
        league.save(update_fields=["slug", "public"])
    return league


def _refuse_real_league(slug: str) -> None:
    if real := League.objects.filter(slug=slug, is_demo=False).first():
        raise Refusal(
            f"{real} is a real league with the address “{slug}”, and is left as it is. "
            "Give the demo another with --league."
        )
