"""Playing a match: take a step, and answer what its rule asks for."""

from collections.abc import Sequence
from datetime import datetime

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.rules.cup import Answer, Cup, Need, Value
from league.core.rules.refusal import Refusal
from league.core.rules.times import A_MOMENT
from league.rulebooks.queries import current_version
from league.teams.actions.mistakes import settle_mistakes
from league.teams.actions.signing import refuse_if_playing
from league.teams.models import TeamEntry
from matches.actions.log.amendments import Amendment
from matches.actions.log.events import append, open_log, save_match
from matches.actions.log.readiness import refuse_if_roll_is_due
from matches.actions.play.placing import DoneByAnother, Stale, place
from matches.actions.results.knock_on import knock_on
from matches.models import Match, Status
from matches.queries.as_of import team_then
from matches.queries.log.events import MatchLog
from matches.queries.play.starting import why_cannot_start
from matches.queries.play.team_sheets import climate_of, setting_of, team_sheet
from matches.queries.season.playable import why_final
from matches.queries.season.venues import Grounds, venue_to_start
from matches.rules.log import steps
from matches.rules.log.records import Pending
from matches.rules.play import engine
from matches.rules.play.inducements import induce
from matches.rules.play.start import start
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, by_side
from pitches.models import Ground


class QuestionOpen(Refusal):
    """A step waits for an answer, and no other can be taken meanwhile."""


@action
def take_step(
    act: Act,
    match: Match,
    step: steps.Step,
    *,
    seen: int | None = None,
    typed: bool = False,
    given: Sequence[Answer] = (),
    take_defaults: bool = False,
    another: bool = False,
) -> MatchLog:
    """Play a step as far as it goes. If its rule needs an answer, it waits in `match.pending`.

    `seen` is the last event that the coach had on screen; `typed` has every die asked for, as
    they are in a match with real dice; `another` adds an entry that the coach has been asked
    about, as a repeat or as late.
    """
    log = open_log(act, match)
    typed = typed or match.real_dice
    step, before = place(act, log, step, seen, another)
    refuse_if_waiting(log)
    if not step.moves_on:
        refuse_if_confirmed(act, match)
    if isinstance(step, steps.KickOff) and log.state.phase == "setup" and not log.state.prepared:
        # An amendment may have left somebody to wake. If that waits for a die, so does the kick.
        run(act, log, Pending(steps.Prepare(), match.real_dice), take_defaults)
        if log.pending:
            return log
    run(act, log, Pending(step, typed, tuple(given), before=before), take_defaults)
    return log


@action
def answer(
    act: Act,
    match: Match,
    key: str,
    value: Value | None,
    *,
    roll_rest: bool = False,
    seen: int | None = None,
) -> MatchLog:
    """Answer the question with this key, or have the product roll from here on, or both."""
    log = open_log(act, match)
    pending = log.pending
    if pending is None or pending.question is None or pending.question.key != key:
        raise Stale
    if seen is not None and seen != len(log.events):
        raise Stale
    if not pending.step.moves_on:
        refuse_if_confirmed(act, match)
    answers = pending.answers
    if value is not None:
        answers = (*answers, Answer(key, value, "typed"))
    elif not roll_rest:
        raise Refusal("Pick an answer.")
    run(act, log, replace(pending, answers=answers, typed=pending.typed and not roll_rest))
    return log


def refuse_if_waiting(log: MatchLog) -> None:
    if (pending := log.pending) and pending.question:
        raise QuestionOpen(
            "This needs an answer first: %(question)s", question=pending.question.label
        )


def refuse_if_confirmed(act: Act, match: Match) -> None:
    if why := why_final(match, act.at):
        raise Refusal(why)


