"""Turning what a phone posted into a step. The rules decide whether the step is legal."""

from collections.abc import Callable
from typing import Any, get_args

from django.utils.translation import gettext as _

from league.rulebooks.rules.base import INJURY_CAUSES
from matches.queries.play.orders import order_of
from matches.queries.play.posted import PostedFields
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.sides import SIDES, Side, by_side, other


def _start(posted: PostedFields) -> steps.Step:
    venue: Any = posted.one_of("venue", _("the ground"), ("due", "next", "borrowed"), "due")
    orders = by_side(lambda side: order_of(posted, side))
    return steps.Start(posted.kicking(), orders, venue, gate=not posted.flag("skip_gate"))


def _touchdown(posted: PostedFields) -> steps.Step:
    theirs = posted.flag("their_turn")
    turn = posted.number("their_turn" if theirs else "turn", _("the turn"))
    return steps.Touchdown(posted.side(), turn, posted.optional("scorer", _("the scorer")), theirs)


def _feat(posted: PostedFields) -> steps.Step:
    deed: Any = posted.one_of("deed", _("the action"), get_args(steps.FeatKind))
    if deed == "touchdowns" and posted.data.get("player") in SIDES:
        return steps.Feat(posted.side("player"), deed)
    side, player = posted.person("player", _("the player"))
    return steps.Feat(side, deed, player)


def _injury(posted: PostedFields) -> steps.Step:
    side, victim = posted.person("victim", _("who was hurt"))
    cause = posted.one_of("cause", _("the cause"), tuple(INJURY_CAUSES), "block")
    by = posted.optional(f"by_{other(side)}", _("who did it"))
    if (roll := posted.optional("roll", _("the casualty roll"))) is not None:
        lasting = posted.optional("lasting", _("the roll for the lasting injury"))
        return steps.Injury(side, victim, "casualty", cause, by, roll, lasting)
    outcome = posted.one_of("outcome", _("the result"), get_args(steps.InjuryOutcome))
    return steps.Injury(side, victim, outcome, cause, by)


def aftermath_step(posted: PostedFields) -> steps.Aftermath:
    def awards(side: Side) -> Awards:
        nominees = posted.numbers(f"nominees_{side}", _("a player"))
        # A six that this phone left alone must not replace what the other has picked since.
        if set(nominees) == set(posted.numbers(f"shown_{side}", _("a player"))):
            nominees = ()
        # A log that 1.1.0 left waiting on a phone has the stalling in this step.
        return Awards(nominees=nominees, stalled=side in posted.data.getlist("stalled"))

    return steps.Aftermath(given=by_side(awards))


def _markers(posted: PostedFields) -> steps.Step:
    return steps.SetMarkers(by_side(lambda side: posted.number(side, _("a turn marker"))))


def _suspend(posted: PostedFields) -> steps.Step:
    how: Any = posted.one_of("how", _("how the match stops"), ("adjourned", "abandoned"))
    return steps.Suspend(how)


STEPS: dict[str, Callable[[PostedFields], steps.Step]] = {
    "weather": lambda posted: steps.RollWeather(),
    "start": _start,
    "kickoff": lambda posted: steps.KickOff(),
    "prepare": lambda posted: steps.Prepare(),
    "touchdown": _touchdown,
    "walkover": lambda posted: steps.Walkover(posted.side()),
    "end_half": lambda posted: steps.EndHalf(),
    "overtime": lambda posted: steps.Overtime(posted.kicking()),
    "whistle": lambda posted: steps.Whistle(posted.flag("forced"), posted.flag("declines_gift")),
    "concede": lambda posted: steps.Concede(
        posted.side(), posted.flag("too_few"), posted.flag("declines_gift")
    ),
    "suspend": _suspend,
    "resume": lambda posted: steps.Resume(),
    "aftermath": aftermath_step,
    "feat": _feat,
    "injury": _injury,
    "send_off": lambda posted: steps.SendOff(*posted.person("player", _("the player"))),
    "spend_reroll": lambda posted: steps.SpendReroll(posted.side()),
    "set_markers": _markers,
    "set_line_up": lambda posted: steps.SetLineUp(
        posted.side(), posted.numbers("players", _("the players"))
    ),
    "draw_card": lambda posted: steps.DrawCard(posted.side()),
    "spend": lambda posted: steps.Spend(
        posted.side(),
        posted.text("name", _("the inducement"), 100),
        posted.text("called", _("its name")),
    ),
    "recall": lambda posted: steps.Recall(*posted.person("player", _("the player"))),
}
