"""Who coached the results that a file brings, where that is not who the league would think."""

from collections.abc import Iterable
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.times import A_MOMENT
from league.teams.models import Spell, Team
from league.teams.queries.spells import Spells


class Outing(NamedTuple):
    team_id: int
    at: datetime
    coach: str


@action
def keep_coaches(act: Act, outings: Iterable[Outing]) -> None:
    spells = Spells(act.league)
    present = dict(Team.objects.filter(league=act.league).values_list("pk", "coach_name"))

    def is_news(outing: Outing) -> bool:
        spell = spells.at(outing.team_id, outing.at)
        known = spell.coach_name if spell else present[outing.team_id]
        return known.casefold() != outing.coach.casefold()

    new = []
    named = sorted(outing for outing in outings if outing.coach)
    for (team, name), group in groupby(named, lambda outing: (outing.team_id, outing.coach)):
        run = list(group)
        if any(map(is_news, run)):
            span = {"since": run[0].at, "until": run[-1].at + A_MOMENT}
            new.append(Spell(league=act.league, team_id=team, coach_name=name, **span))
    if new:
        cause = act.cause(
            CauseKind.COACH, _("Imported results go to the coaches that their file names")
        )
        for spell in new:
            spell.cause = cause
        Spell.objects.bulk_create(new)