def run(act: Act, log: MatchLog, pending: Pending, take_defaults: bool = False) -> None:
    """Run the step's rule from the top with the answers so far, and keep what comes of it."""
    cup = Cup(pending.answers, None if pending.typed else act.random, take_defaults=take_defaults)
    keys = (*pending.keys, act.key) if act.key else pending.keys
    step = with_figures(log, pending.step) if pending.amends is None else pending.step
    amendment = Amendment.of(log, pending)
    table = engine.new_table(amendment.state if amendment else log.state, log.rules, cup)
    try:
        ground = _play(act, log.match, table, step)
    except Need as need:
        # Answers given ahead of their question are kept for it.
        answers = (*cup.used, *cup.unused)
        waiting = replace(pending, answers=answers, question=need.question, keys=keys)
        waiting = replace(waiting, title=table.title, lines=tuple(table.lines))
        save_match(log.match, pending=msgspec.json.decode(msgspec.json.encode(waiting)))
        return
    if amendment and pending.before:
        later = amendment.at.record.title
        table.say(_("It arrived late, and goes before “%(entry)s”.") % {"entry": later})
    record = engine.record_of(table, step, follows=pending.follows, keys=keys)
    if amendment:
        amendment.write(act, record)
        if log.state.phase == "over":
            knock_on(act, log.match)
        return
    if isinstance(step, steps.Prepare) and not (cup.used or table.lines):
        # Nobody was knocked out or at risk: there is nothing to log.
        return
    if isinstance(step, steps.Aftermath) and (late := _time_of_late_rolls(log)):
        append(act, log, record, effective_at=late)
        knock_on(act, log.match)
        return
    event = append(act, log, record, ground=ground)
    if (
        (step.moves_on or isinstance(step, steps.Injury))
        and log.state.phase == "setup"
        and not (log.state.prepared or log.state.suspended)
    ):
        dugouts = Pending(steps.Prepare(), pending.typed, cup.unused, follows=event.number)
        run(act, log, dugouts, take_defaults)


def _time_of_late_rolls(log: MatchLog) -> datetime | None:
    """Just after the whistle, if a team has started another match before its rolls are made."""
    whistle, teams = log.match.played_at, (log.match.home_id, log.match.away_id)
    starts = TeamEntry.objects.filter(owner__in=teams, account="matches", cause__stands=True)
    if whistle and starts.filter(effective_at__gt=whistle).exists():
        return whistle + A_MOMENT
    return None


def with_figures(log: MatchLog, step: steps.Step) -> steps.Step:
    """The step, with the lasting values that its rule goes by."""
    match = log.match
    if isinstance(step, steps.RollWeather):
        return steps.RollWeather(climate_of(Grounds(log.league).next_free(match)))
    if isinstance(step, steps.Resume):
        fans = by_side(lambda side: match.team(side).fan_factor) if match.counts else None
        worn = match.ground if log.state.setting.wears else None
        return steps.Resume(fans, dict(worn.levels) if worn else {})
    if not isinstance(step, steps.Aftermath):
        return step
    for side in SIDES:
        refuse_if_playing(match.team(side))
    late = _time_of_late_rolls(log)
    teams = by_side(lambda side: team_then(match.team(side), late) if late else match.team(side))
    return steps.Aftermath(
        by_side(lambda side: teams[side].fan_factor),
        by_side(lambda side: teams[side].treasury - teams[side].owed),
        by_side(lambda side: match.ballot(side).filled_into(step.given[side])),
    )


def _play(act: Act, match: Match, table: Table, step: steps.Step) -> Ground | None:
    """Returns the venue, if this is the step that fixes it."""
    if not isinstance(step, steps.Start):
        engine.play(table, step)
        return None
    if table.state.phase != "before":
        raise Refusal("The match has already started.")
    version, rules = current_version(act.league)
    for side in SIDES:
        refuse_if_playing(match.team(side))
    if why := why_cannot_start(match, rules):
        raise Refusal(why)
    venue = venue_to_start(act.league, match, step.venue, rules)
    sheets = by_side(lambda side: team_sheet(match.team(side), rules, step.orders[side].journeymen))
    for side in SIDES:
        if induce(sheets, step.orders, rules)[side].from_treasury and match.counts:
            refuse_if_roll_is_due(match.team(side), rules)
    setting = setting_of(match, sheets, version, venue)
    start(table, step, replace(setting, revision=act.rules_revision))
    return venue.ground


def refuse_if_switched(seen: int | None, switches: int) -> None:
    """`seen` is how often the switch had been moved when it was tapped."""
    if seen not in (None, switches):
        raise DoneByAnother(
            Refusal("That was switched again after your tap, and stays as it is now.")
        )


@action
def choose_dice(act: Act, match: Match, *, real: bool, seen: int | None = None) -> MatchLog:
    """Choose real dice or ours for every later step, on either phone.

    Each die in the log says how it came.
    """
    log = open_log(act, match)
    if match.real_dice != real:
        refuse_if_switched(seen, match.dice_switches)
        save_match(match, real_dice=real, dice_switches=match.dice_switches + 1)
    return log


@action
def roll_mistakes_before(act: Act, match: Match, side: Side) -> MatchLog:
    """Make a team's roll for its last match from the page of its next, which needs no signal."""
    log, team = open_log(act, match), match.team(side)
    if match.status != Status.SCHEDULED:
        raise Refusal("The match has already started.")
    if team.mistakes_due:
        refuse_if_playing(team)
        settle_mistakes(act, team)
        save_match(match)
    return log
