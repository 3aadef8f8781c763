"""The forms that slide up over the match page. The poll never touches one, so nothing is lost."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache

from league.core.models import Role
from league.core.web.access import LeagueRequest, league_view
from league.core.web.addresses import public_address
from league.core.web.loading import whole_number
from league.rulebooks.rules.base import INJURY_CAUSES
from league.rulebooks.rules.book import Rules
from matches.actions.play.amending import ON_THE_SHEET, awards_touchdowns, redrawable
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.rules.editions import match_procedures
from matches.rules.log import steps
from matches.rules.log.deeds import DEEDS
from matches.rules.log.state import PLACES, TURNS, State
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.play.clock import scoring_turns
from matches.rules.play.spending import spendables
from matches.rules.sides import SIDES, Side, other
from matches.views.play.access import load_match, load_own_match, own_sides

Page = dict[str, Any]
# These have buttons of their own.
_COMMON_DEEDS = ("completions", "touchdowns", "casualties")


def _rarer_deeds(state: State, rules: Rules) -> dict[str, str]:
    """The edition's, and any that a prayer rewards."""
    prayed = (deed for deed in DEEDS if any(deed in state[side].rewarded for side in SIDES))
    deeds = (
        deed for deed in (*match_procedures(rules).deeds, *prayed) if deed not in _COMMON_DEEDS
    )
    return {deed: DEEDS[deed].label for deed in deeds}


def _injuries(state: State, rules: Rules) -> Page:
    rows = rules.casualties
    if state.setting.is_harmless and rules.words.has("harmless_friendlies"):
        rows = rows[:1]
    final = [row for row in rows if not row.lasting]
    everyone = (person for side in SIDES for person in state[side].people)
    return {
        "causes": INJURY_CAUSES.items(),
        "common": [row for row in final if len(row.rolls) > 1],
        "serious": [row for row in final if len(row.rolls) == 1],
        "lasting": next((row for row in rows if row.lasting), None),
        "lasting_injuries": [
            (row, row.loses and rules.words.stat(row.loses)) for row in rules.lasting_injuries
        ],
        "may_regenerate": rules.words.has("regeneration_first")
        and any(person.has("Regeneration") for person in everyone),
    }


def _ballots(match: Match, state: State, rules: Rules) -> Page:
    if not rules.words.has("mvp_nominees"):
        raise Http404

    def six(side: Side) -> Sequence[int]:
        usual = match_procedures(rules).nominees(state[side])
        return match.ballot(side).nominees or [person.serial for person in usual]

    ballots = [
        (side, state[side], [p for p in state[side].people if p.role != "star"], six(side))
        for side in SIDES
        if not state.pays_for_conceding(side)
    ]
    return {"ballots": ballots}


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
            titles = {
                "completions": _("Completion"),
                "touchdowns": _("A touchdown left off the sheet"),
            }
            titles |= _rarer_deeds(state, log.rules)
            deed = deed if deed in titles else "completions"
            return {"deed": deed, "title": titles[deed]}
        case "injury":
            return _injuries(state, log.rules)
        case "aftermath":
            return _ballots(log.match, state, log.rules)
        case "line_up":
            bench = state[side]
            picked = bench.on_pitch if state.phase == "drive" else bench.next_line_up
            return {"side": side, "bench": bench, "people": bench.placed("fit"), "picked": picked}
        case "spend":
            wanted = query.get("name", "")
            if isinstance(old, steps.Spend):
                side, wanted = old.side, old.name
            left = {thing.name: thing for thing in spendables(state[side], log.rules)}
            return {"side": side, "bench": state[side], "thing": left.get(wanted)}
        case "sheet":
            entries = [each for each in log.standing if isinstance(each.record.step, ON_THE_SHEET)]
            conceded = next((e for e in log.standing if awards_touchdowns(e.record)), None)
            return {"entries": entries[::-1], "concession": conceded}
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
        "rules": log.rules,
        "sides": own_sides(request, log.match),
        "words": log.rules.words,
        "guide": match_procedures(log.rules).guide,
        "rarer_deeds": _rarer_deeds(state, log.rules).items(),
        "teams": [(side, state[side], state[side].still_in(state[side].people)) for side in SIDES],
    }
    return render(request, f"matches/play/forms/{name}.html", shared | page)


@never_cache
@league_view(Role.COACH)
def form(request: LeagueRequest, match_id: int, name: str) -> HttpResponse:
    """An entry form. With `?amends=N` it shows that entry, and the teams as they then were."""
    log = MatchLog(request.league, load_own_match(request, match_id))
    state, old, number = log.state, None, whole_number(request.GET.get("amends"))
    if number in log.stands and number is not None:
        event = log.events[number - 1]
        state, old = log.state_before(event), event.record.step
    page = {"old": old, "amends": number, **_choices(name, log, state, request.GET, old)}
    return _show(request, log, state, name, page)


def _staff(sheet: TeamSheet) -> list[str]:
    cheerleaders, assistants, ex_pros = (
        sheet.cheerleaders,
        sheet.assistant_coaches,
        sheet.ex_pro_coaches,
    )
    staff = [
        ngettext("%(count)s cheerleader", "%(count)s cheerleaders", cheerleaders)
        % {"count": cheerleaders},
        ngettext("%(count)s assistant coach", "%(count)s assistant coaches", assistants)
        % {"count": assistants},
        ngettext("%(count)s ex-pro coach", "%(count)s ex-pro coaches", ex_pros)
        % {"count": ex_pros},
    ]
    return [*staff, _("an apothecary")] if sheet.apothecary else staff


@never_cache
@league_view()
def rosters(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = MatchLog(request.league, load_match(request, match_id))

    words, special_rules = log.rules.words, {s.name: s.special_rule for s in log.rules.stars}

    def listing(side: Side) -> list[dict[str, object]]:
        bench, drive = log.state[side], log.state.phase == "drive"
        fielded = [p for p in bench.placed("fit") if not drive or p.serial in bench.on_pitch]
        return [
            {
                "person": person,
                "place": "" if person in fielded else PLACES[bench.place(person)],
                "profile": words.profile(person),
                "special_rule": person.role == "star" and special_rules.get(person.name),
            }
            for person in bench.people
        ]

    page = {
        "rosters": [
            (log.state[side], listing(side), _staff(log.state[side].sheet)) for side in SIDES
        ]
    }
    return _show(request, log, log.state, "rosters", page)


@league_view()
def share(request: LeagueRequest, match_id: int) -> HttpResponse:
    log = MatchLog(request.league, load_match(request, match_id))
    address = public_address(request, request.league.page("match", match_id))
    return _show(request, log, log.state, "share", {"address": address})
