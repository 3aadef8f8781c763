"""Every POST of the match page. Each answers with the page as it now stands."""

from collections.abc import Callable
from functools import wraps

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.models import REASON_LENGTH, Role
from league.core.rules.cup import Value
from league.core.rules.refusal import Refusal
from league.core.web.access import POST, LeagueRequest, View, league_view
from league.rulebooks.queries import current_rules
from matches.actions.play import amending, ballots
from matches.actions.play import steps as step_actions
from matches.actions.play import undo as undo_actions
from matches.actions.play.inducements import keep_orders, takes_orders
from matches.actions.play.steps import choose_dice
from matches.actions.results import confirming
from matches.models import Match, Status
from matches.queries.log.events import MatchLog
from matches.queries.play.orders import order_fields, typed_orders
from matches.queries.play.posted import PostedFields
from matches.rules.log import steps
from matches.views.play.access import load_own_match, own_sides
from matches.views.play.replies import respond
from matches.views.play.step_forms import STEPS, aftermath_step


def _tap(do: Callable[..., MatchLog]) -> View:
    """The view that runs `do` for one who may play the match."""

    @league_view(Role.COACH, POST)
    def view(request: LeagueRequest, /, match_id: int, **path: str) -> HttpResponse:
        match, posted = load_own_match(request, match_id), PostedFields(request.POST)
        return respond(request, match, lambda act: do(request, act, match, posted, **path))

    return wraps(do)(view)


def _seen(posted: PostedFields) -> int | None:
    return posted.optional("seen", _("the last event seen"))


def _refuse_a_coach(request: LeagueRequest, match: Match, step: steps.Step) -> None:
    resumes_abandoned = isinstance(step, steps.Resume) and match.status == Status.ABANDONED
    forced = isinstance(step, steps.Whistle) and step.forced
    if (resumes_abandoned or forced) and request.role != Role.COMMISSIONER:
        raise PermissionDenied(_("Only the commissioner can resume or end an abandoned match."))


def _step_values(request: LeagueRequest) -> QueryDict:
    """One form serves several buttons, each of which adds its own values to the address."""
    values = request.POST.copy()
    values.update(request.GET)
    return values


@_tap
def take_step(
    request: LeagueRequest, act: Act, match: Match, posted: PostedFields, kind: str
) -> MatchLog:
    if kind not in STEPS:
        raise Http404
    step, typed = STEPS[kind](PostedFields(_step_values(request))), posted.flag("typed")
    _refuse_a_coach(request, match, step)
    if (number := posted.optional("amends", _("the entry"))) is not None:
        return amending.amend(act, match, number, step, typed=typed)
    another = posted.flag("another")
    return step_actions.take_step(
        act, match, step, seen=_seen(posted), typed=typed, another=another
    )


@_tap
def start(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    values = _step_values(request)
    rules = current_rules(request.league)
    # Saved by itself, so that a refusal of the start leaves the form as it was typed.
    kept = keep_orders(act, match, typed_orders(values, match, rules), values.get("teams", ""))
    # A field that this phone did not touch is as the other phone left it.
    for field in values.keys() & order_fields(match, rules):
        values[field] = kept.get(field, "")
    step, typed = STEPS["start"](PostedFields(values)), posted.flag("typed")
    return step_actions.take_step(act, match, step, seen=_seen(posted), typed=typed)


@league_view(Role.COACH, POST)
def share_orders(request: LeagueRequest, match_id: int) -> HttpResponse:
    """Sent as a coach types. The other phone's poll brings it."""
    match = load_own_match(request, match_id)
    # Not `act_of`: the form's key is that of the start, which this must not be taken to repeat.
    act = Act(request.league, request.person, timezone.now())
    try:
        typed = typed_orders(request.POST, match, current_rules(request.league))
        keep_orders(act, match, typed, request.POST.get("teams", ""))
    except Refusal:
        # The start will say what is wrong with it.
        return HttpResponse(status=422)
    return HttpResponse(status=204 if takes_orders(match) else 422)


@_tap
def dice(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    values = PostedFields(_step_values(request))
    real = values.one_of("real", _("whose dice are rolled"), ("0", "1")) == "1"
    return choose_dice(act, match, real=real, seen=values.optional("switches", _("the switch")))


@_tap
def stalling(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    values = PostedFields(_step_values(request))
    stalled = values.one_of("stalled", _("whether they stalled"), ("0", "1")) == "1"
    seen = values.optional("switches", _("the switch"))
    return ballots.note_stalling(act, match, values.side(), stalled=stalled, seen=seen)


@_tap
def nominees(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    return ballots.name_nominees(act, match, aftermath_step(posted))


@_tap
def mistakes(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    return step_actions.roll_mistakes_before(act, match, PostedFields(_step_values(request)).side())


def _answer_value(posted: PostedFields) -> Value | None:
    drawn = tuple(value[:20] for value in posted.data.getlist("drawn"))
    if posted.flag("rest"):
        # Those who were ticked stand, and the places left are drawn.
        return (*drawn, "") if drawn else None
    if posted.flag("roll"):
        return posted.number("roll", _("the roll"))
    if posted.flag("choice"):
        return posted.text("choice", _("the choice"))
    return drawn or None


@_tap
def answer(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    question, rest = posted.text("question", _("the question")), posted.flag("rest")
    value = _answer_value(posted)
    return step_actions.answer(act, match, question, value, roll_rest=rest, seen=_seen(posted))


@_tap
def undo(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    revision = posted.optional("revision", _("the revision"))
    if posted.flag("last_die"):
        return undo_actions.undo_last_die(act, match, revision=revision)
    by_coach = request.role != Role.COMMISSIONER
    return undo_actions.undo(act, match, seen=_seen(posted), revision=revision, by_coach=by_coach)


@_tap
def strike_off(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    return amending.strike_off(act, match, posted.number("event", _("the entry")))


@_tap
def draw_again(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    number, victim = (
        posted.number("event", _("the kick-off")),
        posted.person("player", _("the victim")),
    )
    return amending.draw_again(act, match, number, *victim, typed=posted.flag("typed"))


@_tap
def confirm(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    return confirming.confirm_result(act, match, own_sides(request, match), seen=_seen(posted))


@_tap
def dispute(request: LeagueRequest, act: Act, match: Match, posted: PostedFields) -> MatchLog:
    return confirming.dispute_result(
        act, match, posted.text("reason", _("the reason"), REASON_LENGTH)
    )
