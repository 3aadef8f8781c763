from datetime import datetime
from hashlib import sha256
from typing import Any

import msgspec
from django.db import transaction

from league.core.acting import Act, action
from league.core.actions.leagues import found_league
from league.core.models import League, User
from league.rulebooks.models import Rulebook
from league.rulebooks.rules.book import Rules, default_rules


@action
def publish_rules(act: Act, rules: Rules, reason: str) -> Rulebook:
    """Make these the league's rules. Matches that have started keep their own version."""
    number = Rulebook.objects.filter(league=act.league).count() + 1
    text = msgspec.json.encode(rules)
    return Rulebook.objects.create(
        league=act.league,
        number=number,
        cause=act.cause("rulebook", f"Rulebook version {number}: {reason}"),
        text=text.decode(),
        digest=sha256(text).hexdigest(),
    )


@transaction.atomic
def open_league(founder: User | None, at: datetime, **details: Any) -> League:
    """Found a league that plays the default rules. The details are those of `found_league`."""
    league = found_league(founder, at, **details)
    publish_rules(Act(league, founder, at), default_rules(), "the default rules")
    return league
