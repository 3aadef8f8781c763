"""A result as one picture, to share."""

import textwrap
from base64 import b64encode
from typing import Any

from csp.constants import SELF
from csp.decorators import csp_update
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.web.access import LeagueRequest, league_view
from league.teams.models import Crest
from matches.models import Status
from matches.queries.log.events import MatchLog
from matches.views.play.access import load_match
from matches.views.play.report import after_the_whistle
from pitches.rules.scenes import scene_of

MOST_SCORERS, MOST_DEATHS = 5, 3
# The letters of a team's name that fit on a line.
NAME_WIDTH = 20
# In pixels: the board with the score, a line of scorers or deaths, and the two pitches.
BOARD, LINE, PITCHES = 520, 44, 450


def _at_most(most: int, lines: list[str]) -> list[str]:
    if len(lines) <= most:
        return lines
    more = len(lines) - most + 1
    return [
        *lines[: most - 1],
        ngettext("and %(count)s more", "and %(count)s more", more) % {"count": more},
    ]


def _side(report: dict[str, Any]) -> dict[str, Any]:
    team, crest = report["team"], Crest.objects.filter(team=report["team"]).first()
    scorers = [f"{s.who} × {s.times}" if s.times > 1 else s.who for s in report["story"].scorers]
    return {
        "name": textwrap.wrap(report["bench"].name, NAME_WIDTH, max_lines=2, placeholder="…"),
        "colours": team.colours,
        "picture": crest and b64encode(crest.picture).decode(),
        "scorers": _at_most(MOST_SCORERS, scorers),
    }


# A picture that is drawn on a canvas can load nothing, so an uploaded crest is inside it.
@csp_update({"img-src": [SELF, "data:"]})
@league_view()
def result_picture(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = MatchLog(request.league, load_match(request, match_id))
    if log.match.status != Status.PLAYED:
        raise Http404
    page, setting = after_the_whistle(log, ()), log.state.setting
    dead = [
        _("%(player)s of %(team)s") % {"player": victim.who, "team": team}
        for team, victim in page["deaths"]
    ]
    page |= {
        "match": log.match,
        "ground": setting.ground,
        "scene": scene_of(setting.roof, setting.climate, log.rules),
        "sides": [_side(report) for report in page["reports"]],
        "killed": _at_most(MOST_DEATHS, [f"† {who}" for who in dead]),
    }
    page["deaths_at"] = BOARD + LINE * max(len(side["scorers"]) for side in page["sides"])
    page["pitch_at"] = page["deaths_at"] + LINE * len(page["killed"])
    page["height"] = page["pitch_at"] + (PITCHES if setting.ground else 0) + LINE
    return render(request, "matches/results/picture.svg", page, "image/svg+xml; charset=utf-8")
