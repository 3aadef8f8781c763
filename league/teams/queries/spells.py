"""Who coached a team at a moment."""

from collections import defaultdict
from datetime import datetime

from django.db.models import Q

from league.core.models import League
from league.teams.models import Spell


class Spells:
    def __init__(self, league: League) -> None:
        self._stated: dict[int, list[Spell]] = defaultdict(list)
        self._handovers: dict[int, list[Spell]] = defaultdict(list)
        standing = Spell.objects.filter(Q(cause=None) | Q(cause__stands=True), league=league)
        self.all = list(standing.order_by("pk"))
        for spell in self.all:
            (self._stated if spell.since else self._handovers)[spell.team_id].append(spell)

    def at(self, team_id: int, moment: datetime) -> Spell | None:
        """None if it was the present coach. The latest word on a stretch of time comes first."""
        for spell in reversed(self._stated.get(team_id, ())):
            if spell.since and spell.since <= moment < spell.until:
                return spell
        return next((s for s in self._handovers.get(team_id, ()) if moment < s.until), None)
