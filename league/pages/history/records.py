from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from league.core.caching import cached_fragment
from league.core.models import League
from league.core.web.access import LeagueRequest, league_view
from matches.queries.history.grounds import hosted_matches, pitch_changes
from matches.queries.history.players import player_records
from matches.queries.history.results import History
from matches.rules.history.grounds import FEWEST_MATCHES, ground_records, play_by_state
from matches.rules.history.records import team_records


@league_view()
def records(request: LeagueRequest) -> HttpResponse:
    league = request.league
    body = cached_fragment(league, "pages/history/_records.html", lambda: _records(league))
    return render(request, "pages/history/records.html", {"body": body})


def _records(league: League) -> dict[str, object]:
    matches, changes = hosted_matches(league), pitch_changes(league)
    groups = [
        ("teams", _("Teams"), team_records(History(league).results)),
        ("grounds", _("Grounds"), ground_records(matches, changes)),
        ("players", _("Players"), player_records(league)),
    ]
    return {
        "groups": [(key, title, found) for key, title, found in groups if found],
        "states": play_by_state(matches, changes),
        "fewest": FEWEST_MATCHES,
    }
