"""The match sheet: two sides of paper that are enough to play with no phone."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render

from league.core.web import LeagueRequest, league_view, load
from league.rulebooks.queries import current_version
from league.rulebooks.rules import reading
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rulings import rulings_for
from league.rulebooks.rules.traits import Settles
from league.teams.models import Player, Team
from league.teams.queries.value import rosters, value_of
from league.teams.rules.value import MOST_PLAYERS
from matches.models import Match, Status
from matches.queries.log.events import MatchLog
from matches.queries.play.team_sheets import team_sheet
from matches.queries.season.venues import Grounds
from matches.rules.log.team_sheets import Person
from pitches.rules.levels import STANDARD, Levels, Reading, cells_in_play, readings

# As far as the worst single kick-off of the default rules can move a track: d4 + 2.
LEVELS_AHEAD = 6


class Squad(NamedTuple):
    team: Team
    value: int
    expenses: int
    fit: list[Player]
    missing: list[Player]
    journeymen: list[Person]
    # For star players, mercenaries and the raised dead.
    spare_lines: range


class TrackAhead(NamedTuple):
    now: Reading
    in_play: list[str]
    lines: list[reading.PrintedRow]


@league_view()
def match_sheet(request: LeagueRequest, match_id: int) -> HttpResponse:
    match = load(request, Match.objects.select_related("home", "away", "season"), match_id)
    version, rules = current_version(request.league)
    if match.status != Status.SCHEDULED:
        log = MatchLog(request.league, match)
        version, rules = log.state.setting.rulebook, log.rules
    venue = Grounds(request.league).venue(match)
    roof = venue.ground.roof_kind if venue.ground else "open"
    players = rosters([match.home, match.away])
    page = {
        "match": match,
        "venue": venue,
        "roof": roof,
        "rules": rules,
        "version": version,
        "squads": [_squad(team, players[team.pk], rules) for team in (match.home, match.away)],
        "kickoff": reading.event_table(rules, "kickoff", roof),
        "chaos": reading.event_table(rules, "chaos", roof),
        "weather": reading.weather_table(rules),
        "casualties": reading.casualties_by_effect(rules),
        "tracks": _tracks(venue.ground.levels if venue.ground else STANDARD, rules),
        "notes": [each for notes in rulings_for(rules).values() for each in notes if each.at_table],
    }
    return render(request, "matches/results/match_sheet.html", page)


def _squad(team: Team, roster: Sequence[Player], rules: Rules) -> Squad:
    # The last match's journeymen give way to new ones.
    fit = [p for p in roster if not p.missing and (team.playing_id or not p.journeyman)]
    value = value_of(team, roster, rules)
    to_sign = () if team.playing_id else team_sheet(team, rules).people
    journeymen = [person for person in to_sign if person.role == "journeyman"]
    return Squad(
        team,
        value,
        rules.expenses.due(value),
        fit,
        [player for player in roster if player.missing],
        journeymen,
        range(MOST_PLAYERS - len(fit) - len(journeymen)),
    )


def _tracks(levels: Levels, rules: Rules) -> list[TrackAhead]:
    tracks = []
    for now in readings(levels, rules):
        in_play = [
            trait.text
            for cell in cells_in_play(now.track, now.level, rules)
            for trait in cell.traits
            if cell.level == now.level or not isinstance(trait, Settles)
        ]
        lines = reading.track_lines(rules, now.track, now.level + 1, now.level + LEVELS_AHEAD)
        tracks.append(TrackAhead(now, in_play, lines))
    return tracks
