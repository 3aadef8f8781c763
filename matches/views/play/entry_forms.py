"""The forms that slide up over the match page. The poll never touches one, so nothing is lost."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from league.core.models import Role
from league.core.web import LeagueRequest, league_view, public_address, whole_number
from league.rulebooks.rules.base import INJURY_CAUSES
from matches.actions.play.amending import ON_THE_SHEET, redrawable
from matches.queries.log.events import MatchLog
from matches.rules.log import steps
from matches.rules.log.state import PLACES, TURNS, State
from matches.rules.play.clock import scoring_turns
from matches.rules.sides import SIDES, Side, other
from matches.views.play.access import load_match, load_own_match

Page = dict[str, Any]


def _side(query: QueryDict) -> Side:
    return "away" if query.get("side") == "away" else "home"


def _touchdown(log: MatchLog, state: State, query: QueryDict, old: steps.Step | None) -> Page:
    side = old.side if isinstance(old, steps.Touchdown) else _side(query)
    bench = state[side]
    return {
        "side": side,
        "bench": bench,
        "people": bench.still_in(bench.people),
        "opponent": state[other(side)].name,
        "turns": scoring_turns(state, side),
        "their_turns": scoring_turns(state, other(side)),
    }


def _feat(log: MatchLog, state: State, query: QueryDict, old: steps.Step | None) -> Page:
    deed = old.deed if isinstance(old, steps.Feat) else query.get("deed")
    titles = {"interceptions": "Interception", "touchdowns": "A touchdown left off the sheet"}
    return {
        "deed": deed if deed in titles else "completions",
        "title": titles.get(deed or "", "Completion"),
    }


def _injury(log: MatchLog, state: State, query: QueryDict, old: steps.Step | None) -> Page:
    rows = log.rules.casualties
    return {
        "causes": INJURY_CAUSES.items(),
        "common": [row for row in rows if len(row.rolls) > 1],
        "serious": [row for row in rows if len(row.rolls) == 1],
    }


def _line_up(log: MatchLog, state: State, query: QueryDict, old: steps.Step | None) -> Page:
    bench = state[_side(query)]
    picked = bench.on_pitch if state.phase == "drive" else bench.next_line_up
    return {"side": _side(query), "bench": bench, "people": bench.placed("fit"), "picked": picked}


def _sheet(log: MatchLog, state: State, query: QueryDict, old: steps.Step | None) -> Page:
    entries = [event for event in log.standing if isinstance(event.record.step, ON_THE_SHEET)]
    return {"entries": entries[::-1]}


def _redraw(log: MatchLog, state: State, query: QueryDict, old: steps.Step | None) -> Page:
    event, hits = redrawable(log) or (None, [])
    victims = [(hit.side, state[hit.side].name, state[hit.side].find(hit.serial)) for hit in hits]
    return {"event": event, "victims": victims}


def _undo(log: MatchLog, state: State, query: QueryDict, old: steps.Step | None) -> Page:
    return {"pending": log.pending, "latest": [event.record for event in log.last_step]}


def _plain(log: MatchLog, state: State, query: QueryDict, old: steps.Step | None) -> Page:
    return {"markers": range(TURNS + 1)}


_FORMS: dict[str, Callable[[MatchLog, State, QueryDict, steps.Step | None], Page]] = {
    "touchdown": _touchdown,
    "feat": _feat,
    "injury": _injury,
    "line_up": _line_up,
    "sheet": _sheet,
    "redraw": _redraw,
    "undo": _undo,
    **dict.fromkeys(("send_off", "markers", "more", "concede", "stop", "dispute"), _plain),
}


def _show(
    request: LeagueRequest, log: MatchLog, state: State, name: str, page: Page
) -> HttpResponse:
    shared = {
        "frame": "matches/play/forms/_frame.html"
        if request.htmx
        else "matches/play/forms/page.html",
        "match": log.match,
        "state": state,
        "teams": [(side, state[side], state[side].still_in(state[side].people)) for side in SIDES],
    }
    return render(request, f"matches/play/forms/{name}.html", shared | page)


@never_cache
@league_view(Role.COACH)
def form(request: LeagueRequest, match_id: int, name: str) -> HttpResponse:
    """With `?amends=N` it shows that entry, and the teams as they were at the time."""
    log = MatchLog(request.league, load_own_match(request, match_id))
    if name not in _FORMS:
        raise Http404
    state, old, number = log.state, None, whole_number(request.GET.get("amends"))
    if number in log.stands and number is not None:
        event = log.events[number - 1]
        state, old = log.state_before(event), event.record.step
    page = {"old": old, "amends": number, **_FORMS[name](log, state, request.GET, old)}
    return _show(request, log, state, name, page)


@never_cache
@league_view()
def rosters(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = MatchLog(request.league, load_match(request, match_id))

    def listing(side: Side) -> list[tuple[object, str]]:
        bench, drive = log.state[side], log.state.phase == "drive"
        return [
            (
                person,
                PLACES[bench.place(person)]
                if bench.place(person) != "fit" or (drive and person.serial not in bench.on_pitch)
                else "",
            )
            for person in bench.people
        ]

    page = {"rosters": [(log.state[side], listing(side)) for side in SIDES]}
    return _show(request, log, log.state, "rosters", page)


@league_view()
def share(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = MatchLog(request.league, load_match(request, match_id))
    address = public_address(request, reverse("match", args=[request.league.slug, match_id]))
    return _show(request, log, log.state, "share", {"address": address})
