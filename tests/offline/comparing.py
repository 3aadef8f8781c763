"""The same taps and dice with signal, to compare with."""

from functools import partial
from random import Random
from unittest.mock import patch
from urllib.parse import urlencode

import msgspec
from django.db import transaction

from league.core.acting import Act
from league.core.models import Cause
from league.offline.rules.dice import NotedDice
from league.teams.models import Player, Team
from matches.models import Match
from matches.queries.log.events import MatchLog
from tests.matches.results.helpers import tables


def outcome(match):
    """The league's tables, and the match's log, without what tells when or where it was written."""
    league, match = match.league, Match.objects.get(pk=match.pk)
    found = tables(league)
    found["grounds"] = [row | {"playing_id": bool(row["playing_id"])} for row in found["grounds"]]
    for model, left_out in ((Team, "playing"), (Player, "id")):
        fields = [field.name for field in model._meta.fields if field.name != left_out]
        found[model] = list(model.objects.order_by("pk").values(*fields))
    records = (event.record for event in MatchLog(league, match).events)
    found["log"] = [msgspec.structs.replace(record, on_phone=False) for record in records]
    found["causes"] = list(Cause.objects.order_by("pk").values_list("words", "stands", "author"))
    return found | {"waits": (match.pending, match.orders, match.real_dice)}


def outcome_with_signal(match, client, taps, dice):
    """It leaves nothing behind. `dice` is a seed, or the dice themselves."""
    random = NotedDice(source=Random(dice)) if isinstance(dice, int) else NotedDice(dice)
    with transaction.atomic(), patch("league.core.web.submitting.Act", partial(Act, random=random)):
        for address, fields in taps:
            body = urlencode([tuple(field) for field in fields])
            client.post(address, body, content_type="application/x-www-form-urlencoded")
        found = outcome(match)
        transaction.set_rollback(True)
    return found
