"""What a form about one match has shown of it."""

import re
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from league.core.stamps import Shown, Stamp
from matches.models import Match, Status
from matches.queries.log.events import MatchLog
from matches.queries.season.venues import Grounds
from matches.rules.play.clock import score_line

_SIDE = re.compile(r"(?<![a-z])(?:home|away)(?![a-z])")
_OTHER = {"home": "away", "away": "home"}


def sides_of(match: Match) -> Shown:
    return {_("Home team"): match.home, _("Away team"): match.away}


def report_facts(match: Match) -> Shown:
    """What a score sheet starts from: the teams, the venue and the log so far."""
    log = MatchLog(match.league, match)
    so_far = _("unplayed")
    if latest := log.change_since(0):
        so_far = _("%(score)s (entry %(number)s, by %(name)s)") % {
            "score": so_far if log.state.phase == "before" else score_line(log.state),
            "number": latest.number,
            "name": latest.author or "Turfwar",
        }
    facts = {**sides_of(match), _("The match"): so_far}
    if match.status == Status.SCHEDULED:
        facts[_("To be played at")] = Grounds(match.league).venue(match).ground
    return facts


def with_their_teams(data: Any, stamp: Stamp) -> Any:
    """If home and away were swapped meanwhile, what was typed for a team goes over with it."""
    home, away = _("Home team"), _("Away team")
    if (stamp.showed.get(home), stamp.showed.get(away)) != (stamp.shows[away], stamp.shows[home]):
        return data
    turned = QueryDict(mutable=True)
    for name, values in data.lists():
        other = _SIDE.sub(lambda side: _OTHER[side[0]], name)
        turned.setlist(other, [_OTHER.get(value, value) for value in values])
    return turned
