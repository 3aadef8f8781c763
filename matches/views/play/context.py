"""Everything that the match page shows, for whichever phase the match is in."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.models import Role
from league.core.rules.cup import Option, Question
from league.core.rules.dice import parse_dice
from league.core.rules.translation import Translated
from league.core.web.access import LeagueRequest
from league.rulebooks.rules.base import ROOFS
from league.rulebooks.rules.editions import Words
from matches.actions.play.amending import redrawable
from matches.models import Status
from matches.models.fixtures import period_of
from matches.queries.log.events import Logged, MatchLog
from matches.queries.season.playable import takes_late_result, why_not_for_coaches
from matches.rules.log.flow import Started
from matches.rules.log.records import Pending, Record
from matches.rules.log.state import PLACES, TURNS, State
from matches.rules.log.team_sheets import Person
from matches.rules.play.applies_now import applies_now, standing_rules
from matches.rules.play.clock import needs_overtime, next_turn
from matches.rules.play.table import as_options
from matches.rules.sides import SIDES, Side
from matches.views.play.access import own_sides
from matches.views.play.before import before_the_start
from matches.views.play.inducements import hired_in_play
from matches.views.play.report import after_the_whistle
from pitches.rules.levels import readings
from pitches.rules.scenes import scene_of

# More totals than this are typed into a field, not picked from a keypad.
_MOST_KEYS = 64
_SOURCES = Translated(
    {
        "rolled": gettext_noop("rolled"),
        "typed": gettext_noop("typed"),
        "chosen": gettext_noop("chosen"),
    }
)


def match_context(request: LeagueRequest, log: MatchLog) -> dict[str, Any]:
    match, state, pending = log.match, log.state, log.pending
    sides = own_sides(request, match)
    is_coach = bool(sides) and request.role != Role.COMMISSIONER
    page: dict[str, Any] = {
        "match": match,
        "state": state,
        "rules": log.rules,
        "words": log.rules.words,
        "stage": match.billing if match.is_drawn else match.get_stage_display(),
        "plays": bool(sides) and not (is_coach and why_not_for_coaches(match)),
        "pending": pending,
        "keys": _keypad(pending.question) if pending and pending.question else (),
        "latest": [(event.record, _replaced_by(event.record, log)) for event in log.last_step],
        "playing": bool(sides) and match.status == Status.LIVE,
    }
    if state.phase == "before":
        coached = [side for side in sides if match.team(side).coach_id == request.user.pk]
        reader = coached[0] if len(coached) == 1 else None
        page |= before_the_start(log, reader) | {"voided": log.correction_to_take_back}
        page["takes_result"] = page["takes_result"] or (
            bool(sides) and takes_late_result(request.person, match)
        )
        page["starts"] = page["plays"] and not page["why_no_start"]
        # A prayer asks for a player before the log has any.
        players = [person for form, _ in page["camps"] for person in form.sheet.people]
        return page | {"options": _options(pending, players)}
    page |= {
        "options": _options(pending, [person for side in SIDES for person in state[side].people]),
        "names": {side: state[side].name for side in SIDES},
        "teams": [(side, state[side]) for side in SIDES],
        "roof": ROOFS[state.setting.roof],
        "scene": scene_of(state.setting.roof, state.setting.climate, log.rules),
        "clock": _clock(state, log.rules.words),
        "readings": readings(state.levels, log.rules),
    }
    return page | (after_the_whistle(log, sides) if state.phase == "over" else _in_play(log))


def _keypad(question: Question) -> tuple[int, ...]:
    totals = parse_dice(question.dice).totals if question.kind == "roll" else ()
    if question.dice == "d68":
        # In six columns, one for each first digit: eight would not fit a phone.
        return tuple(sorted(totals, key=lambda total: total % 10))
    return totals if len(totals) <= _MOST_KEYS else ()


def _options(pending: Pending | None, everyone: list[Person]) -> list[tuple[Option, Person | None]]:
    """The open question's options, each with the player whom it stands for, if any."""
    if not (pending and pending.question):
        return []
    people = dict(zip(as_options(everyone), everyone, strict=True))
    return [(option, people.get(option)) for option in pending.question.options]


def _replaced_by(record: Record, log: MatchLog) -> Record | None:
    undone = (log.events[number - 1].record for number in record.undoes)
    return next((old for old in undone if old.kind == record.kind), None)


def _clock(state: State, words: Words) -> str:
    if state.phase == "over":
        return _("Finished")
    if state.suspended:
        return _("Adjourned") if state.suspended == "adjourned" else _("Abandoned")
    if state.phase == "full_time":
        return _("Full time")
    return period_of(state.half, words)


def _in_play(log: MatchLog) -> dict[str, Any]:
    state, step = log.state, log.last_step
    before = log.state_before(step[0]) if step and not step[0].has(Started) else None
    return {
        "kicking": state[state.kicking].name,
        "receiving": state[state.receiving].name,
        "panel": applies_now(state, log.rules, before),
        "standing_rules": standing_rules(state, log.rules),
        "next_turn": next_turn(state),
        "needs_overtime": needs_overtime(state),
        "shoot_out": state.setting.knockout and state.score.home == state.score.away,
        "run_out": state.markers.home == state.markers.away == TURNS,
        "can_redraw": redrawable(log) is not None,
        "dugouts": [(state[side], _dugout(state, side)) for side in SIDES],
    } | hired_in_play(state, log.rules)


def _dugout(state: State, side: Side) -> list[tuple[str, str]]:
    bench = state[side]
    line_up = bench.on_pitch if state.phase == "drive" else bench.next_line_up
    groups: dict[str, list[str]] = {place: [] for place in PLACES}
    for person in (*bench.people, *bench.staff):
        place = bench.place(person)
        if person.serial not in line_up and not (person.is_staff and place == "fit"):
            groups[place].append(person.label)
    fielded = _("On the pitch") if state.phase == "drive" else _("To set up")
    fielded_names = ", ".join(p.label for p in bench.people if p.serial in line_up)
    return [
        (f"{fielded} ({len(line_up)})", fielded_names or _("Nobody")),
        *((label, ", ".join(groups[place])) for place, label in PLACES.items() if groups[place]),
    ]


def log_context(log: MatchLog, have: int | None = None) -> dict[str, Any]:
    """The log for a page that has its events up to `have`: only the new ones, if that is enough."""
    new = log.events[have:] if have is not None and 0 < have <= len(log.events) else log.events
    over = log.match.status == Status.PLAYED
    whole = over or len(new) == len(log.events) or any(event.record.undoes for event in new)
    events = log.events if whole else new
    if over:
        events = sorted(
            events, key=lambda event: (event.record.place or event.number, event.number)
        )
    return {
        "log_is_whole": whole,
        "log_entries": [_entry(log, event) for event in (events if over else reversed(events))],
    }


def _entry(log: MatchLog, event: Logged) -> dict[str, Any]:
    record, stands = event.record, event.number in log.stands
    return {
        "event": event,
        "record": record,
        "at": event.effective_at if record.on_phone else event.recorded_at,
        "stands": stands and record.kind != "dropped",
        "amends": record.place is not None,
        "answers": [(answer, _SOURCES[answer.source]) for answer in record.answers],
        "by_hand": any(answer.source == "typed" for answer in record.answers),
    }
