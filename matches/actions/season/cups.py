"""Keeping a cup's fixtures in step with its results, as those of the play-offs are."""

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from matches.actions.season.own_pitches import own_pitches
from matches.actions.season.playoffs import advance, follow_results
from matches.models import Competition, Match
from matches.queries.season.competitions import contest_of


def advance_bracket(act: Act, match: Match) -> None:
    """Called by whatever changes the result of a tie."""
    if not match.competition_id:
        advance(act, match.season_id)
    # A phone with no signal has no draw. The bracket moves when its log reaches the server.
    elif cup := Competition.objects.filter(entrants__competition=match.competition_id).first():
        advance_cup(act, cup)


def advance_cup(act: Act, cup: Competition) -> None:
    if bracket := contest_of(cup).bracket:
        (ground,) = own_pitches(act, cup, 1)
        follow_results(act, bracket, ground)


@action
def let_cup_stand(act: Act, cup: Competition, reason: str) -> None:
    """Accept the ties as they were played, although earlier results have since changed."""
    bracket = contest_of(cup).bracket
    if bracket is None or not bracket.at_odds:
        raise Refusal("The bracket agrees with the results, so there is nothing to settle.")
    act.cause(
        CauseKind.COMPETITION,
        _("%(competition)s stands as it is: %(reason)s") % {"competition": cup, "reason": reason},
    )
    cup.allowed += [[tie.number, *tie.due] for tie in bracket.at_odds]
    cup.save(update_fields=["allowed"])
