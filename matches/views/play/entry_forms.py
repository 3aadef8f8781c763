"""The forms that slide up over the match page. The poll never touches one, so nothing is lost."""

from typing import Any

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import render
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
_FEATS = {
    "completions": "Completion",
    "interceptions": "Interception",
    "touchdowns": "A touchdown left off the sheet",
}


def _choices(name: str, log: MatchLog, state: State, query: QueryDict, old: object) -> Page:
    """What the form of this name offers. `old` is the step that it amends, if any."""
    side: Side = "away" if query.get("side") == "away" else "home"
    match name:
        case "touchdown":
            side = old.side if isinstance(old, steps.Touchdown) else side
            return {
                "side": side,
                "bench": state[side],
                "people": state[side].still_in(state[side].people),
                "opponent": state[other(side)].name,
                "turns": scoring_turns(state, side),
                "their_turns": scoring_turns(state, other(side)),
            }
        case "feat":
            deed = old.deed if isinstance(old, steps.Feat) else query.get("deed", "")
            deed = deed if deed in _FEATS else "completions"
            return {"deed": deed, "title": _FEATS[deed]}
        case "injury":
            return {
                "causes": INJURY_CAUSES.items(),
                "common": [row for row in log.rules.casualties if len(row.rolls) > 1],
                "serious": [row for row in log.rules.casualties if len(row.rolls) == 1],
            }
        case "line_up":
            bench = state[side]
            picked = bench.on_pitch if state.phase == "drive" else bench.next_line_up
            return {"side": side, "bench": bench, "people": bench.placed("fit"), "picked": picked}
        case "sheet":
            entries = [each for each in log.standing if isinstance(each.record.step, ON_THE_SHEET)]
            return {"entries": entries[::-1]}
        case "redraw":
            event, hits = redrawable(log) or (None, [])
            victims = [(h.side, state[h.side].name, state[h.side].find(h.serial)) for h in hits]
            return {"event": event, "victims": victims}
        case "undo":
            return {"pending": log.pending, "latest": [each.record for each in log.last_step]}
        case "send_off" | "markers" | "more" | "concede" | "stop" | "dispute":
            return {"markers": range(TURNS + 1)}
    raise Http404


def _show(
    request: LeagueRequest, log: MatchLog, state: State, name: str, page: Page
) -> HttpResponse:
    frame = "_frame" if request.htmx else "page"
    shared = {
        "frame": f"matches/play/forms/{frame}.html",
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
    state, old, number = log.state, None, whole_number(request.GET.get("amends"))
    if number in log.stands and number is not None:
        event = log.events[number - 1]
        state, old = log.state_before(event), event.record.step
    page = {"old": old, "amends": number, **_choices(name, log, state, request.GET, old)}
    return _show(request, log, state, name, page)


@never_cache
@league_view()
def rosters(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = MatchLog(request.league, load_match(request, match_id))

    def listing(side: Side) -> list[tuple[object, str]]:
        bench, drive = log.state[side], log.state.phase == "drive"
        fielded = [p for p in bench.placed("fit") if not drive or p.serial in bench.on_pitch]
        return [(p, "" if p in fielded else PLACES[bench.place(p)]) for p in bench.people]

    page = {"rosters": [(log.state[side], listing(side)) for side in SIDES]}
    return _show(request, log, log.state, "rosters", page)


@league_view()
def share(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = MatchLog(request.league, load_match(request, match_id))
    address = public_address(request, request.league.page("match", match_id))
    return _show(request, log, log.state, "share", {"address": address})
