"""Choosing between a phone's log and what the league has."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.offline.actions.counting import count
from league.offline.models import LogStatus, PhoneLog
from league.offline.queries import is_gone, other_fixtures, recorded_elsewhere, why_not_for_a_coach
from league.offline.replay import Replay
from matches.actions.season.fixtures import arrange_match
from matches.models import Match, Stage, Status
from matches.queries.log.events import MatchLog
from matches.queries.season.playable import is_commissioner
from matches.queries.season.seasons import newest_first


def _note(act: Act, kept: PhoneLog, words: str) -> None:
    if kept.standing == LogStatus.COUNTED:
        raise Refusal("The phone’s log has been counted already.")
    act.cause(CauseKind.FIXTURE, words % {"match": kept.title})


def why_only_the_commissioner(act: Act, kept: PhoneLog, played: Replay, match: Match) -> str:
    """Coaches may replace what they could undo. It is a message for a `Refusal`."""
    if match.status == Status.CANCELLED:
        return gettext_noop("The fixture was called off. Only a commissioner can put it back.")
    log = MatchLog(act.league, match)
    if any(event.record.reason for event in recorded_elsewhere(kept, played.kit, log)):
        return gettext_noop(
            "A commissioner has ruled on the match, so only a commissioner can replace that."
        )
    return why_not_for_a_coach(kept, played, log, act.at)


@action
def count_in_its_fixture(act: Act, kept: PhoneLog, played: Replay) -> None:
    _note(act, kept, _("%(match)s: the log on a phone is chosen"))
    match = kept.match
    if match is None or {match.home_id, match.away_id} != set(played.kit.teams):
        raise Refusal("Its fixture is gone.")
    if match.status == Status.CANCELLED and match.is_drawn:
        raise Refusal("Its fixture no longer has a place in the draw. Count it as another match.")
    why = why_only_the_commissioner(act, kept, played, match)
    if why and not is_commissioner(act.author, match):
        raise Refusal(why)
    count(act, kept, played, match)


@action
def count_elsewhere(
    act: Act, kept: PhoneLog, played: Replay, fixture: int | None, *, by_coach: bool
) -> None:
    """Count the log in another fixture of the two teams, or with None in a new one."""
    _note(act, kept, _("%(match)s: the log on a phone is counted in another fixture"))
    if not is_gone(kept.match, played.kit):
        raise Refusal("Its own fixture is still there.")
    season, was = newest_first(act.league).first(), played.log.match
    if not (season and kept.home and kept.away):
        raise Refusal("One of its teams, or every season, has been removed from the league.")
    if fixture is None:
        stage = Stage.LEAGUE if was.stage == Stage.LEAGUE else Stage.FRIENDLY
        teams = kept.home, kept.away
        match = arrange_match(
            act, season, *teams, stage=stage, by_coach=by_coach, counts=was.counts
        )
    elif found := other_fixtures(kept, act.league, was).filter(pk=fixture).first():
        match = found
    else:
        raise Refusal("That fixture can no longer be played.")
    why = why_not_for_a_coach(kept, played, MatchLog(act.league, match), act.at)
    if why and by_coach:
        raise Refusal(why)
    count(act, kept, played, match)


@action
def set_aside(act: Act, kept: PhoneLog) -> None:
    """It can still be read, and chosen after all."""
    by_another = kept.recorder_id is not None and act.author != kept.recorder
    standing = LogStatus.OVERRULED if by_another else LogStatus.SET_ASIDE
    if kept.standing not in (standing, LogStatus.SET_ASIDE):
        _note(act, kept, _("%(match)s: the log on a phone is set aside"))
        kept.standing, kept.why = standing, _("The commissioner set it aside.")
        if act.author:
            kept.why = _("%(name)s set it aside.") % {"name": act.author}
        kept.save()
