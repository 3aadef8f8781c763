"""The match sheet: two sides of paper that are enough to play with no phone."""

from collections import Counter
from typing import NamedTuple

from django.db.models import prefetch_related_objects
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from league.core.rules.terms import term
from league.core.rules.words import listed
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import load
from league.rulebooks.queries import current_version
from league.rulebooks.rules import reading
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rulings import rulings_for
from league.rulebooks.rules.traits import Settles
from league.teams.rules.value import MOST_PLAYERS
from matches.models import Match, Status
from matches.models.fixtures import period_of
from matches.queries.log.events import MatchLog, logs_of
from matches.queries.play.orders import bills_as_ordered
from matches.queries.play.team_sheets import setting_of, team_sheet
from matches.queries.season.venues import Grounds, Venue
from matches.rules.editions import match_procedures
from matches.rules.log.deeds import DEEDS
from matches.rules.log.flow import Started
from matches.rules.log.marks import Awards, Mark
from matches.rules.log.state import PLACES, Bench, State
from matches.rules.log.team_sheets import Person
from matches.rules.play.conditions import in_force
from matches.rules.results import scoresheet
from matches.rules.results.scoresheet import Scoresheet
from matches.rules.sides import SIDES, Side, by_side
from pitches.rules.levels import TrackReading, cells_in_play, readings
from pitches.rules.scenes import scene_of

# As far as the worst single kick-off of the default rules can move a track: d4 + 2.
LEVELS_AHEAD = 6

_MATCHES = Match.objects.select_related("home", "away", "season")


class Line(NamedTuple):
    person: Person
    stats: list[str]
    # Each deed so far, and what has happened to him.
    deeds: list[int]
    fate: str


class Squad(NamedTuple):
    bench: Bench
    lines: list[Line]
    # For star players, mercenaries and the raised dead.
    spare_lines: range
    induced: str
    used: list[str]
    petty_cash: int
    fans_changed: int
    expenses: int
    awarded: Awards


class TrackAhead(NamedTuple):
    now: TrackReading
    in_play: list[str]
    lines: list[reading.PrintedRow]
    lent: bool
    added: int


@league_view()
def match_sheet(request: LeagueRequest, match_id: int) -> HttpResponse:
    match = load(request, _MATCHES, match_id)
    page = {"match": match, "sheet": sheets_of(request, [match])[0]}
    return render(request, "matches/results/match_sheet.html", page)


def sheets_of(request: LeagueRequest, matches: list[Match]) -> list[str]:
    """The printed sheets of these matches, in as many queries as one takes."""
    league, grounds = request.league, Grounds(request.league)
    prefetch_related_objects(matches, "home__players", "away__players")
    logs, version = logs_of(league, matches), current_version(league)[0]
    return [_sheet(request, log, grounds.venue(log.match), version) for log in logs]


def _sheet(request: LeagueRequest, log: MatchLog, venue: Venue, version: int) -> str:
    """A match's printed sheet. Once it has begun, that is filled in as far as the log goes."""
    match, state, rules = log.match, log.state, log.rules
    begun = log.first_with(Started) is not None
    if not begun:
        ordered = bills_as_ordered(
            match, rules, lambda team, kind: team_sheet(team, rules, kind, list(team.players.all()))
        )
        teams = by_side(lambda side: ordered[side].sheet)
        state = Started(setting_of(match, teams, version, venue)).apply(State())
    records = [event.record for event in log.standing]
    so_far, awarded = scoresheet.read(records), scoresheet.awarded(records)
    edition, roof = match_procedures(rules), state.setting.roof
    page = {
        "match": match,
        "state": state,
        "begun": begun,
        "under_way": begun and match.status != Status.PLAYED,
        "clock": _("Full time")
        if state.phase == "full_time"
        else period_of(state.half, rules.words),
        "kicking": state[state.kicking].name,
        "venue": venue,
        "roof": roof,
        "roof_name": scene_of(roof, state.setting.climate, rules),
        "rules": rules,
        "words": rules.words,
        "guide": edition.guide,
        "deeds": [DEEDS[kind] for kind in (*edition.deeds, "mvps")],
        "squads": [_squad(state[side], side, so_far, awarded[side], rules) for side in SIDES],
        "kickoff": reading.event_table(rules, "kickoff", roof),
        "chaos": reading.event_table(rules, "chaos", roof),
        "weather": reading.weather_table(rules, state.setting.climate),
        "casualties": reading.casualties_by_effect(rules.casualties, rules.casualty_dice, rules),
        "lasting_injuries": reading.casualties_by_effect(rules.lasting_injuries, "d6", rules),
        "tracks": [_track(now, state, so_far, rules) for now in readings(state.levels, rules)],
        "notes": [each for notes in rulings_for(rules).values() for each in notes if each.at_table],
    }
    return render_to_string("matches/results/_leaves.html", page, request)


def _squad(bench: Bench, side: Side, so_far: Scoresheet, awarded: Awards, rules: Rules) -> Squad:
    kinds = (*match_procedures(rules).deeds, "mvps")
    # A score sheet's tally stops at the whistle.
    mvps = Counter(Mark("deed", side, serial, "mvps") for serial in awarded.mvps or ())
    tally = so_far.tally | mvps

    def line(person: Person) -> Line:
        own = (mark for mark in tally if (mark.side, mark.serial) == (side, person.serial))
        injuries = listed(term(mark.name) for mark in own if mark.what == "injury")
        return Line(
            person,
            [figure for _stat, figure in rules.words.profile(person)],
            [tally[Mark("deed", side, person.serial, kind)] for kind in kinds],
            injuries or ("" if (place := bench.place(person)) == "fit" else PLACES[place]),
        )

    raised = [_("Raising the dead")] if "raising" in bench.used else []
    return Squad(
        bench,
        [line(person) for person in bench.people],
        range(MOST_PLAYERS - len(bench.people)),
        scoresheet.induced_in_words(bench.sheet, term),
        [*map(term, bench.spent), *raised],
        tally[Mark("petty_cash", side)],
        tally[Mark("fans_won", side)] - tally[Mark("fans_lost", side)],
        rules.expenses.due(bench.sheet.value),
        awarded,
    )


def _track(now: TrackReading, state: State, so_far: Scoresheet, rules: Rules) -> TrackAhead:
    track, level = now.track, now.level
    in_play = [term(each.trait.text) for each in in_force(state, rules) if each.track == track]
    if track not in state.settled:
        cells = (cell for cell in cells_in_play(track, level, rules) if cell.level == level)
        in_play += [t.text for cell in cells for t in cell.traits if isinstance(t, Settles)]
    lines = reading.track_lines(rules, track, level + 1, level + LEVELS_AHEAD)
    added = so_far.tally[Mark("wear", name=track)]
    return TrackAhead(now, in_play, lines, track in state.lent, added)
