"""The match page before the start: the venue, both teams, and what they can induce."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.rules.translation import Translated
from matches.models import Status
from matches.queries.log.events import MatchLog
from matches.queries.play.groundwork import work_since_last_match
from matches.queries.play.starting import why_cannot_start
from matches.queries.season.playable import why_cannot_meet
from matches.queries.season.venues import Grounds
from matches.rules.play.pitch_and_teams import pitch_rules
from matches.rules.sides import SIDES, BySide, Side
from matches.views.play.inducements import order_forms
from pitches.rules.levels import readings
from pitches.rules.scenes import scene_of

_PREPARED = Translated(
    {
        "dry": gettext_noop("The hosts have paid to bake the pitch."),
        "wet": gettext_noop("The hosts have paid to water the pitch."),
        "icy": gettext_noop("The hosts have paid to freeze the pitch."),
    }
)


def before_the_start(log: MatchLog, reader: Side | None) -> dict[str, Any]:
    """`reader` is the side of the coach who is looking, if they have just one."""
    match, rules, grounds = log.match, log.rules, Grounds(log.league)
    venue, free, forms = grounds.venue(match), grounds.next_free(match), order_forms(match, rules)
    why_no_start = why_cannot_start(match, rules)
    takes_date = match.status == Status.SCHEDULED and not (why_no_start and why_cannot_meet(match))
    page: dict[str, Any] = {
        "names": {side: match.team(side).name for side in SIDES},
        "clock": _("Called off") if match.status == Status.CANCELLED else _("Not started"),
        "why_no_start": why_no_start,
        "takes_date": takes_date,
        "takes_result": takes_date and not match.is_challenge,
        "venue": venue,
        "in_use": venue.ground is not None and venue.ground != free,
        "free_ground": free,
        "may_borrow": free is None and rules.options.borrowed_field,
        "busy": [match.team(side) for side in SIDES if match.team(side).playing_id],
        "open_air": free is None or free.roof == "open",
    }
    if ground := venue.ground:
        teams = BySide(*(bill.sheet for _form, bill in forms["camps"]))
        page |= {
            "scene": scene_of(ground.roof_kind, ground.climate, rules),
            "readings": readings(ground.levels, rules),
            "pitch_rules": pitch_rules(ground.levels, rules, teams, reader),
            "groundwork": [
                (
                    row,
                    _PREPARED[row.account]
                    if row.amount > 0
                    else _("The hosts have paid for repairs."),
                )
                for row in work_since_last_match(ground)
            ],
        }
    return page | forms
