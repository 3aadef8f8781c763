"""The match page before the start: the venue, both teams, and what they can induce."""

from typing import Any

from league.rulebooks.rules.base import ROOFS
from matches.queries.log.events import MatchLog
from matches.queries.season.venues import Grounds
from matches.rules.sides import SIDES
from matches.views.play.inducements import order_forms
from pitches.rules.levels import readings


def before_the_start(log: MatchLog) -> dict[str, Any]:
    match, rules, grounds = log.match, log.rules, Grounds(log.league)
    venue, free = grounds.venue(match), grounds.next_free(match)
    return {
        "names": {side: match.team(side).name for side in SIDES},
        "clock": "Not started",
        "venue": venue,
        "roof": ROOFS[venue.ground.roof_kind] if venue.ground else "",
        "roof_kind": venue.ground.roof if venue.ground else "open",
        "readings": readings(venue.ground.levels, rules) if venue.ground else [],
        "in_use": venue.ground is not None and venue.ground != free,
        "free_ground": free,
        "may_borrow": free is None and rules.options.borrowed_field,
        "busy": [match.team(side) for side in SIDES if match.team(side).playing_id],
        "open_air": free is None or free.roof == "open",
    } | order_forms(match, rules)
