"""Two coaches agree to play: one proposes a time or a challenge, and the other answers."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.log.events import save_match
from matches.actions.season.calling_off import call_off
from matches.models import Match, Stage, Status
from matches.queries.season.meetings import Meetings
from matches.queries.season.nights import day_and_time, still_to_come
from matches.queries.season.playable import is_commissioner, why_cannot_meet, why_over

FURTHEST_AHEAD = timedelta(days=366)


def own_team(act: Act, match: Match) -> Team | None:
    """The author's team, if the other has a coach to ask. Otherwise the author decides alone."""
    for team, other in ((match.home, match.away), (match.away, match.home)):
        if act.author and team.coach_id == act.author.pk != other.coach_id and other.coach_id:
            return team
    return None


def refuse_if_capped(match: Match) -> None:
    season = match.season
    if match.stage == Stage.LEAGUE and (season.most_games or season.most_meetings):
        met = Meetings(season, (match.home_id, match.away_id))
        if why := met.why_capped(match.home, match.away):
            raise Refusal(why)


def _refuse_unless_to_play(match: Match) -> None:
    if match.status == Status.CANCELLED:
        raise Refusal("%(match)s was called off.", match=match)
    if match.status != Status.SCHEDULED:
        raise Refusal("%(match)s has already been started or played.", match=match)
    if why := why_cannot_meet(match):
        raise Refusal(why)


def _in_words(act: Act, moment: datetime) -> str:
    return day_and_time(moment.astimezone(act.league.zone))


@action
def propose_date(act: Act, match: Match, when: datetime) -> None:
    """It replaces any other proposal. A date already agreed holds until this is accepted."""
    _refuse_unless_to_play(match)
    if not still_to_come(when, act.at, act.league.zone):
        raise Refusal("That day has passed.")
    if when > act.at + FURTHEST_AHEAD:
        raise Refusal("That is more than a year away. Check the year.")
    team = own_team(act, match)
    both_want_it = team and team.pk != match.proposer_id and when == match.proposed_for
    if team is None or both_want_it:
        _agree(act, match, when)
    elif when == match.agreed_for:
        words = _("%(match)s stays on %(when)s") % {"match": match, "when": _in_words(act, when)}
        act.cause(CauseKind.FIXTURE, words)
        save_match(match, proposer=None, proposed_for=None)
    else:
        words = _("%(match)s. %(team)s propose %(when)s") % {
            "match": match,
            "team": team,
            "when": _in_words(act, when),
        }
        act.cause(CauseKind.FIXTURE, words)
        save_match(match, proposer=team, proposed_for=when)


@action
def accept_proposal(act: Act, match: Match) -> None:
    _refuse_unless_to_play(match)
    if match.proposer_id is None:
        raise Refusal("Nothing is waiting for an answer.")
    if own_team(act, match) == match.proposer and not is_commissioner(act.author, match):
        raise Refusal("It is your own proposal. The other coach accepts it.")
    when = still_to_come(match.proposed_for, act.at, act.league.zone)
    if not (when or match.is_challenge):
        raise Refusal("That day has passed. Propose another.")
    _agree(act, match, when)


def _agree(act: Act, match: Match, when: datetime | None) -> None:
    if match.is_challenge:
        refuse_if_capped(match)
    if when:
        words = _("%(match)s is agreed for %(when)s") % {
            "match": match,
            "when": _in_words(act, when),
        }
    else:
        words = _("%(match)s is agreed") % {"match": match}
    act.cause(CauseKind.FIXTURE, words)
    save_match(match, agreed_for=when, proposer=None, proposed_for=None, is_challenge=False)


@action
def decline_proposal(act: Act, match: Match) -> None:
    """Decline the other coach's proposal, or withdraw one's own. A challenge is then called off."""
    if match.status != Status.SCHEDULED or match.proposer_id is None:
        raise Refusal("Nothing is waiting for an answer.")
    if why := why_over(match):
        raise Refusal(why)
    withdrawn = own_team(act, match) == match.proposer
    if match.is_challenge:
        reason = _("The challenge was withdrawn") if withdrawn else _("The challenge was declined")
        call_off(act, [match], reason)
    else:
        words = (
            _("The proposed date is withdrawn") if withdrawn else _("The proposed date is declined")
        )
        act.cause(CauseKind.FIXTURE, f"{match}. {words}")
        save_match(match, proposer=None, proposed_for=None)


@action
def drop_date(act: Act, match: Match) -> None:
    """Either coach can, alone: one who cannot come needs no leave to say so."""
    _refuse_unless_to_play(match)
    if match.agreed_for:
        when = _in_words(act, match.agreed_for)
        act.cause(
            CauseKind.FIXTURE,
            _("%(match)s is no longer on %(when)s") % {"match": match, "when": when},
        )
        save_match(match, agreed_for=None)
