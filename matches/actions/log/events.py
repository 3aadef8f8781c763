"""The one way in which a match changes: an event is appended, and everything follows from it."""

from datetime import datetime

from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act, AlreadyDone
from league.core.ledger import set_standing
from league.core.models import Cause
from league.core.models.leagues import save_fields
from league.core.rules.refusal import Refusal
from league.core.rules.times import A_MOMENT
from league.teams.actions.signing import refuse_if_playing
from league.teams.models import Team
from matches.actions.log.ledger_rows import (
    ON_THE_GROUND,
    ON_THE_TEAMS,
    LedgerWriter,
    dismiss_journeymen,
    keep_healed,
)
from matches.actions.log.readiness import make_ready
from matches.actions.log.writing import next_event, write_event
from matches.actions.season.cups import advance_bracket
from matches.models import Event, Match, Status
from matches.models.fixtures import UNDER_WAY
from matches.queries.log.events import Logged, MatchLog
from matches.queries.season.playable import refuse_if_unplayable, refuse_to_coach
from matches.rules.log.field import PitchChanged
from matches.rules.log.flow import Started, Suspended
from matches.rules.log.records import Pending, Record
from pitches.actions.grounds import refuse_if_in_use
from pitches.models import Ground


def open_log(act: Act, match: Match) -> MatchLog:
    """Read the log inside an action. A request that is already part of it writes nothing."""
    log = MatchLog(act.league, match)
    held: list[Record | Pending] = [event.record for event in log.events]
    if pending := log.pending:
        held.append(pending)
    if act.key and any(act.key in each.keys for each in held):
        raise AlreadyDone
    if match.status == Status.CANCELLED:
        raise Refusal(
            "%(match)s was called off. The commissioner can put it back.", match=str(match)
        )
    refuse_to_coach(act.author, match)
    return log


def append(
    act: Act,
    log: MatchLog,
    record: Record,
    *,
    effective_at: datetime | None = None,
    ground: Ground | None = None,
) -> Logged:
    """Add an event, take back what it undoes, post what lasts, and store the new summary.

    It takes effect now unless a time is given. `ground` goes with the effect `Started`.
    """
    match, stood, start = log.match, log.stands, log.first_with(Started)
    if effective_at is None:
        # Never before the event that it follows, whatever two machines' clocks say.
        latest = max((event.effective_at for event in log.events), default=act.at - A_MOMENT)
        effective_at = max(act.at, latest + A_MOMENT)
    if rolls := make_ready(act, log, record, effective_at):
        record = replace(record, lines=(*rolls, *record.lines))
    event = next_event(act, match, record, _words(log, record), effective_at)
    event.ground = ground
    write_event(event)
    logged = logged_of(event, record)
    log.add(logged)

    flipped = [log.events[number - 1] for number in stood ^ log.stands]
    summary = log.summary()
    # Started, or opened again. A void is never refused: it calls off what cannot be played.
    opens = match.status not in UNDER_WAY and summary["status"] not in (match.status, Status.PLAYED)
    if match.is_challenge or (opens and record.kind != "void"):
        refuse_if_unplayable(match)
    _hold_teams_and_ground(log, start, summary["status"], flipped)
    for stands in (False, True):
        ids = [
            e.cause_id for e in flipped if e is not logged and (e.number in log.stands) == stands
        ]
        if ids:
            set_standing(Cause.objects.filter(pk__in=ids), stands=stands)
    setting, poster = log.state.setting, LedgerWriter(log, event.cause)
    for effect in record.effects:
        if setting.wears if isinstance(effect, ON_THE_GROUND) else setting.counts:
            poster.post(effect)
    if any(event.has(Started) for event in flipped):
        dismiss_journeymen((match.home_id, match.away_id))
    if start and not log.first_with(Started):
        keep_healed(match, start)
    outcome = (match.status, match.winner, match.conceded)
    save_match(match, pending=None, **summary)
    if match.tie is not None and outcome != (match.status, match.winner, match.conceded):
        advance_bracket(act, match)
    return logged


def logged_of(event: Event, record: Record) -> Logged:
    cause = event.cause
    return Logged(
        event.number,
        record,
        cause.pk,
        event.ground_id,
        cause.author_id,
        cause.author_name,
        cause.effective_at,
        cause.recorded_at,
    )


def save_match(match: Match, **fields: object) -> None:
    changed = {name: value for name, value in fields.items() if getattr(match, name) != value}
    save_fields(match, **changed, revision=match.revision + 1)


def _words(log: MatchLog, record: Record) -> str:
    home, away = log.state["home"].name, log.state["away"].name
    teams = _("%(home)s v %(away)s") % {"home": home, "away": away} if home else str(log.match)
    parts = [teams, record.title]
    if record.reason:
        parts.append(_("Reason: %(reason)s") % {"reason": record.reason})
    return ". ".join(parts)


def _hold_teams_and_ground(
    log: MatchLog, old_start: Logged | None, status: str, flipped: list[Logged]
) -> None:
    """Mark them as playing while the match is live, and keep out of any other match of theirs."""
    match, was_live, live = log.match, log.match.status == Status.LIVE, status == Status.LIVE
    start = log.first_with(Started) or old_start
    if start is None or (was_live and live):
        return
    teams = Team.objects.filter(pk__in=(match.home_id, match.away_id))
    grounds = Ground.objects.filter(pk=start.ground_id or 0)
    if not was_live:
        effects = [effect for event in flipped for effect in event.record.effects]
        really_played = log.state.setting.source in ("live", "paper")
        on_teams = (*ON_THE_TEAMS, Started) if really_played else ON_THE_TEAMS
        lasting = log.match.counts
        if live or (lasting and any(isinstance(effect, on_teams) for effect in effects)):
            for team in teams:
                refuse_if_playing(team)
        if live or any(map(_changes_ground, effects)):
            for ground in grounds if live or lasting else grounds.filter(reserved=True):
                refuse_if_in_use(ground)
    if was_live != live:
        teams.update(playing=start.cause_id if live else None)
        grounds.update(playing=start.cause_id if live else None)


def _changes_ground(effect: object) -> bool:
    if isinstance(effect, Suspended):
        return bool(effect.lifts)
    return isinstance(effect, PitchChanged)
