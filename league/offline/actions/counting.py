"""Writing the events of a replay into the league, as a back-dated report is written."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act
from league.core.models.leagues import save_fields
from league.core.rules.refusal import Refusal
from league.offline.models import LogStatus, PhoneLog
from league.offline.queries import ballots_changed, recorded_elsewhere
from league.offline.replay import Replay
from league.offline.rules.clock import believable
from league.offline.rules.dice import NotedDice
from league.teams.actions.mistakes import settle_mistakes
from league.teams.actions.signing import next_serial
from league.teams.models import Team
from matches.actions.log.events import append, save_match
from matches.actions.play.undo import drop
from matches.actions.results.knock_on import knock_on
from matches.models import Event, Match, Status
from matches.queries.log.events import Logged, MatchLog
from matches.rules.log.effects import Effect
from matches.rules.log.flow import Started
from matches.rules.log.records import Pending, Record
from matches.rules.sides import SIDES, BySide, by_side
from pitches.models import Ground


def count(act: Act, kept: PhoneLog, played: Replay, match: Match) -> None:
    """Make the phone's account the match's, in place of any other. Call it only from an action."""
    kit, log = played.kit, MatchLog(act.league, match)
    # The match's number for each event of the phone's log that it has.
    numbers = dict(enumerate(kept.numbers, kit.last_event + 1))
    if match.pk == kit.match:
        if len(log.events) < kit.last_event:
            raise Refusal(
                "It continues from entries that the league does not have, as when a site is "
                "restored from a backup. Enter the result from paper."
            )
        numbers |= {number: number for number in range(1, kit.last_event + 1)}
    if match.pk == kept.match_id:
        _clear_the_way(act, kept, played, log)
    elif kept.numbers or kit.row(Match, kit.match)["started_at"]:
        raise Refusal("It was begun in its own fixture, and can be counted only there.")
    if (match.home_id, match.away_id) != kit.teams:
        save_match(match, home=match.away, away=match.home)

    new = played.log.events[kit.last_event + len(kept.numbers) :]
    times = _times(played, log, numbers, new, act.at)
    first_start = _start_so_far(kept, log)
    last_serials = by_side(lambda side: next_serial(match.team(side)) - 1)
    grounds = Ground.objects.filter(league=act.league).in_bulk()
    recorder = Act(act.league, kept.recorder, act.at)
    recorder.team_dice = {t: NotedDice(dice, act.random) for t, dice in played.team_dice.items()}
    with recorder.locked():
        for event in new:
            record = _renumbered(event.record, numbers)
            effects = tuple(_with_serials(e, last_serials, first_start) for e in record.effects)
            written = append(
                recorder,
                log,
                replace(record, effects=effects, on_phone=True),
                effective_at=times[event.effective_at],
                ground=grounds.get(event.ground_id or 0),
            )
            numbers[event.number] = written.number
            kept.numbers.append(written.number)
        if played.log.match.status == Status.SCHEDULED:
            _settle_what_was_rolled(recorder, played)
        knock_on(recorder, match, itself=True)
    phones = played.log.match
    pending = _waiting(played.log.pending, numbers)
    ballots = match.ballots | ballots_changed(kit, phones)
    save_match(
        match, pending=pending, orders=phones.orders, real_dice=phones.real_dice, ballots=ballots
    )
    kept.match, kept.standing, kept.why = match, LogStatus.COUNTED, ""
    kept.save()


def _settle_what_was_rolled(recorder: Act, played: Replay) -> None:
    """A roll for expensive mistakes stands even if the match was not started after it."""
    rolled = [team for team, dice in played.team_dice.items() if dice]
    for team in Team.objects.filter(pk__in=rolled):
        settle_mistakes(recorder, team)


def _clear_the_way(act: Act, kept: PhoneLog, played: Replay, log: MatchLog) -> None:
    """What was recorded elsewhere stays in the log, with its dice, and no longer counts."""
    if (pending := log.pending) and log.match.pending not in played.pendings:
        drop(act, log, pending)
    if others := recorded_elsewhere(kept, played.kit, log):
        title = _("Replaced by the log on a coach’s phone")
        if kept.recorder:
            title = _("Replaced by the log on %(name)s’s phone") % {"name": kept.recorder}
        undone = tuple(event.number for event in others)
        append(act, log, Record("undo", title, undoes=undone))
        for rival in PhoneLog.objects.filter(match=log.match).exclude(pk=kept.pk).defer("body"):
            if set(rival.numbers) & set(undone):
                numbers = [number for number in rival.numbers if number not in undone]
                save_fields(rival, standing=LogStatus.OVERRULED, why=f"{title}.", numbers=numbers)


def _times(
    played: Replay, log: MatchLog, numbers: Mapping[int, int], new: list[Logged], now: datetime
) -> dict[datetime, datetime]:
    """An amendment takes effect when its entry did, so that time must become the same again."""
    known = {
        played.log.events[theirs - 1].effective_at: log.events[ours - 1].effective_at
        for theirs, ours in numbers.items()
    }
    fresh = {event.effective_at for event in new} - known.keys()
    after = max([played.kit.made_at, *known.values(), *_times_of_earlier_logs(played)])
    return known | believable(fresh, after, now)


def _times_of_earlier_logs(played: Replay) -> Iterator[datetime]:
    """When the matches that it follows count as played, which a wrong clock may have moved."""
    for earlier in PhoneLog.objects.filter(match__in=played.follows).defer("body"):
        events = Event.objects.filter(match=earlier.match_id, number__in=earlier.numbers)
        yield from events.values_list("cause__effective_at", flat=True)


def _start_so_far(kept: PhoneLog, log: MatchLog) -> Started | None:
    """The first start among the events that an earlier part of this log has added."""
    earlier = (e for number in kept.numbers for e in log.events[number - 1].record.effects)
    return next((effect for effect in earlier if isinstance(effect, Started)), None)


def _with_serials(effect: Effect, last_serials: BySide[int], first: Started | None) -> Effect:
    """See `TeamSheet.signed_meanwhile`. Those whom this log has signed already are not counted."""
    if not isinstance(effect, Started):
        return effect
    sheets = effect.setting.teams
    for side in SIDES:
        meanwhile = max(last_serials[side] - sheets[side].last_serial, 0)
        if first:
            meanwhile = first.setting.teams[side].signed_meanwhile
        sheets = sheets.put(side, replace(sheets[side], signed_meanwhile=meanwhile))
    return replace(effect, setting=replace(effect.setting, teams=sheets))


def _renumbered(record: Record, numbers: Mapping[int, int]) -> Record:
    return replace(
        record,
        undoes=tuple(numbers[number] for number in record.undoes if number in numbers),
        place=numbers.get(record.place or 0),
        follows=numbers.get(record.follows or 0),
    )


def _waiting(pending: Pending | None, numbers: Mapping[int, int]) -> Any:
    if pending is None:
        return None
    links = {name: numbers.get(getattr(pending, name)) for name in ("amends", "follows", "before")}
    return msgspec.json.decode(msgspec.json.encode(replace(pending, **links)))
